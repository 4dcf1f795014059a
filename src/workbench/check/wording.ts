import { printable } from 'standard-deck-rules/text';
import { commandFor } from '../command/invocation';
import type { GameSource, LoadedGame } from '../command/load-game';
import { counted, indented } from '../common/text';
import type { CheckResult, Finding } from './findings';

/** Of a longer way, only the end is printed. The save has it all. */
const mostMoves = 60;

/** A line with these items, or none if there are none. */
const listLine = (title: string, items: readonly string[]): string[] =>
  items.length > 0 ? [`${title}: ${items.join(', ')}.`] : [];

function wayTo({ moves, next }: Finding): string[] {
  const lines = moves.map((move, index) => `${index + 1}. ${move}`).slice(-mostMoves);
  if (next) lines.push(`${moves.length + 1}. ${next}   <- this move shows it`);
  if (lines.length === 0) return ['It shows before any move is made.'];
  const title = moves.length > mostMoves ? 'The last of the moves' : 'The moves';
  return [`${title} that lead to it:`, ...lines.map(indented)];
}

function describeFinding(title: string, finding: Finding, source: GameSource): string[] {
  const { message, where, rules, viewer, save } = finding;
  const changes = Object.entries(rules).map(([name, value]) => `${name}=${String(value)}`);
  const lines = [
    message,
    ...where.map(indented),
    ...listLine('House rules', changes),
    ...listLine('Seen by', viewer === null ? [] : [viewer]),
    ...wayTo(finding),
    ...(save === null
      ? []
      : [
          `The position is in ${save}. Load it at the table, or run:`,
          indented(commandFor('play', source, '--resume', save)),
        ]),
  ];
  return [title, ...lines.map(indented), ''];
}

/** The findings, then the verdict, then what the games did and did not come to. */
export function describeResult({ game, source }: LoadedGame, result: CheckResult): string {
  const { broken, tells, quick, unreached } = result;
  const verdict = broken.length > 0 ? `breaks ${counted(broken.length, 'law')}` : 'breaks no law';
  const told = tells.length > 0 ? `, and has ${counted(tells.length, 'tell')}` : '';
  const endings = Object.entries(result.endings).map(([name, count = 0]) => `${name} ${count}`);
  const isAllReached = unreached.endings.length + unreached.actions.length === 0;
  return [
    ...broken.flatMap((each) => describeFinding(`Broken law: ${each.law}`, each, source)),
    ...tells.flatMap((each) =>
      describeFinding('Tell: a move gives a card away by being legal', each, source),
    ),
    `${game.name} ${verdict}${told}.`,
    `Tried ${counted(result.games, 'game')}, of ${counted(result.actions, 'move')} in all, under ${counted(result.ruleSets, 'set')} of house rules.`,
    ...(quick.runs > 0
      ? [
          `Looked for crashes and misuse in ${counted(quick.runs, 'quick game')} more, of ${counted(quick.actions, 'move')}.`,
        ]
      : []),
    ...listLine('Endings', endings),
    ...listLine('Endings never reached', unreached.endings),
    ...listLine('Actions never taken', unreached.actions),
    isAllReached
      ? 'Every known ending and type of action was reached.'
      : 'No law was tried on those. More --games may reach them.',
    ...listLine('Laws that cannot be checked in this game', result.skipped),
  ]
    .map(printable)
    .join('\n');
}
