import { cardsOtherThan } from '../../cards/deck';
import type { Random } from '../../cards/random';
import { stateVersion } from '../../core/rulebook';
import { randomMove } from './moves';
import { shuffleWithObstacles } from './setup';
import { byPlayer, type EscapeTable, players, rounds } from './table';
import type { EscapeView } from './types';

export function sample(view: EscapeView, random: Random): EscapeTable {
  const seen = [...view.hand];
  for (const player of players) {
    seen.push(...view.players[player].obstacles);
    for (const { players: laid } of view.results) {
      seen.push(...laid[player].own, ...laid[player].against);
    }
  }
  const roundsAhead = rounds - view.round;
  const unseen = shuffleWithObstacles(cardsOtherThan(seen), roundsAhead * players.length, random);
  const ahead = byPlayer(() => unseen.splice(0, roundsAhead));
  const runners = byPlayer((player) => {
    const { position, obstacles, handSize } = view.players[player];
    const own = player === view.viewer;
    return {
      position,
      obstacles: [...obstacles, ...ahead[player]],
      hand: own ? [...view.hand] : unseen.splice(0, handSize),
      commitment: own ? view.commitment : null,
    };
  });
  const table: EscapeTable = {
    game: 'space-station-escape',
    version: stateVersion,
    rules: view.rules,
    actionCount: view.actionCount,
    outcome: view.outcome,
    stack: unseen,
    round: view.round,
    wounded: view.wounded,
    players: runners,
    results: [...view.results],
  };
  for (const player of players) {
    if (player === view.viewer || !view.players[player].committed) continue;
    const { own, against } = randomMove(table, player, random);
    runners[player].commitment = { own, against };
  }
  return table;
}
