// The list of keys.
import { get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { count, day } from "../lib/format.js";
import { badge, button, empty, heading, load, table } from "../lib/parts.js";
import { changeKey, createKey, revokeKey } from "./actions.js";

export function keysPage() {
  const body = h("div", { class: "card" });
  const action = (text, act, kind, label = text) =>
    button(text, () => act().then(refresh), kind, { "aria-label": label, "data-key": label });

  function row(key) {
    const expired = key.expires_at && new Date(key.expires_at) <= new Date();
    const limits = [
      key.rate_limit && `${count(key.rate_limit)} a minute`,
      key.models.join(", "),
      key.expires_at && `until ${day(key.expires_at)}`,
    ];
    return [
      [
        h("b", {}, key.name || "Unnamed"),
        h("small", { class: "soft" }, h("code", {}, key.id), ` · ends in ${key.hint}`),
      ],
      h(
        "div",
        { class: "row" },
        key.admin
          ? badge("warn", "Admin")
          : key.policies.map((name) => h("a", { class: "badge accent", href: `#policies/${name}` }, name)),
      ),
      h("span", { class: "soft" }, limits.filter(Boolean).join(" · ") || "None"),
      h("span", { class: "soft" }, day(key.created_at)),
      key.revoked_at
        ? badge("plain", "Revoked")
        : expired
          ? badge("plain", "Expired")
          : badge("good", "Active"),
      h(
        "div",
        { class: "row end" },
        !key.admin && h("a", { class: "button small", href: `#audit/${key.id}` }, "Audit"),
        !key.revoked_at &&
          !key.admin &&
          action("Edit", () => changeKey(key), "small", `Edit ${key.name || key.id}`),
        !key.revoked_at &&
          action("Revoke", () => revokeKey(key), "small risky", `Revoke ${key.name || key.id}`),
      ),
    ];
  }

  const refresh = () =>
    load(body, body.hasChildNodes() ? "" : "Loading the keys…", async () => {
      const keys = (await get("keys")).sort(
        (a, b) => !!a.revoked_at - !!b.revoked_at || b.created_at.localeCompare(a.created_at),
      );
      if (!keys.length) return empty("keys", "No keys yet", "Create one, and give it to any OpenAI client.");
      return table(
        ["Key", "Policies", "Limits", "Created", "Status", h("span", { class: "unseen" }, "Actions")],
        keys.map(row),
        "keys stacked",
      );
    });

  const top = heading(
    "Keys",
    "A key decides which policies its requests are served under.",
    action("Create a key", createKey, "primary"),
  );
  return { element: h("div", { class: "stack" }, top, body), refresh };
}
