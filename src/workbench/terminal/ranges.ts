import type { Game, GameAction, GameTypes } from 'standard-deck-rules';
import { presentationOf } from 'standard-deck-rules/define';
import { choicesAfter, isRange } from '../common/choices';

type View = GameTypes['view'];

const listIn = (move: GameAction, field: string): readonly unknown[] =>
  move[field as keyof GameAction] as unknown as unknown[];

/** The ways to choose from `least` to `most` of so many things. */
function waysToChoose(count: number, least: number, most: number): number {
  let [ways, sum] = [1, 0];
  for (let size = 0; size <= most; size++) {
    if (size >= least) sum += ways;
    ways = (ways * (count - size)) / (size + 1);
  }
  return sum;
}

/** Whether a move stays legal, and is not listed, with another card in the place of its last. */
function hasUnlistedNeighbour(game: Game, view: View, move: GameAction, field: string): boolean {
  const listed = new Set(view.legalMoves.map(game.actionKey));
  const rest = listIn(move, field).slice(0, -1);
  return [choicesAfter(game, view, { ...move, [field]: rest }).choices[field]]
    .flat()
    .some((card) => {
      const other = { ...move, [field]: [...rest, card] };
      return !game.whyIllegal(view, other) && !listed.has(game.actionKey(other));
    });
}

/**
 * What the fields of one type of move can be, where that is every number of a range or every set of some
 * cards. `moves` are those of that type which the view lists, and may be only a few of them.
 */
export function rangesOf(
  game: Game,
  view: View,
  moves: readonly [GameAction, ...GameAction[]],
): string[] {
  const [{ type }] = moves;
  const fields = Object.entries(presentationOf(game)?.actions[type] ?? {});
  return fields.flatMap(([field, kind]) => {
    const choice = choicesAfter(game, view, { type }).choices[field];
    const start = fields.length > 1 ? `${type} ${field}` : type;
    if (isRange(choice)) return `${start} any number from ${choice.least} to ${choice.most}`;
    if (!choice || (kind !== 'cards' && kind !== 'sequence')) return [];
    const sizes = moves.map((move) => listIn(move, field).length);
    const [least, most] = [Math.min(...sizes), Math.max(...sizes)];
    const isEverySet =
      (fields.length === 1 &&
        kind === 'cards' &&
        moves.length === waysToChoose(choice.length, least, most)) ||
      hasUnlistedNeighbour(game, view, moves[sizes.indexOf(most)] as GameAction, field);
    const span = least === most ? least : `${least} to ${most}`;
    return isEverySet ? `${start} any ${span} of ${choice.join(' ')}` : [];
  });
}
