// Controls, and forms that show their own progress and errors.
import { fill, h } from "./dom.js";
import { button, notice } from "./parts.js";

export function field(label, control, hint) {
  control.ariaLabel = label;
  control.dataset.key = label;
  return h(
    "label",
    { class: "field" },
    h("span", {}, label),
    control,
    hint && h("small", { class: "soft" }, hint),
  );
}

/** An option is a value, or a pair of a value and its text. */
export function select(options, chosen, change = () => {}) {
  const option = ([value, text = value]) => h("option", { value, selected: value === chosen }, text);
  return h(
    "select",
    { onchange: (event) => change(event.target.value) },
    options.map((each) => option([each].flat())),
  );
}

export function checkbox(label, checked, change, more = {}) {
  const onchange = (event) => change(event.target.checked);
  return h("input", { type: "checkbox", checked, onchange, "aria-label": label, "data-key": label, ...more });
}

export const labelled = (box, hint) =>
  h(
    "label",
    { class: "check" },
    box,
    h("span", {}, box.ariaLabel, hint && h("small", { class: "soft" }, hint)),
  );

export function actionForm(content, action, act, { kind = "primary", cancel } = {}) {
  const problem = h("div");
  const submit = h("button", { class: `button ${kind}` }, action);
  async function onsubmit(event) {
    event.preventDefault();
    submit.disabled = true;
    fill(problem);
    await act().catch((error) => fill(problem, notice("bad", error.message)));
    submit.disabled = false;
  }
  const buttons = h("div", { class: "row end" }, cancel && button("Cancel", cancel), submit);
  return h("form", { class: "stack", onsubmit }, content, problem, buttons);
}
