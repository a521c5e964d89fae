import { svg } from "./dom.js";

const PATHS = {
  playground: "M4 5h16v11H10l-4 4v-4H4zM8 9h8M8 12h5",
  policies: "M4 4h5v5H4zM15 15h5v5h-5zM4 15h5v5H4zM6.5 9v6M9 6.5h5.5a3 3 0 0 1 3 3V15M9 17.5h6",
  keys: "M11 13a4.2 4.2 0 1 0-6 6 4.2 4.2 0 0 0 6-6zl9-9M16 8l3 3",
  audit: "M4 4v16h16M9 16v-5M13.5 16V7M18 16v-3",
  leave: "M10 4H5v16h5M15 8l4 4-4 4M19 12H9",
  good: "M5 12.5l4.5 4.5L19 7.5",
  warn: "M12 4l9 16H3zM12 10v4M12 17v.01",
  bad: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7.5V13M12 16.5v.01",
  plain: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 11v5.5M12 7.5v.01",
};

export const icon = (name) =>
  svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: PATHS[name] }));
