// From two readings of /metrics to the figures between them.

/** Each series, labels and all, with its value. */
export function parseMetrics(text) {
  const lines = text.split("\n").filter((line) => line.startsWith("deskgym_"));
  return new Map(
    lines.map((line) => [line.slice(0, line.lastIndexOf(" ")), Number(line.slice(line.lastIndexOf(" ")))]),
  );
}

/** The value of a metric for each value of its one label. */
export function byLabel(reading, metric) {
  const series = [...reading].filter(([name]) => name.startsWith(`${metric}{`));
  return series.map(([name, value]) => [name.split('"')[1], value]);
}

const total = (reading, metric) => byLabel(reading, metric).reduce((sum, [, value]) => sum + value, 0);

/** Interpolated within its bucket, as Prometheus does. Null if nothing was counted. */
function quantile(share, buckets) {
  const rank = share * buckets.at(-1)[1];
  if (!rank) return null;
  const index = buckets.findIndex(([, count]) => count >= rank);
  const [[low, below], [high, within]] = [buckets[index - 1] ?? [0, 0], buckets[index]];
  return high === "+Inf" ? Number(low) : Number(low) + ((high - low) * (rank - below)) / (within - below);
}

/** Rates are null without an earlier reading of the same gateway, and the store's figures while it is down. */
export function figures(before, now, seconds) {
  const gain = new Map([...now].map(([name, value]) => [name, value - (before?.get(name) ?? 0)]));
  const rate = (amount) => (before ? amount / seconds : null);
  const latency = (share) =>
    before ? quantile(share, byLabel(gain, "deskgym_latency_seconds_bucket")) : null;
  const stored = (value) => (now.get("deskgym_store_up") ? value : null);
  return {
    steps: rate(gain.get("deskgym_steps_total")),
    errors: rate(total(gain, "deskgym_errors_total")),
    median: latency(0.5),
    slowest: latency(0.99),
    episodes: stored(now.get("deskgym_live_episodes")),
    workers: stored(now.get("deskgym_workers")),
    queued: stored(total(now, "deskgym_queued_jobs")),
    oldest: stored(now.get("deskgym_queue_age_seconds")),
  };
}
