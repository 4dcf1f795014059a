import { fullDeck } from 'standard-deck-rules';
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
