// Watch: the service's load over the last two minutes.

import { count, empty, facts, h, muted, panel, redraw, svg } from "../dom.js";
import { serviceUrl } from "../service/connection.js";
import { byLabel, figures, parseMetrics } from "./metrics.js";

const INTERVAL = 1_000;
const TIMEOUT = 5_000;
const KEPT = 120;
const NARROWEST = 20;

const rate = (value) => (value < 10 ? value.toFixed(1) : count(value));
const duration = (seconds) => (seconds < 1 ? `${rate(1000 * seconds)} ms` : `${rate(seconds)} s`);
const GATEWAY = "this gateway";
const SERVICE = "whole service";
const TILES = [
  ["steps", "Steps per second", GATEWAY, rate],
  ["median", "Median latency", GATEWAY, duration],
  ["slowest", "p99 latency", GATEWAY, duration],
  ["errors", "Errors per second", GATEWAY, rate],
  ["episodes", "Live episodes", SERVICE, count],
  ["workers", "Workers", SERVICE, count],
  ["queued", "Queue depth", SERVICE, count],
  ["oldest", "Oldest job", SERVICE, duration],
];

export class WatchPage {
  #samples = [];
  #readings = new Map();
  #isPolling = false;
  #notice = h("p.notice", { role: "alert", "data-tone": "bad" });
  #tiles = h("div.tiles");
  #errors = h("div");
  element = h("div.page", {}, this.#notice, this.#tiles, this.#errors);

  async show() {
    if (this.#isPolling) return;
    [this.#isPolling, this.#samples] = [true, []];
    this.#readings.clear();
    while (!this.element.hidden) {
      this.#samples = [...this.#samples.slice(1 - KEPT), await this.#sample()];
      redraw(
        this.#tiles,
        TILES.map(([key, ...rest]) =>
          tile(
            this.#samples.map((sample) => sample[key] ?? null),
            ...rest,
          ),
        ),
      );
      await new Promise((resolve) => setTimeout(resolve, INTERVAL));
    }
    this.#isPolling = false;
  }

  async #sample() {
    const reading = await read();
    const problem = !reading
      ? "The gateway does not answer."
      : reading.get("deskgym_store_up")
        ? ""
        : "The store is down.";
    if (this.#notice.textContent !== problem) this.#notice.textContent = problem;
    if (!reading) return {};
    // When its counters were made tells one gateway from another, and from itself after a restart.
    const [gateway, at] = [reading.get("deskgym_steps_created"), performance.now() / 1000];
    const before = this.#readings.get(gateway);
    this.#readings.set(gateway, { reading, at });
    const errors = byLabel(reading, "deskgym_errors_total").sort((a, b) => b[1] - a[1]);
    const list = errors.length ? facts(Object.fromEntries(errors), "dl.facts.padded") : empty("None.");
    redraw(this.#errors, panel("Errors by code", muted("since this gateway started"), list));
    return figures(before?.reading, reading, at - before?.at);
  }
}

async function read() {
  try {
    const response = await fetch(serviceUrl("metrics"), { signal: AbortSignal.timeout(TIMEOUT) });
    return response.ok ? parseMetrics(await response.text()) : null;
  } catch {
    return null;
  }
}

function tile(values, title, scope, format) {
  const [latest, peak] = [values.at(-1), Math.max(...values)];
  const figure = h(
    "div.headline",
    {},
    h("strong", {}, latest === null ? "–" : format(latest)),
    muted(`peak ${format(peak)}`),
  );
  return panel(title, muted(scope), h("div.stack.padded", {}, figure, sparkline(values, peak)));
}

/** From zero to the peak, with a gap wherever there was no reading. */
function sparkline(values, peak) {
  const width = Math.max(NARROWEST, values.length);
  const levels = values.map(
    (value, index) => value !== null && [width - values.length + index, 1 - value / (peak || 1)],
  );
  const line = levels.map((level, index) => (level ? `${levels[index - 1] ? "L" : "M"}${level}h1` : ""));
  const area = levels.map((level) => (level ? `M${level}h1V1h-1z` : ""));
  const frame = {
    class: "sparkline",
    viewBox: `0 0 ${width} 1`,
    preserveAspectRatio: "none",
    "aria-hidden": "true",
  };
  return svg(
    "svg",
    frame,
    svg("path", { class: "area", d: area.join("") }),
    svg("path", { d: line.join("") }),
  );
}
