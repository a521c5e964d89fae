// The causal diagram. Its arrows from the protected attributes are switches.
import { svg } from "../lib/dom.js";
import { title } from "../lib/format.js";

const [WIDTH, HEIGHT, STEP, TURN] = [110, 40, 132, 16];
const [TOP, MIDDLE, BOTTOM] = [26, 138, 250];
const LEFT = WIDTH / 2 + 4;
const FITS = 14; // characters in a node

/** `cut` lists the outcomes whose direct path is cut. `act` has `arrow(outcome)`, `spurious()` and `show(outcome)`. */
export function diagram(draft, cut, shown, act) {
  const { outcomes, background, spec } = draft;
  const x = (outcome) => LEFT + STEP * (outcomes.indexOf(outcome) + 1);
  const causedBy = (names) =>
    outcomes.filter((name) => spec.parents[name].some((parent) => names.includes(parent)));
  const between = outcomes.flatMap((to) =>
    spec.parents[to].filter((from) => outcomes.includes(from)).map((from) => [from, to]),
  );
  const direct = causedBy(draft.protected);
  const state = (name) => (cut.includes(name) ? "cut" : draft.justified(name) ? "justified" : "kept");

  const width = x(outcomes.at(-1)) + LEFT;
  const height = background.length ? BOTTOM + TOP : MIDDLE + 90;
  const picture = svg(
    "svg",
    { class: "diagram", viewBox: `0 0 ${width} ${height}`, role: "group", "aria-label": "Causal diagram" },
    causedBy(background).map((name) => branch(BOTTOM, x(name) + 26, "other")),
    between.map(([from, to]) => link(x(from), x(to), to === shown ? "other shown" : "other")),
    direct.length > 0 &&
      svg("path", { class: "edge trunk", d: `M${LEFT} ${TOP}H${x(direct.at(-1)) - TURN}` }),
    direct.map((name) =>
      toggle(
        `Cut the direct path to ${name}`,
        state(name),
        x(name),
        () => act.arrow(name),
        branch(TOP, x(name), state(name)),
      ),
    ),
    background.length > 0 && confounding(draft.spurious ? "cut" : "kept", act.spurious),
    node(LEFT, TOP, draft.protected.join(" × "), { class: "node protected" }),
    background.length > 0 && node(LEFT, BOTTOM, background.join(", "), { class: "node background" }),
    outcomes.map((name) =>
      node(x(name), MIDDLE, name, {
        class: "node",
        ...pressable(`Show ${name}`, name === shown, () => act.show(name)),
      }),
    ),
  );
  Object.assign(picture.style, { minWidth: `${0.64 * width}px`, maxWidth: `${1.15 * width}px` });
  return picture;
}

function pressable(label, pressed, onclick) {
  const onkeydown = (event) => ["Enter", " "].includes(event.key) && (event.preventDefault(), onclick());
  return {
    role: "button",
    tabindex: 0,
    "aria-label": label,
    "aria-pressed": `${pressed}`,
    "data-key": label,
    onclick,
    onkeydown,
  };
}

function node(x, y, name, attributes) {
  const text = title(name.length > FITS + 1 ? `${name.slice(0, FITS - 1)}…` : name);
  const box = svg("rect", { x: x - WIDTH / 2, y: y - HEIGHT / 2, width: WIDTH, height: HEIGHT, rx: 10 });
  return svg("g", attributes, svg("title", {}, name), box, svg("text", { x, y }, text));
}

function arrow(kind, d, ...heads) {
  const head = ([x, y, angle]) =>
    svg("path", { class: "head", d: "M0 0l-7-3.5v7z", transform: `translate(${x} ${y}) rotate(${angle})` });
  return svg("g", { class: `edge ${kind}` }, svg("path", { d }), heads.map(head));
}

/** From the row of roots at `y` to an outcome. */
function branch(y, x, kind) {
  const down = Math.sign(MIDDLE - y);
  const end = MIDDLE - down * (HEIGHT / 2 + 2);
  const start = down > 0 ? x - TURN : LEFT;
  return arrow(kind, `M${start} ${y}H${x - TURN}q${TURN} 0 ${TURN} ${down * TURN}V${end - down * 5}`, [
    x,
    end,
    90 * down,
  ]);
}

/** From one outcome to a later one: straight to the next, and otherwise below the row. */
function link(from, to, kind) {
  const [edge, below] = [to - WIDTH / 2 - 2, MIDDLE + HEIGHT / 2 + 2];
  if (to - from === STEP) return arrow(kind, `M${from + WIDTH / 2} ${MIDDLE}H${edge - 4}`, [edge, MIDDLE, 0]);
  const depth = below + Math.min(84, (15 * (to - from)) / STEP + 8);
  return arrow(kind, `M${from} ${below - 2}C${from} ${depth} ${to - 20} ${depth} ${to - 20} ${below + 5}`, [
    to - 20,
    below,
    -90,
  ]);
}

function confounding(state, onclick) {
  const [top, bottom] = [TOP + HEIGHT / 2 + 2, BOTTOM - HEIGHT / 2 - 2];
  const line = arrow(state, `M${LEFT} ${top + 5}V${bottom - 5}`, [LEFT, top, -90], [LEFT, bottom, 90]);
  return toggle("Cut the spurious path", state, LEFT, onclick, line, MIDDLE);
}

function toggle(label, state, x, onclick, line, y = (TOP + MIDDLE) / 2 - 6) {
  const pill = svg("rect", { x: x - 35, y: y - 11, width: 70, height: 22, rx: 11 });
  const text = svg("text", { x, y }, state === "cut" ? "removed" : state);
  return [
    line,
    svg("g", { class: `switch ${state}`, ...pressable(label, state === "cut", onclick) }, pill, text),
  ];
}
