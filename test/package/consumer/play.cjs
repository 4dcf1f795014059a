module.exports = function play({ games }, { heuristicBot, playMatch }) {
  if (games.length !== 2) throw new Error('A game is missing');
  for (const game of games) {
    let state = game.setup();
    while (!game.outcome(state)) state = game.reducer(state, game.legalMoves(state)[0]);
    const match = playMatch(game, { bots: heuristicBot(game) });
    for (const end of [state, match.state]) {
      console.log(`${game.name}: ${game.describeOutcome(game.view(end, 'spectator').outcome)}`);
    }
  }
};
