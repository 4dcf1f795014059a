const shortestRun = 5;

/** Without the error that sums of decimals gather. */
const rounded = (value: number): number => Number(value.toPrecision(10));

/** Some numbers in order, each once, with an even run as "4 to 200" or "10 to 50 in steps of 5". */
export function numberRuns(numbers: readonly number[]): string[] {
  const sorted = [...new Set(numbers)].sort((a, b) => a - b);
  const stepAfter = (at: number): number =>
    rounded((sorted[at + 1] ?? NaN) - (sorted[at] as number));
  const runs: string[] = [];
  for (let start = 0; start < sorted.length; start++) {
    const step = stepAfter(start);
    let end = start;
    while (stepAfter(end) === step) end++;
    if (end - start + 1 < shortestRun) runs.push(String(sorted[start]));
    else {
      runs.push(`${sorted[start]} to ${sorted[end]}${step === 1 ? '' : ` in steps of ${step}`}`);
      start = end;
    }
  }
  return runs;
}
