import { createRandom, fullDeck } from 'standard-deck-rules';
import { pilesOf } from 'standard-deck-rules/define';

export const cards = (text) => text.match(/\S+/g) ?? [];

/** A deck that starts with these cards, and goes on with the rest in order. */
export function stacked(text) {
  const top = cards(text);
  return [...top, ...fullDeck.filter((card) => !top.includes(card))];
}

/** The state after each move, made by whoever is first to act. */
export const after = (game, state, moves) =>
  moves.reduce(
    (now, move) => game.reducer(now, { ...move, player: game.activePlayers(now)[0] }),
    state,
  );

export const plays = (text) => cards(text).map((card) => ({ type: 'play', card }));

/** Each legal move's card, or else its type. */
export const choices = (game, state) =>
  game.legalMoves(state).map((move) => move.card ?? move.type);

/** What a spectator knows of a pile. */
export const known = (game, state, pile, player = null) =>
  pilesOf(game, game.view(state, 'spectator')).find(
    ({ place }) => place.pile === pile && place.player === player,
  );

/**
 * A position of a patience. A row is its piles with `|` between them, and `rest` picks the pile that takes
 * the cards not named, beneath its own.
 */
export function laidOut(game, { stack = '', rules, data, ...piles }, rest) {
  const state = structuredClone(game.setup({ deck: game.shuffle(createRandom(1)), rules }));
  const left = [state.stack, Object.values(state.piles)].flat(3);
  function take(text = '') {
    for (const card of cards(text)) {
      if (!left.includes(card)) throw new Error(`${card} is named too often`);
      left.splice(left.indexOf(card), 1);
    }
    return cards(text);
  }
  state.stack = take(stack);
  for (const [name, old] of Object.entries(state.piles)) {
    state.piles[name] = Array.isArray(old[0])
      ? old.map((_, index) => take(piles[name]?.split('|')[index]))
      : take(piles[name]);
  }
  rest?.(state).unshift(...left);
  return game.parseState({ ...state, data: { ...state.data, ...data }, memory: undefined });
}
