// Creating, changing and revoking a key, each in a dialog.
import { get, post, send } from "../lib/api.js";
import { ask, modal } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { checkbox, field, labelled, select } from "../lib/forms.js";
import { button, load, notice } from "../lib/parts.js";

const DAY = 24 * 3600 * 1000;
const LIFETIMES = [
  ["", "Never"],
  ["1", "In a day"],
  ["30", "In 30 days"],
  ["90", "In 90 days"],
  ["365", "In a year"],
];

export async function createKey() {
  const { fields, terms } = termsForm({ name: "", policies: ["default"], models: [] });
  const lifetime = select(LIFETIMES, "");
  const expiry = () => (lifetime.value ? new Date(Date.now() + lifetime.value * DAY) : null);
  const create = () => post("keys", { ...terms(), expires_at: expiry() });
  const key = await ask("Create a key", [fields, field("Expires", lifetime)], "Create", create);
  if (key) await modal("Your new key", (close) => secret(key, close));
}

export function changeKey(key) {
  const { fields, terms } = termsForm(key);
  return ask("Edit the key", fields, "Save", () => send("PATCH", `keys/${key.id}`, terms()));
}

export function revokeKey(key) {
  const text = h(
    "p",
    {},
    h("b", {}, key.name || key.id),
    " stops working within 5 seconds. This cannot be undone. Its records are kept.",
  );
  return ask("Revoke this key?", text, "Revoke", () => send("DELETE", `keys/${key.id}`), "danger");
}

function termsForm(key) {
  const name = h("input", { value: key.name, maxlength: 200, placeholder: "Who will use it" });
  const limit = h("input", { type: "number", min: 1, value: key.rate_limit, placeholder: "No limit" });
  const models = h("input", { value: key.models.join(", "), placeholder: "All" });
  const chosen = new Set(key.policies); // in order of preference
  const [choices, order] = [h("div", { class: "choices" }), h("small", { class: "soft" })];
  const showOrder = () =>
    fill(order, chosen.size > 1 && `In order of preference: ${[...chosen].join(", ")}.`);
  const choice = ({ policy }) => {
    const change = (on) => showOrder(on ? chosen.add(policy.name) : chosen.delete(policy.name));
    return labelled(checkbox(policy.name, chosen.has(policy.name), change), policy.population);
  };
  showOrder();
  load(choices, "Loading the policies…", async () => (await get("policies")).map(choice));
  return {
    fields: [
      field("Name", name),
      h("fieldset", {}, h("legend", {}, "Policies"), choices, order),
      h("div", { class: "pair" }, field("Requests a minute", limit), field("Models, with commas", models)),
    ],
    terms: () => ({
      name: name.value.trim(),
      policies: [...chosen],
      rate_limit: limit.value ? Number(limit.value) : null,
      models: models.value
        .split(",")
        .map((model) => model.trim())
        .filter(Boolean),
    }),
  };
}

function secret(key, close) {
  const shown = h("input", {
    class: "mono",
    readonly: true,
    value: key.secret,
    onfocus: () => shown.select(),
  });
  const copy = button("Copy", async () => {
    await navigator.clipboard.writeText(key.secret);
    copy.textContent = "Copied";
  });
  const example = `from openai import OpenAI\n\nclient = OpenAI(base_url="${new URL("v1", location.href)}", api_key=KEY)`;
  return h(
    "div",
    { class: "stack" },
    notice("warn", "Copy it now. It is shown only this once."),
    field("Secret", shown),
    h("pre", {}, example),
    h("div", { class: "row end" }, navigator.clipboard && copy, button("Done", close, "primary")),
  );
}
