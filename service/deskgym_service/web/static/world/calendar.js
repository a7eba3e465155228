import { button, counted, empty, h, muted, panel, tag } from "../dom.js";

const USUAL_HOURS = [9 * 60, 17 * 60];

const clock = (minutes) =>
  [minutes / 60, minutes % 60].map((n) => String(Math.floor(n)).padStart(2, "0")).join(":");

export function calendar(world, key, showDay, onPick) {
  const day = world.days.get(key);
  const events = [...world.events.values()].filter((event) => event.day === key);
  const conflicts =
    world.observation.conflicts?.length ?? events.flatMap((event) => world.clashes(event)).length / 2;
  const now = world.observation.time;
  const dated = ([, { date }]) => date ?? "undated";
  const tabs = [...world.days]
    .sort((a, b) => dated(a).localeCompare(dated(b)))
    .map(([name]) => {
      const short = name.replace(/([A-Z][a-z]{2})[a-z]*/g, "$1");
      return button(short, () => showDay(name), { "aria-pressed": String(name === key), "data-key": name });
    });
  return panel(
    "Calendar",
    conflicts ? tag(counted(conflicts, "conflict"), "bad") : day?.seen && tag("no conflicts", "good"),
    tabs.length > 1 && h("div.chips.padded", {}, tabs),
    [...world.unseenEvents].map(([id, title]) =>
      h("p.banner", {}, `New, and not looked at yet: ${title} (${id})`),
    ),
    day && h("h3.divider", {}, day.name, now && muted(`now ${now}`)),
    day && !day.seen && h("p.footnote", {}, "The rest of this day has not been looked at."),
    day ? grid(world, day, events, onPick) : empty("The calendar has not been looked at yet."),
  );
}

function grid(world, day, events, onPick) {
  const edges = [...(day.hours ?? USUAL_HOURS), ...events.flatMap((event) => [event.start, event.end])];
  const [first, last] = [Math.floor(Math.min(...edges) / 60), Math.ceil(Math.max(...edges) / 60)];
  const hours = Array.from({ length: last - first }, (_, index) =>
    h("div.hour", {}, clock(60 * (first + index))),
  );
  const blocks = sideBySide(events).map(({ event, lane, lanes }) => {
    const place = { "--from": event.start - 60 * first, "--minutes": event.end - event.start };
    return block(event, world.clashes(event), { ...place, "--lane": lane, "--lanes": lanes.length }, onPick);
  });
  return h("div.day", {}, hours, h("div.events", {}, blocks));
}

/** Gives each event a lane, among the lanes of its run of overlapping events. */
function sideBySide(events) {
  let lanes = [];
  return events
    .toSorted((a, b) => a.start - b.start || b.end - a.end)
    .map((event) => {
      if (lanes.every((end) => end <= event.start)) lanes = [];
      const free = lanes.findIndex((end) => end <= event.start);
      const lane = free < 0 ? lanes.length : free;
      lanes[lane] = event.end;
      return { event, lane, lanes };
    });
}

function block(event, clashes, style, onPick) {
  const when = `${clock(event.start)}–${clock(event.end)}`;
  const details = [event.fixed && "fixed", event.id, when, event.attendees?.join(", "), event.note].filter(
    Boolean,
  );
  const clash = clashes.length > 0 && `conflicts with ${clashes.join(", ")}`;
  const label = [event.title, ...details, clash].filter(Boolean).join(" · ");
  const tone = clash ? "bad" : event.changed ? "good" : event.fixed ? "plain" : "accent";
  return h(
    "button.event",
    {
      style,
      "aria-label": label,
      "data-key": event.id,
      "data-tone": tone,
      onclick: () => onPick("event_id", event.id),
    },
    h("b", {}, clash && h("span.alarm", {}, "!"), event.title),
    h(
      "span",
      {},
      details.map((detail) => h("span", {}, detail)),
    ),
  );
}
