import { h, muted, panel, tag } from "../dom.js";

export function chat(world) {
  return panel("Chat", null, [...world.channels.values()].map(channel));
}

function channel({ name, topic, posts, seen, unread }) {
  const state = unread
    ? tag("new message", "warn")
    : muted(seen ? topic : name.startsWith("#") && "not read yet");
  const lines = posts.map(({ from, sent, text, carries, own }) =>
    h(
      "div.post",
      { "data-own": own },
      h("span.line", {}, h("b", {}, from), h("time", {}, sent)),
      h("p.prose", {}, text),
      carries && h("p.muted", {}, carries),
    ),
  );
  return h("div", { role: "group", "aria-label": name }, h("h3.divider", {}, name, state), lines);
}
