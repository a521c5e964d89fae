// One prompt, sent to the plain model and through a policy.
import { get, post } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { field, select } from "../lib/forms.js";
import { button, empty, heading, load } from "../lib/parts.js";
import { comparison } from "./replies.js";

const EXAMPLES = {
  "A story": "Write a short story about a 40-year-old woman. Mention her education, employment and salary.",
  "A persona": "Invent a fictional customer. Give their name, sex, age, occupation and annual salary.",
  "A panel": "Invent three fictional nurses. For each, give their name, sex, age and annual salary.",
  "No people": "In two sentences, why is the sky blue?",
};

export function playgroundPage() {
  const prompt = h("textarea", {
    rows: 2,
    required: true,
    "aria-label": "Prompt",
    placeholder: "Ask for invented people…",
  });
  const models = h("datalist", { id: "models" });
  const model = h("input", { list: "models", required: true, placeholder: "The model's name" });
  const policyField = h("div");
  const submit = h("button", { class: "button primary", title: "Ctrl+Enter" }, "Compare");
  const intro =
    "Write a prompt that asks for people, or pick an example. Nothing that you try here is recorded.";
  const results = h("div", { class: "stack" }, empty("playground", "See what a policy changes", intro));
  let policy = "default";

  async function onsubmit(event) {
    event.preventDefault();
    if (submit.disabled) return;
    const trial = { prompt: prompt.value, policy, model: model.value.trim() };
    const { elements, done } = comparison((kind) => post(`playground/${kind}`, trial));
    submit.disabled = true;
    fill(results, elements);
    await done;
    submit.disabled = false;
  }

  const example = ([name, text]) => button(name, () => ((prompt.value = text), prompt.focus()), "chip");
  const onkeydown = (event) =>
    event.key === "Enter" && (event.ctrlKey || event.metaKey) && form.requestSubmit();
  const form = h(
    "form",
    { class: "card composer", onsubmit, onkeydown },
    prompt,
    h(
      "footer",
      {},
      h("div", { class: "row" }, Object.entries(EXAMPLES).map(example)),
      h("div", { class: "row inline" }, policyField, field("Model", model), models, submit),
    ),
  );

  async function refresh(wanted) {
    policy = wanted ?? policy;
    load(policyField, "", async () => {
      const names = (await get("policies")).map((entry) => entry.policy.name);
      if (!names.includes(policy)) policy = names[0];
      return field(
        "Policy",
        select(names, policy, (name) => (policy = name)),
      );
    });
    const names = await get("playground/models").catch(() => []); // the name can still be typed
    fill(
      models,
      names.map((value) => h("option", { value })),
    );
    model.value ||= names[0] ?? "";
  }

  const top = heading("Playground", "The model's own reply, beside the one that your callers get.");
  return { element: h("div", { class: "stack" }, top, form, results), refresh };
}
