/** The result of `work`, or `undefined` if it throws, as a faulty game or a full store may. */
export function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

/** What was thrown, and then each of its causes. */
export function chainOf(error: unknown): unknown[] {
  const chain = [error];
  for (let link = error; link instanceof Error && link.cause !== undefined; link = link.cause) {
    if (chain.includes(link.cause)) break;
    chain.push(link.cause);
  }
  return chain;
}
