// Saving a draft, with what that does to live keys in view.
import { get, post } from "../lib/api.js";
import { ask } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { field } from "../lib/forms.js";
import { counted } from "../lib/format.js";
import { notice } from "../lib/parts.js";

/** Resolves to the stored entry, or to undefined. */
export function save(policy, entries) {
  const versions = new Map(entries.map((entry) => [entry.policy.name, entry.version]));
  const preset = versions.get(policy.name) === 0;
  const name = h("input", {
    value: preset ? "" : policy.name,
    required: true,
    maxlength: 64,
    pattern: "[A-Za-z0-9][\\w.\\-]*",
    oninput: warn,
  });
  const description = h("input", { value: preset ? "" : policy.description });
  const warning = h("div");
  let keys;

  function warn() {
    const version = versions.get(name.value);
    name.setCustomValidity(version === 0 ? "That is a preset's name. Choose another." : "");
    const users = keys?.filter((key) => !key.revoked_at && key.policies.includes(name.value));
    const whom = users ? counted(users.length, "key") : "every key that has it";
    fill(
      warning,
      version > 0 && notice("warn", `This becomes version ${version + 1}, and applies at once to ${whom}.`),
    );
  }
  warn();
  get("keys").then((found) => warn((keys = found)), warn);

  const fields = [
    field("Name", name, "Letters, digits, dots, dashes and underscores."),
    field("Description", description),
    warning,
  ];
  return ask("Save the policy", fields, "Save", () =>
    post("policies", { ...policy, name: name.value, description: description.value }),
  );
}
