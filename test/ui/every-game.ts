// Every kind of game, and seeded positions in each, for the properties of choices and routes.
import {
  createRandom,
  crisisIn4D,
  rankOf,
  spaceStationEscape,
  variantOf,
} from 'standard-deck-rules';
import { classics } from 'standard-deck-rules/games';
import { medley, quickRules } from '../support/medley';

export const classic = (name) => classics.find(({ id }) => id.startsWith(name));

/** A variant that keeps the moves that pass a test, or all if none does. */
const keeping = (game, id, passes) =>
  variantOf(game, { id, moves: (_, moves) => (moves.some(passes) ? moves.filter(passes) : moves) });

export const everyGame = [
  ...classics,
  crisisIn4D,
  spaceStationEscape,
  medley,
  keeping(crisisIn4D, 'no-discards', ({ type }) => type !== 'discard'),
  keeping(classic('hearts'), 'low-passes', ({ cards = [] }) => cards.every((c) => rankOf(c) < 9)),
  keeping(classic('holdem'), 'round-bets', ({ to = 0 }) => to % 10 === 0),
  keeping(classic('cheat'), 'one-rank', ({ cards = [] }) => new Set(cards.map(rankOf)).size < 2),
];

export const pickWith = (random) => (list) => list[Math.floor(random() * list.length)];

const played = new Map();

/** The positions of some seeded random play, each with the view of a player who is to act. */
export function playOf(game) {
  if (played.has(game)) return played.get(game);
  const pick = pickWith(createRandom(game.id));
  const positions = [];
  let state;
  for (let step = 0; step < 160; step++) {
    if (!state || game.outcome(state)) state = game.setup({ seed: step, rules: quickRules(game) });
    const view = game.view(state, pick(game.activePlayers(state)));
    const types = [...new Set(view.legalMoves.map(({ type }) => type))];
    positions.push({ state, view, types });
    const type = pick(types.filter((each) => each !== 'give-up')) ?? 'give-up';
    state = game.reducer(state, pick(view.legalMoves.filter((move) => move.type === type)));
  }
  played.set(game, positions);
  return positions;
}

/** Of that play, the first position with each mix of types of move, and a few others. */
export function positionsOf(game) {
  const mixes = playOf(game).map(({ types }) => String(types));
  return playOf(game).filter((_, step) => mixes.indexOf(mixes[step]) === step || step % 37 === 0);
}
