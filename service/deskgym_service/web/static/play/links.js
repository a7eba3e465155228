// A setup as the part of an address that follows "#".

const MAX_SEED = 2n ** 63n - 1n;
const OWN_KEYS = ["task", "seed", "split"];

export function checkedSeed(text) {
  if (!/^\d+$/.test(text) || BigInt(text) > MAX_SEED)
    throw new Error(`a seed is a whole number from 0 to ${MAX_SEED}`);
  return String(BigInt(text));
}

/** A scenario file is too long for a link, so its episode has the bare address. */
export function linkTo({ task, seed, split, options, scenario }) {
  if (scenario) return "#play";
  const query = new URLSearchParams({ task, seed, ...(split !== "train" && { split }), ...options });
  return `#play?${String(query).replaceAll("%2F", "/")}`;
}

export function setupFrom(query) {
  const options = Object.fromEntries([...query].filter(([name]) => !OWN_KEYS.includes(name)));
  const seed = checkedSeed(query.get("seed") ?? "0");
  return { task: query.get("task"), seed, split: query.get("split") ?? "train", options };
}
