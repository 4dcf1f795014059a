// Releases up to 0.3.0 kept forfeits out of outcomes and views. These say what their records mean today.

/** A recorded result: the same winners, with an outcome by forfeit if the rules' own did not name them. */
export function expectedResult(result) {
  if (!result || String(result.outcome?.winners) === String(result.winners)) return result;
  const { winners, forfeits, outcome } = result;
  const scores = outcome?.scores && { scores: outcome.scores };
  return { ...result, outcome: { winners, reason: 'forfeit', forfeits, ...scores } };
}

/** The fields of a recorded view that still hold, given the recorded result of its match. */
export function expectedView(view, result) {
  const { outcome } = expectedResult(result) ?? {};
  if (!outcome || outcome === result.outcome) return view;
  const over = { outcome, activePlayers: [], legalMoves: [], phase: 'over', waiting: null };
  return { ...view, ...Object.fromEntries(Object.entries(over).filter(([key]) => key in view)) };
}

/** The result of the same moves made today, in a game with scores: a leaver's win passes to the best stayer. */
export function playedToday(result) {
  const { winners, outcome, forfeits } = result;
  if (winners.length > 0 || !outcome?.winners.length) return result;
  const stayers = Object.entries(outcome.scores).filter(([player]) =>
    forfeits.every((forfeit) => forfeit.player !== player),
  );
  const best = Math.max(...stayers.map(([, score]) => score));
  return {
    ...result,
    winners: stayers.flatMap(([player, score]) => (score === best ? player : [])),
  };
}
