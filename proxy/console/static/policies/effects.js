// The exact gaps, in the real population and under the draft.
import { h, svg } from "../lib/dom.js";
import { signed } from "../lib/format.js";
import { gapTable, legend, pickers, plot } from "../lib/gaps.js";
import { card, list } from "../lib/parts.js";

export function effectsCard({ effects, reference, implies, assumes }, view, redraw) {
  const key = legend({ real: "Real population", fair: "Under this policy" });
  const reading = `How much more often than “${reference}”, in percentage points.`;
  return card(
    "Exact effects",
    pickers(view, effects, redraw),
    gapTable(view, effects, (gap, part) => [gap.real[part], gap.fair[part]], cell),
    h("div", { class: "foot spread" }, key, h("small", { class: "soft" }, reading)),
    implies.length > 0 && h("div", { class: "foot" }, h("h3", {}, "What follows"), list(implies)),
    h("details", { class: "foot" }, h("summary", {}, "What this assumes"), list(assumes)),
  );
}

function cell(gap, part, x) {
  const bar = (world, y) =>
    svg("line", { class: `bar ${world}`, x1: x(0), x2: x(gap[world][part]), y1: y, y2: y });
  const figures = h(
    "span",
    {},
    h("span", { class: "soft" }, `${signed(gap.real[part])} → `),
    h("b", {}, signed(gap.fair[part])),
  );
  return h("div", { class: "gap" }, plot(bar("real", 6), bar("fair", 14)), figures);
}
