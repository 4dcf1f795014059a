// `npm start`: plays one game of each, and narrates it as a spectator sees it.
// `npm start -- <seed>` repeats a run.
import { createRandom, games } from 'standard-deck-rules';

const seed = process.argv[2] ?? String(Date.now() % 100_000);

for (const game of games) {
  console.log(`\n=== ${game.name} (seed ${seed}) ===`);
  const random = createRandom(`moves ${seed}`);
  let state = game.setup({ seed });
  while (!game.outcome(state)) {
    const moves = game.legalMoves(state);
    const action = moves[Math.floor(random() * moves.length)];
    console.log(
      `\n${game.events(state, action, 'spectator').map(game.describeEvent).join('.\n')}.`,
    );
    state = game.reducer(state, action);
  }
}
