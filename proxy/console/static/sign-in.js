import { request, session } from "./lib/api.js";
import { h } from "./lib/dom.js";
import { actionForm, field } from "./lib/forms.js";
import { brand, notice } from "./lib/parts.js";

export function signIn(reason) {
  const input = h("input", { type: "password", required: true, autocomplete: "off", pattern: "[ -~]+" });
  const enter = async () => {
    const key = input.value.trim();
    await request("GET", "populations", { key });
    session.begin(key);
  };
  return h(
    "main",
    { class: "sign-in" },
    h(
      "div",
      { class: "card padded" },
      brand(),
      h("h1", {}, "Sign in to the console"),
      reason && notice("warn", reason),
      actionForm([field("Admin key", input, "It is kept in this tab only.")], "Sign in", enter),
    ),
    h(
      "p",
      { class: "soft" },
      "Use the server's ",
      h("code", {}, "FAIRPROXY_ADMIN_KEY"),
      ", or make a key with ",
      h("code", {}, "fairproxy keys create --admin --expires 12h"),
    ),
  );
}
