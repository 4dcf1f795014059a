import { createRandom } from 'standard-deck-rules';
import { cards } from './table';

/**
 * A position of a game with hands, which have `|` between them, in the order of the players. The cards
 * that are not named lie in the pile `rest`, beneath its own.
 */
export function holding(game, hands, { rules, data, stack, rest = 'discards', ...piles } = {}) {
  const deck = game.shuffle(createRandom(1));
  const state = structuredClone(game.setup({ deck, rules }));
  const named = cards([hands, stack, ...Object.values(piles)].join(' '));
  game.players.forEach((player, seat) => {
    state.players[player].hand = cards(hands.split('|')[seat]);
  });
  state.stack = cards(stack ?? '');
  for (const name of Object.keys(state.piles)) state.piles[name] = cards(piles[name] ?? '');
  state.piles[rest].unshift(...deck.filter((card) => !named.includes(card)));
  return game.parseState({ ...state, data: { ...state.data, ...data }, memory: undefined });
}

/** Moves as text, such as `play 3C 3D, pass`. The types in `withSets` take a set of cards. */
export const movesIn = (text, withSets) =>
  text.split(',').map((move) => {
    const [type, ...named] = cards(move);
    if (withSets.includes(type)) return { type, cards: named };
    return named[0] ? { type, card: named[0] } : { type };
  });

/** The key of the reason why whoever is first to act may not make a move. */
export const reasonAgainst = (game, state, move) =>
  game.whyIllegal(state, { ...move, player: game.activePlayers(state)[0] })?.details.reason;
