import { h } from "./dom.js";
import { actionForm } from "./forms.js";

/** Show `content(close)` in a modal dialog. It leaves the page when it closes, and then this resolves. */
export function modal(title, content) {
  const dialog = h("dialog", { class: "card padded stack", "aria-label": title }, h("h2", {}, title));
  dialog.append(content(() => dialog.close()));
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.remove())));
}

/** A form in a dialog. Resolves to the result of `act`, or to undefined if it is cancelled. */
export async function ask(title, content, action, act, kind) {
  let running;
  await modal(title, (close) =>
    actionForm(content, action, () => (running = act()).then(close), { kind, cancel: close }),
  );
  return running?.catch(() => undefined); // Escape must not lose the result of what is under way
}
