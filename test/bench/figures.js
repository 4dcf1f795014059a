export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.round((values.length - 1) * share)];

export const median = (values) => quantile(values, 0.5);

/** The median, with the middle half of the runs. */
export function spread(values, digits) {
  const [low, middle, high] = [0.25, 0.5, 0.75].map((share) =>
    quantile(values, share).toFixed(digits),
  );
  return `${middle} (${low} to ${high})`;
}

/** The mean of fractions, in points, with its 95% interval. */
export function meanWithInterval(values) {
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  const variance =
    values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (values.length - 1);
  const reach = 1.96 * Math.sqrt(variance / values.length);
  return `${(100 * mean).toFixed(1)} ± ${(100 * reach).toFixed(1)}`;
}

/** How long one call takes. */
export function milliseconds(task) {
  const began = performance.now();
  task();
  return performance.now() - began;
}

/** As `milliseconds`, in this process's CPU time, which a busy machine changes little. */
export function cpuMilliseconds(task) {
  const began = process.cpuUsage();
  task();
  const { user, system } = process.cpuUsage(began);
  return (user + system) / 1000;
}

/** A count, times `BENCH_SCALE`. */
export function scaled(count) {
  const scale = Number(process.env.BENCH_SCALE ?? 1);
  if (!(scale > 0)) throw new Error('BENCH_SCALE must be a number above 0, such as 0.1');
  return Math.max(2, Math.round(count * scale));
}
