// The raw history: what the agent sent, and all that it was shown. It serves any task.

import { asText, readAction } from "./actions.js";
import { decimal, facts, h, muted, signed, tag } from "./dom.js";

export function actionView(action) {
  const { tool, values } = readAction(action);
  if (tool === null) return h("span.action", {}, h("span.argument", {}, asText(action)));
  const given = Object.entries(values).map(([name, value]) =>
    h("span.argument", {}, muted(`${name} `), asText(value)),
  );
  return h("span.action", {}, h("code", {}, tool), given);
}

export function rewardView({ reward, score, observation }) {
  const tone = reward > 0 ? "good" : reward < 0 ? "bad" : null;
  return h(
    "span.reward",
    {},
    observation.error && tag("refused", "bad"),
    h("span", { "data-tone": tone, title: "Reward" }, signed(reward)),
    h("span.muted", { title: "Score so far" }, decimal(score)),
  );
}

function observationView({ text, ...fields }, key) {
  return [
    h("p.prose.observed", { tabindex: 0 }, text),
    h("details.fields", { "data-key": `${key}/fields` }, h("summary", {}, "Other fields"), facts(fields)),
  ];
}

/** One step, which opens to show its observation. */
export function stepView(step, number, { key, open = false, extra = null }) {
  return h(
    "details.step",
    { "data-key": `${key}/${open}`, open, "aria-current": open && "step" },
    h("summary", {}, h("span.number", {}, String(number)), rewardView(step), actionView(step.action)),
    observationView(step.observation, key),
    extra,
  );
}

/** The brief and every step, with step `at` open. `extra` gives a control for a step's number. */
export function transcript({ observation, steps }, at, extra) {
  return [
    h(
      "details.step.brief",
      { "data-key": `brief/${at === 0}`, open: at === 0 },
      h("summary", {}, h("span.number", {}, "0"), h("b", {}, "Brief")),
      observationView(observation, "brief"),
      extra(0),
    ),
    steps.map((step, index) =>
      stepView(step, index + 1, { key: index, open: index + 1 === at, extra: extra(index + 1) }),
    ),
  ];
}

/** Scrolls a transcript's own box, and never the page, to its open step. */
export function revealStep(box) {
  box.scrollTop = (box.querySelector("[aria-current]")?.offsetTop ?? 0) - 80;
}
