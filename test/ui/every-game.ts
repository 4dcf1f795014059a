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

/** Positions of random play in which someone is to act: the first with each mix of types of move, and some others. */
export function positionsOf(game, count = 8) {
  const pick = pickWith(createRandom(game.id));
  const [positions, mixes] = [[], new Set()];
  let state;
  for (let step = 0; step < 160; step++) {
    if (!state || game.outcome(state)) state = game.setup({ seed: step, rules: quickRules(game) });
    const view = game.view(state, pick(game.activePlayers(state)));
    const types = [...new Set(view.legalMoves.map(({ type }) => type))];
    if (!mixes.has(String(types)) || step % (160 / count) === 0) positions.push({ state, view });
    mixes.add(String(types));
    const type = pick(types.filter((each) => each !== 'give-up')) ?? 'give-up';
    state = game.reducer(state, pick(view.legalMoves.filter((move) => move.type === type)));
  }
  return positions;
}
