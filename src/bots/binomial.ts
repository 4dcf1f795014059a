/** The exact binomial test: twice the chance of a count as far out as `hits`, on its side. */
export function binomialTest(hits: number, trials: number, chance: number): number {
  // Each count's odds are relative to the likeliest one's, so nothing overflows.
  const likeliest = Math.round(trials * chance);
  let [all, below, above] = [0, 0, 0];
  const add = (count: number, odds: number): void => {
    all += odds;
    if (count <= hits) below += odds;
    if (count >= hits) above += odds;
  };
  const ratio = (count: number): number =>
    ((trials - count) * chance) / ((count + 1) * (1 - chance));
  for (let count = likeliest, odds = 1; count <= trials && odds > 1e-30; odds *= ratio(count++))
    add(count, odds);
  for (let count = likeliest - 1, odds = 1; count >= 0 && odds > 1e-30; count--)
    add(count, (odds /= ratio(count)));
  return Math.min(1, (2 * Math.min(below, above)) / all);
}

/** Clopper and Pearson's exact 95% interval: the chances that the binomial test does not reject. */
export function binomialInterval(hits: number, trials: number): [low: number, high: number] {
  const boundTowards = (end: number): number => {
    let [kept, rejected] = [hits / trials, end];
    for (let halvings = 0; halvings < 32 && kept !== rejected; halvings++) {
      const middle = (kept + rejected) / 2;
      if (binomialTest(hits, trials, middle) < 0.05) rejected = middle;
      else kept = middle;
    }
    return rejected;
  };
  return [boundTowards(0), boundTowards(1)];
}
