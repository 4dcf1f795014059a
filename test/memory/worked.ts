// A table for worked examples: each step is a function of it, and is played as one action.
import { defineGame, pilesOf } from '../../src/define';
import { cards } from '../support/helpers';

export const deck = cards('AS 2S 3S 4S 5S 6S AH 2H 3H 4H 5H 6H');
export const viewers = ['ann', 'bob', 'cyd', 'spectator'];

/** The table's calls, with short names for its piles: `ann` is her hand. */
export function shorthand(table) {
  const { ann, bob, cyd } = table.players;
  return { ...table, ...table.piles, ann: ann.hand, bob: bob.hand, cyd: cyd.hand, kept: bob.kept };
}

/**
 * Ann holds A♠ 2♠, bob 3♠ 4♠, and cyd 5♠ 6♠. The stack has the hearts, from A♥ on top down to 6♥.
 * Ann takes every step, and may stop the game.
 */
export const stepGame = (steps, changes = {}) =>
  defineGame({
    id: 'steps',
    players: ['ann', 'bob', 'cyd'],
    cards: deck,
    piles: { open: 'everyone', closed: 'nobody' },
    playerPiles: { kept: 'owner' },
    actions: { step: {}, stop: {} },
    endings: ['stopped'],
    data: { taken: 0 },
    deal(table) {
      for (const { hand } of Object.values(table.players)) table.draw(hand, 2);
    },
    activePlayers: () => ['ann'],
    moves: ({ data }) => [{ type: data.taken < steps.length ? 'step' : 'stop' }],
    apply(table, { type }) {
      if (type === 'stop') table.end({ reason: 'stopped', winners: [] });
      else steps[table.data.taken++](shorthand(table));
    },
    ...changes,
  });

export const step = { type: 'step', player: 'ann' };

/** What a viewer knows, by the short names of the piles. */
export function knowledge(game, state, viewer) {
  const nameOf = ({ pile, player }) =>
    pile === 'hand' ? player : [player, pile].filter(Boolean).join('-');
  const piles = pilesOf(game, game.view(state, viewer));
  return Object.fromEntries(piles.map((pile) => [nameOf(pile.place), pile]));
}

/** The piles in which a card may be. */
export const placesOf = (card, known) =>
  Object.keys(known).filter((name) => known[name].possible.includes(card));

/** Takes the steps. `events` gives those of the last, less the action's own. */
export function after(steps, changes) {
  const game = stepGame(steps, changes);
  const before = steps.slice(1).reduce((each) => game.reducer(each, step), game.setup({ deck }));
  const state = game.reducer(before, step);
  return {
    game,
    state,
    knows: (viewer) => knowledge(game, state, viewer),
    events: (viewer) => game.events(before, step, viewer).slice(1),
  };
}
