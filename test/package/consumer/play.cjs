const snap = {
  id: 'snap',
  players: ['solo'],
  actions: { stop: {}, quit: {} },
  endings: ['stopped'],
  deal: (table) => table.draw(table.players.solo.hand),
  activePlayers: () => ['solo'],
  moves: () => [{ type: 'stop' }, { type: 'quit' }],
  apply: ({ end }, { type }) =>
    end({ reason: 'stopped', winners: type === 'stop' ? ['solo'] : [] }),
  rateMove: () => 0,
};

module.exports = async function play(library) {
  const { games, checkGame, defineGame, formatView, heuristicBot, playMatch } = library;
  if (games.length !== 2) throw new Error('A game is missing');
  if (!library.classics.includes(library.hearts)) throw new Error('Hearts is not on the list');
  for (const game of library.classics) {
    if (game.legalMoves(game.setup()).length === 0) throw new Error(`${game.name} has no move`);
  }
  for (const game of [...games, defineGame(snap)]) {
    if (checkGame(game, { runs: 2 }).runs !== 2) throw new Error('A check was cut short');
    let state = game.setup();
    if (!formatView(game, game.view(state, 'spectator'))) throw new Error('The board is empty');
    while (!game.outcome(state)) state = game.reducer(state, game.legalMoves(state)[0]);
    const match = playMatch(game, { bots: heuristicBot(game) });
    for (const end of [state, match.state]) {
      console.log(`${game.name}: ${game.describeOutcome(game.view(end, 'spectator').outcome)}`);
    }
  }
  const game = defineGame(snap);
  const model = await library.train(game, { games: 50 });
  const { state } = playMatch(game, { bots: library.learnedBot(game, model) });
  console.log(`A learned bot: ${game.describeOutcome(state.outcome)}`);
};
