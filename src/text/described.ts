import type { Game } from '../core/game';
import { openingsIn } from '../core/openings-in';
import type { GameAction, GameView } from '../core/types';
import { numbersAt, wordsIn } from './words';

/** Without what people type in many ways: case, suit signs, grouping, and spaces that part no numbers. */
function folded(text: string): string {
  return text
    .toLowerCase()
    .replace(/[♠♥♦♣]/g, (sign) => 'shdc'.charAt('♠♥♦♣'.indexOf(sign)))
    .replace(/(\d),(?=\d{3}\b)/g, '$1')
    .replace(/(\d)\s+(?=\d)/g, '$1,')
    .replace(/[\s\ufe0e\ufe0f]/g, '');
}

/** The legal moves that `describeAction` words as this text, such as "Bid 3NT" or "Bet 250". */
export function movesDescribedAs(game: Game, view: GameView, text: string): GameAction[] {
  const words = wordsIn(text);
  const numbers = words.flatMap((_, at) => numbersAt(words, at).map(([number]) => number));
  const unlisted = openingsIn(game, view).flatMap((opening) =>
    Object.entries(opening.ranges)
      .flatMap(([name, { cards }]) =>
        cards ? [] : numbers.map((number) => ({ ...opening.first, [name]: number })),
      )
      .filter((move) => opening.allows(move)),
  );
  const wanted = folded(text);
  const moves = [...view.legalMoves, ...unlisted].filter(
    (move) => folded(game.describeAction(view, move)) === wanted,
  );
  return [...new Map(moves.map((move) => [game.actionKey(move), move])).values()];
}
