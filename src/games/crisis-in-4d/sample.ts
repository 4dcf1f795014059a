import { aceOf } from '../../cards/card';
import { cardsOtherThan, shuffled } from '../../cards/deck';
import type { Random } from '../../cards/random';
import { stateVersion } from '../../core/rulebook';
import { byPlayer, type CrisisTable, players } from './table';
import type { CrisisPlayer, CrisisView } from './types';

export function sample(view: CrisisView, random: Random): CrisisTable {
  const seen = view.hand.concat(
    view.faceDown,
    view.collapsed.map(aceOf),
    ...players.map((player) => view.players[player].faceUp),
  );
  const unseen = shuffled(cardsOtherThan(seen), random);
  const scientists = byPlayer((player) => {
    const { dimension, day, knockedOutBy, handSize, faceUp, faceDownCount } = view.players[player];
    const own = player === view.viewer;
    return {
      dimension,
      day,
      knockedOutBy,
      hand: own ? [...view.hand] : unseen.splice(0, handSize),
      faceUp: [...faceUp],
      faceDown: own ? [...view.faceDown] : unseen.splice(0, faceDownCount),
    };
  });
  return {
    game: 'crisis-in-4d',
    version: stateVersion,
    rules: view.rules,
    actionCount: view.actionCount,
    outcome: view.outcome,
    stack: unseen,
    turn: view.turn,
    responder: view.phase === 'quick-action' ? (view.activePlayers[0] as CrisisPlayer) : null,
    mustJump: view.mustJump,
    collapsed: [...view.collapsed],
    players: scientists,
  };
}
