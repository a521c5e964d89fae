// The frame: navigation between the pages, or the sign-in form while there is no key.
import { auditPage } from "./audit/page.js";
import { keysPage } from "./keys/page.js";
import { session } from "./lib/api.js";
import { h } from "./lib/dom.js";
import { icon } from "./lib/icons.js";
import { brand } from "./lib/parts.js";
import { playgroundPage } from "./playground/page.js";
import { policiesPage } from "./policies/page.js";
import { signIn } from "./sign-in.js";

const PAGES = [
  ["playground", "Playground", playgroundPage],
  ["policies", "Policies", policiesPage],
  ["keys", "Keys", keysPage],
  ["audit", "Audit", auditPage],
];

function frame() {
  const main = h("main");
  const links = PAGES.map(([id, title]) => h("a", { href: `#${id}` }, icon(id), h("span", {}, title)));
  const opened = new Map(); // a page keeps its draft while another is shown
  window.onhashchange = () => {
    const [name, subject] = location.hash.slice(1).split("/");
    const place = Math.max(
      0,
      PAGES.findIndex(([id]) => id === name),
    );
    const [id, title, create] = PAGES[place];
    if (!opened.has(id)) opened.set(id, create());
    links.forEach((link, i) => (link.ariaCurrent = i === place ? "page" : null));
    document.title = `${title} · fairproxy`;
    main.replaceChildren(opened.get(id).element);
    opened.get(id).refresh(subject);
  };
  window.onhashchange();
  const leave = h(
    "button",
    { class: "leave", onclick: () => session.end() },
    icon("leave"),
    h("span", {}, "Sign out"),
  );
  return h("div", { class: "frame" }, h("header", {}, brand(), h("nav", {}, links), leave), main);
}

session.onchange = (reason) => {
  window.onhashchange = window.onbeforeunload = null;
  document.body.replaceChildren(session.key ? frame() : signIn(reason));
  document.querySelector("[type=password]")?.focus();
};
session.onchange();
