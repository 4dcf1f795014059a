import { crisisIn4D, rankOf, suitOf } from '../../dist/index.js';

/**
 * A Crisis player who wants all three to win: stay in spades, play each of the other aces as soon as
 * nobody stands in its dimension, and discard the rest. Only passing days make it move.
 */
export function cooperator(view) {
  const { viewer, players, rules, legalMoves } = view;
  const isHome = (seat) => seat.dimension === 'spades';

  function rate(action) {
    if (view.phase === 'quick-action') return Number(action.type === 'pass');
    const { move, collapse, mustJump } = crisisIn4D.preview(view, action);
    const { card } = action;
    const risk = mustJump ? -1000 : 0;
    if (collapse) {
      if (collapse.dimension === 'spades' || collapse.occupants.length > 0) return -500 + risk;
      return view.collapsed.length === 2 ? 1000 : 50 + risk;
    }
    // What is worth keeping: the three aces, and the cards that turn the days back.
    const isOpen = !view.collapsed.includes(suitOf(card));
    const day = rankOf(card) > 10 ? 1 : rankOf(card);
    if (!move) {
      if (rankOf(card) === 1) return risk - (card === 'AS' ? 0 : 100);
      return risk - (isOpen ? (11 - day) / (suitOf(card) === 'spades' ? 2 : 10) : 0);
    }
    if (!rules.daysPass) return -200;
    const worth = (place) => (isHome(place) ? 0 : -12) - place.day;
    const isMine = move.player === viewer;
    return risk + worth(move.to) - worth(players[move.player]) - (isMine ? 3 : 2);
  }

  const ratings = legalMoves.map(rate);
  return legalMoves[ratings.indexOf(Math.max(...ratings))];
}
