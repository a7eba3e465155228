// Reads a trajectory file into a light index. An episode's text stays in the file until it is opened.

import { shortfalls } from "../grade.js";

const FORMATS = [1, 2];
const NEWLINE = 10;
const CHUNK_BYTES = 2 ** 20;
const DEFAULTS = {
  options: {},
  score: null,
  breakdown: {},
  completed: [],
  harm: [],
  role_rewards: {},
  skills: {},
  notes: [],
  steps: [],
};

const isObservation = (value) => typeof value?.text === "string";
const isStep = (step) => isObservation(step?.observation) && [step.reward, step.score].every(Number.isFinite);
const isNumbers = (parts) => Boolean(parts) && Object.values(parts).every(Number.isFinite);

function parse(line) {
  let fields;
  try {
    fields = JSON.parse(line);
  } catch {
    throw new Error("it is not whole JSON");
  }
  if (!FORMATS.includes(fields?.format))
    throw new Error(`it is not a trajectory of format ${FORMATS.join(" or ")}`);
  const t = { ...DEFAULTS, ...fields };
  const isWhole =
    typeof t.task === "string" &&
    Number.isInteger(t.seed) &&
    [t.steps, t.completed, t.harm, t.notes].every(Array.isArray) &&
    [t.breakdown, t.role_rewards].every(isNumbers) &&
    Boolean(t.skills) &&
    t.steps.every(isStep) &&
    (t.status === "failed" ||
      (t.score !== null && t.score >= 0 && t.score <= 1 && isObservation(t.observation)));
  if (!isWhole) throw new Error("it lacks a field of a trajectory");
  const exactSeed = () =>
    JSON.parse(line, (key, value, { source }) => (key === "seed" ? source : value)).seed;
  const score = t.status === "failed" ? null : Number(t.score);
  const signed_score = score !== null && Number.isFinite(t.signed_score) ? t.signed_score : score;
  return { ...t, score, signed_score, seed: Number.isSafeInteger(t.seed) ? String(t.seed) : exactSeed() };
}

export const isCutOff = (step) => step.finish_reason === "length";
export const fumbled = ({ skills }) => Object.keys(skills).filter((name) => !skills[name]);

export const setupOf = ({ task, task_version, split, seed, options, scenario }) => ({
  task,
  task_version,
  split,
  seed,
  options,
  scenario,
});

/** Each line, with its place in the file. Other work gets its turn between chunks. */
async function* lines(file, onProgress) {
  const decoder = new TextDecoder();
  let [text, start] = ["", 0];
  for (let offset = 0; offset < file.size; offset += CHUNK_BYTES) {
    const bytes = new Uint8Array(await file.slice(offset, offset + CHUNK_BYTES).arrayBuffer());
    let from = 0;
    for (let end; (end = bytes.indexOf(NEWLINE, from)) >= 0; from = end + 1) {
      yield { text: text + decoder.decode(bytes.subarray(from, end)), start, end: offset + end };
      [text, start] = ["", offset + end + 1];
    }
    text += decoder.decode(bytes.subarray(from), { stream: true });
    onProgress(offset / file.size);
  }
  yield { text, start, end: file.size };
}

function summary(t) {
  const problems =
    t.status === "failed"
      ? [`failed: ${t.error?.code}`]
      : [
          ...new Set(t.harm.map((kind) => `harm: ${kind}`)),
          ...shortfalls(t).map((name) => `missed: ${name}`),
          ...fumbled(t).map((name) => `skill: ${name}`),
          ...(t.steps.some(isCutOff) ? ["reply cut off"] : []),
          ...(t.ending === "context" ? ["out of context"] : []),
        ];
  const { task, split, seed, status, error, score, success, truncated, harm, completed } = t;
  const earned = t.steps.reduce((sum, step) => sum + step.reward, 0);
  return {
    task,
    split,
    seed,
    status,
    error,
    score,
    signed_score: t.signed_score,
    level: Number.isInteger(t.level) ? t.level : null,
    ending: t.ending,
    success,
    truncated,
    harm,
    completed,
    problems,
    earned,
    steps: t.steps.length,
  };
}

/** A row for each episode, and a word on each line that is not one. A row's `read` gives its whole trajectory. */
export async function readIndex(file, onProgress) {
  const [rows, skipped, groups] = [[], [], new Map()];
  let line = 0;
  for await (const { text, start, end } of lines(file, onProgress)) {
    line += 1;
    if (!text.trim()) continue;
    try {
      const trajectory = parse(text);
      const key = JSON.stringify(setupOf(trajectory));
      const group = groups.get(key) ?? groups.set(key, []).get(key);
      const row = {
        ...summary(trajectory),
        line,
        group,
        read: async () => parse(await file.slice(start, end).text()),
      };
      rows.push(row);
      group.push(row);
    } catch (error) {
      skipped.push(`line ${line}: ${error.message}`);
    }
  }
  return { rows, skipped };
}
