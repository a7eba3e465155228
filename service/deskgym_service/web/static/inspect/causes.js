// Why an episode fell short. A file has only the final grade, so the service replays it to grade every step.

import { shortfalls } from "../grade.js";
import { Episode } from "../service/episode.js";

export const movesOf = (steps) =>
  steps.map((step) => [JSON.stringify(step.action), step.model_outputs ?? []]);

/** The grade before the first move, and after each. */
export async function gradesAlong(connection, setup, moves) {
  const episode = new Episode(connection, setup);
  const grades = [];
  try {
    for (let made = 0; made <= moves.length; made += 1) {
      await episode.advanceTo(moves.slice(0, made));
      grades.push(await episode.grade());
    }
  } finally {
    episode.close();
  }
  return grades;
}

export const creditOf = (name, grade) => (grade.completed.includes(name) ? 1 : (grade.breakdown[name] ?? 0));

/** `metElsewhere` names objectives that other play of the same setup met, which the breakdown may not list. */
export function missedObjectives(trajectory, metElsewhere) {
  const unlisted = metElsewhere.filter((name) => creditOf(name, trajectory) < 1);
  return [...new Set([...shortfalls(trajectory), ...unlisted])];
}

export const isGain = ({ from, to }) => to > from;

/** The steps at which a measure of the grade changed. */
export function changes(grades, measure) {
  const values = grades.map(measure);
  return values
    .map((to, step) => ({ step, from: values[step - 1], to }))
    .filter(({ step, from, to }) => step && from !== to);
}
