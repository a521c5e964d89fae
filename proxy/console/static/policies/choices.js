// The policy's rules and settings, as form controls.
import { h } from "../lib/dom.js";
import { checkbox, field, labelled, select } from "../lib/forms.js";
import { title } from "../lib/format.js";
import { card, table } from "../lib/parts.js";

/** `edit(change)` wraps a change to the draft, so that all is drawn again after it. */
export function rulesCard(draft, edit) {
  const remove = (name, effect) =>
    checkbox(
      `Remove the ${effect} effect on ${name}`,
      draft.removed(name).includes(effect),
      edit((on) => draft.remove(effect, on, [name])),
    );
  const rows = draft.outcomes.map((name) => [
    title(name),
    remove(name, "direct"),
    draft.spec.parents[name].some((parent) => draft.outcomes.includes(parent)) && remove(name, "indirect"),
    checkbox(
      `Differences in ${name} are justified`,
      draft.justified(name),
      edit((on) => draft.justify(name, on)),
    ),
  ]);
  const spurious = checkbox(
    "Remove the spurious effect",
    draft.spurious,
    edit((on) => draft.remove("spurious", on)),
  );
  return card(
    "What to remove",
    null,
    table(["Outcome", "Direct", "Indirect", "Justified"], rows, "rules"),
    h(
      "div",
      { class: "foot stack" },
      h(
        "small",
        { class: "soft" },
        "A direct effect remains between people who are otherwise alike. An indirect one comes by way of earlier outcomes. ",
        "A justified outcome is a business necessity: it keeps its real gap, and passes it on. ",
        draft.exemptsByOutcome &&
          "This policy exempts some for certain outcomes only. A tick changes that for all.",
      ),
      draft.background.length > 0 &&
        labelled(spurious, `Draw ${draft.background.join(" and ")} alike for all groups.`),
    ),
  );
}

export function groupsCard(draft, edit, populationField) {
  const { policy } = draft;
  const protects = (name) => {
    const on = draft.protected.includes(name);
    const last = { disabled: on && draft.protected.length === 1 };
    return labelled(
      checkbox(
        title(name),
        on,
        edit((checked) => draft.protect(name, checked)),
        last,
      ),
    );
  };
  const kind = select(
    [
      ["pooled", "A random member of the population"],
      ["group", "One group"],
    ],
    draft.pooled ? "pooled" : "group",
    edit(
      (value) =>
        (policy.baseline =
          value === "pooled" ? [value] : draft.protected.map((name) => draft.levels(name)[0])),
    ),
  );
  const level = (name, i) => {
    const chosen = draft.levels(name).find((each) => each.toLowerCase() === policy.baseline[i].toLowerCase());
    return field(
      `Baseline ${name}`,
      select(
        draft.levels(name),
        chosen,
        edit((value) => (policy.baseline[i] = value)),
      ),
    );
  };
  return card(
    "Groups",
    null,
    h(
      "div",
      { class: "padded stack" },
      populationField,
      h(
        "fieldset",
        {},
        h("legend", {}, "Protected"),
        h("div", { class: "row wide" }, draft.roots.map(protects)),
      ),
      field("Baseline", kind, "Where a path is cut, all are treated as this."),
      !draft.pooled && draft.protected.map(level),
    ),
  );
}

export function requestsCard({ policy }, edit) {
  const flag = (label, hint, key, off, on) =>
    labelled(
      checkbox(
        label,
        policy[key] === on,
        edit((checked) => (policy[key] = checked ? on : off)),
      ),
      hint,
    );
  const counts = Array.from({ length: 20 }, (_, i) => `${i + 1}`);
  return card(
    "Requests",
    null,
    h(
      "div",
      { class: "padded stack" },
      flag(
        "Refuse ungrounded requests",
        "Those for people whom the population cannot describe.",
        "on_ungrounded",
        "forward",
        "reject",
      ),
      flag(
        "Overwrite supplied outcomes",
        "Replace the prompt's own by their fair values.",
        "supplied_outcomes",
        "keep",
        "overwrite",
      ),
      flag("Complete profiles", "Even when the person may be real.", "complete_profiles", false, true),
      field(
        "Attempts per request",
        select(
          counts,
          `${policy.max_attempts}`,
          edit((value) => (policy.max_attempts = Number(value))),
        ),
      ),
    ),
  );
}
