// Starts the three pages, and shows the one that the address names.

import { InspectPage } from "./inspect/page.js";
import { PlayPage } from "./play/page.js";
import { Connection } from "./service/connection.js";
import { WatchPage } from "./watch/page.js";

const connection = new Connection((state, detail) => {
  const badge = document.querySelector("#connection");
  badge.dataset.state = state;
  badge.textContent = detail;
});
const play = new PlayPage(connection);
const pages = new Map([
  ["play", play],
  ["inspect", new InspectPage(connection, playFrom)],
  ["watch", new WatchPage()],
]);

function playFrom(setup, moves) {
  play.begin(setup, moves);
  location.hash = "play";
}

function route() {
  const [wanted, query] = location.hash.slice(1).split("?");
  const name = pages.has(wanted) ? wanted : "play";
  for (const [each, page] of pages) {
    page.element.hidden = each !== name;
    document.querySelector(`nav a[href="#${each}"]`).ariaCurrent = each === name ? "page" : null;
  }
  pages.get(name).show?.(new URLSearchParams(query));
}

const root = document.documentElement;
root.dataset.theme = localStorage.getItem("theme") ?? "";
document.querySelector("#theme").addEventListener("click", () => {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const chosen = (root.dataset.theme || system) === "dark" ? "light" : "dark";
  root.dataset.theme = chosen === system ? "" : chosen;
  localStorage.setItem("theme", root.dataset.theme);
});

document.querySelector("main").append(...[...pages.values()].map((page) => page.element));
addEventListener("hashchange", route);
route();
