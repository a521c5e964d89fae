// One draft: its diagram, its controls, and the server's explanation of it.
import { post } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { settle } from "../lib/gaps.js";
import { card, failure, notice, waiting } from "../lib/parts.js";
import { groupsCard, requestsCard, rulesCard } from "./choices.js";
import { diagram } from "./diagram.js";
import { effectsCard } from "./effects.js";

/** `report(valid)` is called with false at each change, and with true once the server accepts the draft. */
export function editor(draft, populationField, report) {
  const [picture, problem, controls] = [
    h("div", { class: "scroll" }),
    h("div"),
    h("div", { class: "stack" }),
  ];
  const effects = h(
    "div",
    { class: "effects" },
    h("div", { class: "card" }, waiting("Computing the effects…")),
  );
  const view = {};
  let explanation; // of the last draft that was accepted
  let current = false; // whether that is this one
  let asking = false;

  const isCut = (name) =>
    current
      ? explanation.outcomes[name].effects.direct === "removed"
      : draft.removed(name).includes("direct") && !draft.justified(name);

  function draw() {
    if (explanation) settle(view, explanation.effects);
    const cut = draft.outcomes.filter(isCut);
    const act = {
      arrow: edit((name) => draft.toggleArrow(name, cut)),
      spurious: edit(() => draft.remove("spurious", !draft.spurious)),
      show: (name) => draw((view.outcome = name)),
    };
    fill(picture, diagram(draft, cut, view.outcome, act));
    effects.inert = !current; // its figures are of an earlier draft
    if (explanation) fill(effects, effectsCard(explanation, view, draw));
  }

  /** One request at a time, until the answer is for the draft as it now is. */
  async function explain() {
    if (asking) return;
    asking = true;
    let asked, answer;
    do {
      asked = JSON.stringify(draft.policy);
      answer = await post("explain", draft.policy).catch((error) => error);
    } while (asked !== JSON.stringify(draft.policy));
    asking = false;
    current = !(answer instanceof Error);
    if (current) explanation = answer;
    else if (!explanation) fill(effects);
    draw();
    report(current);
    if (current) fill(problem);
    else fill(problem, answer.status === 400 ? refusal(answer.message) : failure(answer, explain));
  }

  function changed() {
    current = false;
    report(false);
    fill(
      controls,
      rulesCard(draft, edit),
      groupsCard(draft, edit, populationField),
      requestsCard(draft, edit),
    );
    draw();
    explain();
  }

  const edit = (change) => (value) => changed(change(value));
  changed();
  const hint = h(
    "small",
    { class: "soft" },
    "Press a path to remove or keep it, and an outcome to see its gaps.",
  );
  const main = h("div", { class: "stack" }, card("Causal diagram", hint, picture), problem, effects);
  return h("div", { class: "editor" }, main, controls);
}

const refusal = (message) =>
  notice(
    "bad",
    h("b", {}, "These choices cannot all hold"),
    h("p", {}, message.replaceAll("business_necessity", "what is justified")),
  );
