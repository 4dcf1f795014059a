// Training weighs only a sample of a turn's many moves, some of each type. Play weighs them all, and
// scales each one's odds by its chance of being in that sample, so that each type keeps its share.

/** Up to this many moves are all weighed. */
export const fewMoves = 32;

/** How many moves of each type a sample has room for. */
export function quotaFor(types: number): number {
  return Math.min(fewMoves, Math.ceil((2 * fewMoves) / types));
}

export function groupByType<Move extends { readonly type: string }>(
  moves: readonly Move[],
): Map<string, Move[]> {
  const groups = new Map<string, Move[]>();
  for (const move of moves) {
    const group = groups.get(move.type);
    if (group) group.push(move);
    else groups.set(move.type, [move]);
  }
  return groups;
}

/** Each move's chance of being in a sample, or `undefined` if all are. The favourite always is. */
export function sampleChances(
  moves: readonly { readonly type: string }[],
  favourite: number,
): number[] | undefined {
  if (moves.length <= fewMoves) return undefined;
  const groups = groupByType(moves);
  const quota = quotaFor(groups.size);
  return moves.map(({ type }, at) =>
    at === favourite ? 1 : Math.min(1, quota / (groups.get(type)?.length ?? 1)),
  );
}
