import { isCard } from '../cards/card';
import { formatCard } from '../cards/spelling';
import type { GameView, GameAction } from '../core/types';
import { isRecord } from '../input/untrusted';
import { countOf, type Line, listLine } from './page';
import { numberRuns } from './number-runs';
import type { Wording } from './style';

// Lines for a game of which only the shape is known.

/** Any JSON in a few words. */
function nameValue(value: unknown): string {
  if (isCard(value)) return formatCard(value);
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'string') return value || '""';
  if (typeof value === 'number') return String(value);
  const gap = Array.isArray(value) && value.every(isCard) ? ' ' : ', ';
  return partsOf(value).join(gap) || 'none';
}

function partsOf(value: unknown): string[] {
  const nested = (part: unknown): string =>
    typeof part === 'object' && part && Object.keys(part).length > 0
      ? `(${nameValue(part)})`
      : nameValue(part);
  if (Array.isArray(value)) return value.map(nested);
  return isRecord(value)
    ? Object.entries(value).map(([name, part]) => `${name} ${nested(part)}`)
    : [];
}

export function factLine(label: string, value: unknown): Line {
  return isRecord(value) ? listLine(label, partsOf(value)) : `${label}: ${nameValue(value)}`;
}

/** A line for each field, or one for data that has no fields. */
export function factLines(data: unknown): Line[] {
  if (!isRecord(data)) return [factLine('data', data)];
  return Object.entries(data).map(([name, value]) => factLine(name, value));
}

export function ruleLines({ rules }: GameView): Line[] {
  return Object.keys(rules).length > 0 ? [factLine('Rules', rules)] : [];
}

const isNumber = (value: unknown): value is number => typeof value === 'number';

const mostListed = 30;
const mostValues = 52;

/**
 * The legal moves, and then the `ranges` of open ones. A type with too many to list gets the values of
 * each field, and an example.
 */
export function moveLines(
  { legalMoves }: GameView,
  wording: Wording,
  ranges: readonly string[] = [],
): Line[] {
  const listed: string[] = [];
  const summaries: Line[] = [];
  for (const type of new Set(legalMoves.map((move) => move.type))) {
    const moves = legalMoves.filter((move) => move.type === type);
    const phrases = runsOfMoves(moves, wording) ?? moves;
    if (phrases.length <= mostListed)
      listed.push(
        ...phrases.map((each) => (typeof each === 'string' ? each : wording.write(each))),
      );
    else summaries.push(...summary(moves, wording));
  }
  listed.push(...ranges);
  if (listed.length > 0) return [listLine('Your moves', listed), ...summaries];
  return summaries.length > 0 ? ['Your moves:', ...summaries] : [];
}

function fieldsOf(move: GameAction): string[] {
  return Object.keys(move).filter((name) => name !== 'type' && name !== 'player');
}

/** Moves of one type whose only field is a number, which ends their notation: "raise 4 to 200". */
function runsOfMoves(moves: readonly GameAction[], wording: Wording): string[] | undefined {
  const [first] = moves as [GameAction];
  const [name, other] = fieldsOf(first);
  const values: unknown[] = moves.map((move) => move[name as keyof GameAction]);
  if (other !== undefined || !values.every(isNumber)) return undefined;
  const [written, ending] = [wording.write(first), ` ${values[0]}`];
  if (!written.endsWith(ending)) return undefined;
  return numberRuns(values).map((run) => `${written.slice(0, -ending.length)} ${run}`);
}

function summary(moves: readonly GameAction[], wording: Wording): Line[] {
  const example = moves[moves.length - 1] as GameAction;
  return [
    [`  ${example.type}, in ${countOf(moves.length, 'way')}, such as:`, wording.write(example)],
    ...fieldsOf(example).map((name) => {
      const all: unknown[] = moves.flatMap((move) => move[name as keyof GameAction]);
      const values = all.every(isNumber) ? numberRuns(all) : [...new Set(all.map(nameValue))];
      const more = values.length > mostValues ? [`and ${values.length - mostValues} more`] : [];
      return listLine(`    ${name} from`, [...values.slice(0, mostValues), ...more]);
    }),
  ];
}
