// The one way that the page makes elements. A string child is always a text node, never markup.

import { asText } from "./actions.js";

const isShown = (child) => child !== null && child !== undefined && child !== false && child !== "";

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "style") Object.entries(value).forEach((pair) => element.style.setProperty(...pair));
    else if (isShown(value)) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat(Infinity).filter(isShown));
  return element;
}

/** `selector` is a tag with any classes, as in "p.muted". */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  return fill(document.createElement(tag), { class: classes.join(" "), ...attributes }, children);
}

export function svg(tag, attributes, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** Replaces the children. Elements with the same `data-key` as before keep their focus, and stay open. */
export function redraw(container, ...children) {
  const keyed = () => new Map([...container.querySelectorAll("[data-key]")].map((e) => [e.dataset.key, e]));
  const before = keyed();
  const focused = container.contains(document.activeElement) && document.activeElement.closest("[data-key]");
  container.replaceChildren(...children.flat(Infinity).filter(isShown));
  for (const [key, element] of keyed()) {
    const isDetails = element.tagName === "DETAILS";
    if (isDetails && before.has(key)) element.open = before.get(key).open;
    if (focused && focused.dataset.key === key) (isDetails ? element.firstChild : element).focus();
  }
}

export function panel(title, aside, ...children) {
  return h("section.panel", { "aria-label": title }, h("header", {}, h("h2", {}, title), aside), children);
}

/** An unavailable button keeps its focus, which `disabled` would drop. */
export function button(label, action, { unavailable = false, ...attributes } = {}) {
  const onclick = () => unavailable || action();
  return h(
    "button",
    { type: "button", "aria-disabled": unavailable && "true", onclick, ...attributes },
    label,
  );
}

/** Each choice is a value, or a value and its label. */
export function options(choices, chosen) {
  return choices.map((choice) => {
    const [value, label] = Array.isArray(choice) ? choice : [choice, choice];
    return Object.assign(h("option", { selected: value === chosen }, String(label)), { value });
  });
}

/** A list of names and values. */
export function facts(values, selector = "dl.facts") {
  return h(
    selector,
    {},
    Object.entries(values).map(([name, value]) => [h("dt", {}, name), h("dd", {}, asText(value))]),
  );
}

export const field = (label, control) => h("label.field", {}, h("span", {}, label), control);
export const tag = (text, tone) => h("span.tag", { "data-tone": tone }, text);
export const muted = (...text) => h("span.muted", {}, text);
export const empty = (text) => h("p.empty", {}, text);
export const meter = (share, tone) => h("span.meter", { "data-tone": tone, style: { "--share": share } });

export function pager(page, size, total, turnTo) {
  const [from, to] = [page * size, Math.min(total, (page + 1) * size)];
  return h(
    "div.row",
    {},
    muted(`${count(Math.min(from + 1, to))}–${count(to)} of ${count(total)}`),
    button("Previous", () => turnTo(page - 1), { unavailable: page === 0, "data-key": "previous" }),
    button("Next", () => turnTo(page + 1), { unavailable: to === total, "data-key": "next" }),
  );
}

export const count = (number) => Math.round(number).toLocaleString("en");
export const counted = (number, noun) => `${count(number)} ${noun}${number === 1 ? "" : "s"}`;
export const signed = (number) => `${number < 0 ? "−" : "+"}${Math.abs(number).toFixed(2)}`;

/** Rounding never makes a near miss look like full marks. */
export const decimal = (score) => (score < 1 ? Math.min(score, 0.99) : score).toFixed(2);
