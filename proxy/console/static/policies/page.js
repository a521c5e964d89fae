// Choosing a policy to edit, and saving it.
import { get } from "../lib/api.js";
import { ask } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { field, select } from "../lib/forms.js";
import { badge, button, heading, load, notice } from "../lib/parts.js";
import { Draft } from "./draft.js";
import { editor } from "./editor.js";
import { save } from "./save.js";

// The rules of one population mean nothing in another.
const AFRESH = {
  protected: [],
  baseline: ["pooled"],
  remove: { "*": ["direct", "indirect", "spurious"] },
  business_necessity: {},
};

export function policiesPage() {
  const [toolbar, news, body] = [h("div", { class: "row inline" }), h("div"), h("div")];
  let entries, entry, draft;
  let turns = 0;
  const edited = () => Boolean(draft) && JSON.stringify(draft.policy) !== JSON.stringify(entry.policy);
  const mayDiscard = async () =>
    !edited() ||
    ask("Discard your changes?", h("p", {}, "They are not saved."), "Discard", async () => true, "danger");

  function drawToolbar(valid) {
    const choose = async (name) => ((await mayDiscard()) ? (fill(news), open(name)) : drawToolbar(valid));
    const state = edited()
      ? badge("warn", "Unsaved changes")
      : badge("plain", entry.version ? `Version ${entry.version}` : "Preset");
    const names = entries.map((each) => each.policy.name);
    const saving = button("Save…", store, "primary", { disabled: !valid, "data-key": "save" });
    fill(toolbar, state, field("Policy", select(names, entry.policy.name, choose)), saving);
  }

  async function store() {
    const saved = await save(draft.policy, entries);
    if (!saved) return;
    const { name } = saved.policy;
    fill(
      news,
      notice(
        "good",
        `Saved ${name}, version ${saved.version}. `,
        h("a", { href: `#playground/${name}` }, "Try it in the playground"),
      ),
    );
    open(name);
  }

  /** `start` takes the place of the stored policy. */
  function open(name, start) {
    const turn = ++turns;
    draft = undefined;
    toolbar.querySelector("button")?.setAttribute("disabled", "");
    load(body, start ? "" : "Loading the policy…", async () => {
      const [found, populations] = await Promise.all([get("policies"), get("populations")]);
      const chosen = found.find((each) => each.policy.name === name) ?? found[0];
      const policy = start ?? chosen.policy;
      const { spec } = await get(`populations/${encodeURIComponent(policy.population)}`);
      if (turn !== turns) return null;
      const own = new Draft(policy, spec);
      [entries, entry, draft] = [found, chosen, own];
      const names = populations.map((each) => each.name);
      const picker = field(
        "Population",
        select(names, policy.population, (population) =>
          open(name, { ...own.policy, population, ...AFRESH }),
        ),
        spec.description,
      );
      return editor(own, picker, (valid) => {
        if (draft !== own) return;
        if (edited()) fill(news);
        drawToolbar(valid);
      });
    });
  }

  const element = h(
    "div",
    { class: "stack" },
    heading("Policies", "Choose which causal effects to remove, and see the exact result.", toolbar),
    news,
    body,
  );
  window.onbeforeunload = (event) => void (edited() && event.preventDefault());
  return { element, refresh: (name) => edited() || open(name ?? entry?.policy.name ?? "default") };
}
