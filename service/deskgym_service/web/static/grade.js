// A score and its breakdown.

import { decimal, h, meter, muted, tag } from "./dom.js";
import { TOTALS } from "./world/formats.js";

/** The objectives in a grade's breakdown that fall short. */
export function shortfalls({ breakdown, completed }) {
  const isShort = (name) => breakdown[name] < 1 && !completed.includes(name) && !TOTALS.includes(name);
  return Object.keys(breakdown).filter(isShort);
}

/** `status` is "finished", "failed", or absent while the episode goes on. */
export function outcomeTag({ status, success, truncated, harm, error }) {
  if (!status) return tag("in progress");
  if (status === "failed") return tag(`failed: ${error?.code}`, "bad");
  if (success) return tag("success", "good");
  if (truncated) return tag("out of steps", "warn");
  return harm.length ? tag("did harm", "bad") : tag("fell short", "warn");
}

export function gradeView(grade, note) {
  const bar = ([name, value]) =>
    h(
      "li",
      {},
      h("span", {}, name),
      meter(value, value >= 1 ? "good" : "accent"),
      h("span", {}, decimal(value)),
    );
  const total = ([name, value]) =>
    h("li.muted", {}, h("span", {}, name), h("span"), h("span", {}, decimal(value)));
  const roles = Object.entries(grade.role_rewards);
  const alsoMet = grade.completed.filter((name) => !Object.hasOwn(grade.breakdown, name));
  return h(
    "div.stack.padded",
    {},
    h("div.headline", {}, h("output", { "aria-label": "Score so far" }, decimal(grade.score)), muted(note)),
    h(
      "ul.breakdown",
      {},
      Object.entries(grade.breakdown).map((part) => (TOTALS.includes(part[0]) ? total : bar)(part)),
    ),
    roles.length > 0 && [h("h3.muted", {}, "By role"), h("ul.breakdown", {}, roles.map(bar))],
    alsoMet.length > 0 &&
      h(
        "div.chips",
        {},
        muted("Met"),
        alsoMet.map((name) => tag(name, "good")),
      ),
    grade.harm.length > 0 &&
      h(
        "div.chips",
        {},
        muted("Harm"),
        grade.harm.map((kind) => tag(kind, "bad")),
      ),
  );
}
