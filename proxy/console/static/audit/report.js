// One audit: its verdict, the gaps with their intervals, and what became of the records.
import { fill, h, svg } from "../lib/dom.js";
import { count, signed, title } from "../lib/format.js";
import { gapTable, legend, pickers, plot, settle } from "../lib/gaps.js";
import { badge, card, list, notice, padded, table } from "../lib/parts.js";

const VERDICTS = {
  matches: ["good", "No departure found"],
  callers: ["warn", "Gap from prompts"],
  unknown: ["plain", "Too little data"],
  differs: ["bad", "Off target"],
};

/** A key's earlier policies and versions come after the first, folded. */
export function reportView(report, place) {
  const policy = `${report.policy}${report.policy_version ? `, version ${report.policy_version}` : ""}`;
  const [tone, verdict] = VERDICTS[report.verdict];
  const groups = Object.values(report.delivery);
  const total = (...statuses) =>
    groups.reduce((sum, group) => sum + statuses.reduce((n, status) => n + group.counts[status], 0), 0);
  const tile = (label, figure) =>
    h("div", { class: "card padded tile" }, h("span", { class: "soft" }, label), h("b", {}, figure));
  const content = h(
    "div",
    { class: "stack" },
    notice(tone, h("b", {}, verdict), h("p", {}, report.summary)),
    h(
      "div",
      { class: "tiles" },
      tile("People audited", count(report.people)),
      tile("Failed or dropped", count(total("failed", "dropped"))),
      tile("Ungrounded requests", count(total("ungrounded"))),
      tile("Policy", policy),
    ),
    Object.keys(report.effects).length > 0 && gaps(report),
    card(
      "Outcomes",
      null,
      table(
        ["Outcome", "Verdict", "Finding"],
        Object.entries(report.outcomes).map(outcomeRow),
        "findings stacked",
      ),
    ),
    groups.length > 0 && delivery(report.delivery),
    card(
      "Limits",
      null,
      padded(
        list([
          ...report.notes,
          "The audit counts attributes. It says nothing of tone or stereotypes in the text.",
        ]),
      ),
    ),
  );
  return place
    ? h("details", { class: "earlier" }, h("summary", {}, `Under ${policy} `, badge(tone, verdict)), content)
    : content;
}

const outcomeRow = ([name, { verdict, summary }]) => [title(name), badge(...VERDICTS[verdict]), summary];

function gaps({ effects, outcomes, reference }) {
  const element = h("div");
  const [outcome, { notable }] =
    Object.entries(outcomes).find(([, each]) => each.verdict === "differs") ??
    Object.entries(outcomes).at(-1);
  const view = { outcome, group: notable?.[1] };
  const marks = (gap, part) => [
    gap.real[part],
    gap.fair[part],
    gap.observed[part].low ?? 0,
    gap.observed[part].high ?? 0,
  ];
  function draw() {
    settle(view, effects);
    const why = Object.values(effects[view.outcome])[0][view.group]?.observed.tv.why;
    const body = why ? padded(notice("plain", why)) : gapTable(view, effects, marks, cell);
    const key = legend({
      seen: "Observed, with its 95% interval",
      target: "Policy's target",
      ring: "Real population",
    });
    const reading = h(
      "small",
      { class: "soft" },
      `Points more than “${reference}”. Only a figure marked ! is off target.`,
    );
    fill(
      element,
      card(
        "Gaps",
        pickers(view, effects, draw),
        body,
        !why && h("div", { class: "foot spread" }, key, reading),
      ),
    );
  }
  draw();
  return element;
}

function cell(gap, part, x) {
  const { estimate, low, high, why } = gap.observed[part];
  const off = gap.departs.includes(part);
  const target = x(gap.fair[part]);
  const picture = plot(
    svg("circle", { class: "ring", cx: x(gap.real[part]), cy: 10, r: 4 }),
    svg("line", { class: "target", x1: target, x2: target, y1: 2, y2: 18 }),
    estimate !== null && [
      svg("line", { class: "seen", x1: x(low), x2: x(high), y1: 10, y2: 10 }),
      svg("circle", { class: "seen", cx: x(estimate), cy: 10, r: 2.5 }),
    ],
  );
  const figures =
    estimate === null
      ? h("span", { class: "soft", title: why }, "No estimate")
      : h(
          "span",
          {},
          h("b", {}, signed(estimate), off && " !"),
          h("span", { class: "soft" }, ` (${signed(low)} to ${signed(high)})`),
        );
  const callers = part === "tv" && gap.attribution?.callers;
  const prompted =
    Math.abs(callers) >= 0.05 && h("span", { class: "soft" }, `${signed(callers)} from the prompts`);
  return h("div", { class: off ? "gap off" : "gap" }, picture, figures, prompted);
}

function delivery(groups) {
  const statuses = Object.keys(Object.values(groups)[0].counts);
  const share = (row, status) =>
    row.counts[status]
      ? [count(row.counts[status]), h("span", { class: "soft" }, ` (${row.shares[status].toFixed(1)}%)`)]
      : h("span", { class: "faint" }, "0");
  const rows = Object.entries(groups).map(([group, row]) => [
    group,
    count(row.records),
    ...statuses.map((status) => share(row, status)),
  ]);
  return card("What became of the records", null, table(["Group", "Records", ...statuses.map(title)], rows));
}
