// Choosing whose records to audit.
import { get, request } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { field, select } from "../lib/forms.js";
import { counted, title } from "../lib/format.js";
import { button, empty, heading, load } from "../lib/parts.js";
import { reportView } from "./report.js";

export function auditPage() {
  const [toolbar, news, body] = [h("div", { class: "row inline" }), h("div"), h("div", { class: "stack" })];
  let chosen = {}; // key, policy and by, as the API takes them
  let attributes = [];

  const query = (more) =>
    `audit?${new URLSearchParams(Object.entries({ ...chosen, ...more }).filter(([, value]) => value))}`;

  const download = () =>
    load(news, "Writing the report…", async () => {
      const href = URL.createObjectURL(await (await request("GET", query({ format: "html" }))).blob());
      h("a", { href, download: `audit-${chosen.key}.html` }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    });

  function drawToolbar(keys, counts, ready) {
    const records = (key) =>
      counts.filter((row) => row.key_id === key.id).reduce((sum, row) => sum + row.people, 0);
    const names = keys.map((key) => [key.id, `${key.name || key.id} (${counted(records(key), "record")})`]);
    const policies = [...new Set(counts.filter((row) => row.key_id === chosen.key).map((row) => row.policy))];
    const groupings = [["", "All together"], ...attributes.map((name) => [name, title(name)])];
    fill(
      toolbar,
      keys.length > 0 &&
        field(
          "Key",
          select(names, chosen.key, (key) => show({ key })),
        ),
      policies.length > 1 &&
        field(
          "Policy",
          select([["", "Latest"], ...policies], chosen.policy, (policy) => show({ key: chosen.key, policy })),
        ),
      attributes.length > 1 &&
        field(
          "Groups",
          select(groupings, chosen.by, (by) => show({ ...chosen, by })),
        ),
      button("Download report", download, "", { disabled: !ready }),
    );
  }

  function show(choice) {
    chosen = choice;
    load(body, "Auditing the records…", async () => {
      const [all, counts] = await Promise.all([get("keys"), get("records/counts")]);
      if (choice !== chosen) return null;
      const keys = all.filter((key) => !key.admin);
      choice.key ??= counts.toSorted((a, b) => b.people - a.people)[0]?.key_id ?? keys[0]?.id;
      if (!choice.by) attributes = [];
      drawToolbar(keys, counts, false);
      if (!counts.some((row) => row.key_id === choice.key)) {
        return empty(
          "audit",
          "Nothing to audit yet",
          "People appear here once a key has asked for some. The playground's are not recorded.",
        );
      }
      const report = await get(query());
      if (choice !== chosen) return null;
      if (!choice.by) attributes = report.protected;
      drawToolbar(keys, counts, true);
      return [report, ...(report.others ?? [])].map(reportView);
    });
  }

  const top = heading("Audit", "What a key's callers really got, against the policy's targets.", toolbar);
  return {
    element: h("div", { class: "stack" }, top, news, body),
    refresh: (key) => show(key ? { key } : { ...chosen }),
  };
}
