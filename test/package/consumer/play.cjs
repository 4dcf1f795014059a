module.exports = function play({ games }) {
  if (games.length !== 2) throw new Error('A game is missing');
  for (const game of games) {
    let state = game.setup();
    while (game.legalMoves(state).length > 0)
      state = game.reducer(state, game.legalMoves(state)[0]);
    console.log(`${game.name}: ${game.describeOutcome(game.view(state, 'spectator').outcome)}`);
  }
};
