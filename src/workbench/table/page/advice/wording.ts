import type { Game } from 'standard-deck-rules';
import { abilitiesOf } from 'standard-deck-rules/bots';
import type { Verdict } from '../../../common/hint';
import { playsForScore } from '../../../common/game-kinds';
import { points, pointsMeaning } from '../../../common/words';
import { nothingSaves } from '../wording';

/** A search's value of a move: points, or a chance of winning. */
export const worth = (game: Game, value: number): string =>
  playsForScore(game) ? points(value) : `${Math.round(100 * value)}%`;

export const between = (game: Game, [low, high]: readonly [number, number]): string =>
  playsForScore(game)
    ? `${points(low)} to ${points(high)}`
    : `${Math.round(100 * low)}–${worth(game, high)}`;

/** What a simulated value rests on. */
export function assumption(game: Game): string {
  const who = game.players.length === 1 ? 'you play' : 'everyone plays';
  const how = abilitiesOf(game).heuristic ? 'by rules of thumb' : 'at random';
  const what = playsForScore(game) ? pointsMeaning(game) : 'Chances of a win';
  return `${what} if ${who} on ${how}, with the hidden cards guessed.`;
}

export const rangeMeaning =
  'The range is where more simulated games would put the figure, 19 times in 20.';

/** Why a move has no figure. */
export const unweighed = (hasOthers: boolean): string =>
  hasOthers
    ? 'There was no time to weigh the moves that have no figure.'
    : 'This is a best guess: there was no time to weigh every move.';

export const verdicts: Record<Verdict, string> = {
  forced: 'This is your only move.',
  lost: nothingSaves,
  hopeless: 'Every move looks lost: none won a simulated game.',
  level: 'Every move is about as good as the others.',
  unexplained:
    'The first move is the hard bot’s choice. It plays better than the simulated games do, so their figures are left out.',
};
