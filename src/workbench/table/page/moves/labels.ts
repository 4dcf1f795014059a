import { createRandom } from 'standard-deck-rules';
import { withNames } from 'standard-deck-rules/text';
import { attempt } from '../../../common/errors';
import { playerLabel } from '../../../common/words';
import type { PlainAction } from '../felt/types';
import { inWords, labelOf } from '../felt/words';
import type { Names } from '../wording';
import { fieldsOf, valuesIn } from './fields';
import { journeysOf } from './marks';
import type { Turn } from './turn';

/** The longest words on a chip that are still a glance. */
const mostLetters = 14;

export const nameOf = ({ game }: Turn, names: Names | undefined, player: string): string =>
  withNames(game, playerLabel(game, player), { names });

export const valueInWords = (turn: Turn, names: Names | undefined, value: unknown): string =>
  turn.game.players.includes(value as string)
    ? nameOf(turn, names, value as string)
    : inWords(value);

/** The author's preview of a move, if they give one. */
export function previewOf({ game, view }: Turn, move: PlainAction): string {
  const preview = game.preview(view, move);
  return Object.keys(preview).length > 0 ? inWords(preview) : '';
}

export interface Labels {
  /** What the moves' descriptions all begin with. */
  readonly caption: string;
  /** For each move, its whole name, and the part that tells it from the others. */
  readonly of: ReadonlyMap<PlainAction, { readonly name: string; readonly short: string }>;
}

/** Words for some moves of one type. They are the author's, unless those do not tell the moves apart. */
export function labelsOf(turn: Turn, moves: readonly PlainAction[], names?: Names): Labels {
  const described = moves.map((move) => turn.game.describeAction(turn.view, move));
  const areDistinct = new Set(described).size === moves.length;
  const [lead = [], ...others] = described.map((text) => text.split(' '));
  const common = lead.findIndex(
    (word, at) =>
      at === lead.length - 1 || others.some((each) => each[at] !== word || !each[at + 1]),
  );
  const rests = described.map((text) => text.split(' ').slice(common).join(' '));
  const areShort = areDistinct && rests.every(({ length }) => length <= mostLetters);
  const varying = fieldsOf(moves[0] ?? {}).filter((field) => valuesIn(moves, field).length > 1);

  const entries = moves.map((move, at) => {
    const values = varying.map((field) => valueInWords(turn, names, move[field])).join(', ');
    const name = `${described[at]}${areDistinct ? '' : `: ${values}`}`;
    return [move, { name, short: (areShort && rests[at]) || values }] as const;
  });
  const caption = areShort ? lead.slice(0, common).join(' ') : labelOf(moves[0]?.type ?? '');
  return { caption, of: new Map(entries) };
}

/** Whether a move gives the game up, so that it is asked for twice. In a patience, its name may be any. */
export function givesUp({ game, view, isPatience }: Turn, move: PlainAction): boolean {
  if (/^(give-?up|resign|concede|quit)$/i.test(move.type)) return true;
  if (!isPatience || fieldsOf(move).length > 0 || journeysOf(game, view, move)[0]) return false;
  const outcome = attempt(() =>
    game.outcome(game.reducer(game.sample(view, createRandom(0)), move)),
  );
  return outcome?.winners.length === 0 && view.legalMoves.length > 1;
}
