// A program that uses what 0.2.0 added to the other entries. It is compiled, and never run or edited.
import {
  type Card,
  createRandom,
  type ErrorDetails,
  type EscapeExplanation,
  type EscapeGear,
  type EscapeRoundReport,
  type EscapeTally,
  type EscapeWorth,
  explainEscape,
  type Fault,
  type Forfeit,
  forfeitMatch,
  type Game,
  type GameTypes,
  hasCode,
  isFatal,
  isOut,
  type MatchResult,
  matchResult,
  parseView,
  reshuffleMatch,
  revealedSince,
  type SaveFault,
  spaceStationEscape,
  stackDeck,
  type StackOptions,
  startMatch,
  type TextFault,
} from 'standard-deck-rules';
import {
  type Analysis,
  analyze,
  type AnalyzeOptions,
  type BotWithLog,
  compareBots,
  type CompareOptions,
  type Comparison,
  createSimulator,
  encoding,
  type Encoding,
  expertBot,
  heuristicBot,
  type Log,
  type MoveValue,
  type Policy,
  type SearchAim,
  searchBot,
  type Simulator,
  type Utility,
  withLog,
} from 'standard-deck-rules/bots';
import {
  BrokenLawError,
  checkGame,
  type CheckOptions,
  type CheckReport,
  type LawId,
} from 'standard-deck-rules/testing';
import { describeEvents, formatMove, formatView, parseMove } from 'standard-deck-rules/text';
import { sample } from './defining';

const random = createRandom(1);

export function host<T extends GameTypes>(game: Game<T>, player: T['player'], sent: unknown) {
  const wish: StackOptions<T> = { draws: ['AS'] };
  const dealt = startMatch(game, { deck: stackDeck(game, wish, random) });
  const match = forfeitMatch(
    game,
    reshuffleMatch(game, dealt, random, [player]),
    player,
    'resigned',
  );
  const result: MatchResult<T> | null = matchResult(game, match);
  const causes: Record<Forfeit['cause'], number> = { resigned: 0, 'timed-out': 1 };
  const seen: readonly Card[] = revealedSince(game, match, 0)[player];
  const view: T['view'] = parseView(game, sent);
  const action: T['action'] = parseMove(game, view, sent);
  const lines: string[] = describeEvents(game, game.events(match.state, action, player));
  lines.push(formatView(game, view), formatMove(game, action));
  const isLost: boolean = isOut(game, match.state, player) || isFatal(game, view, action);
  return { lines, seen, isLost, left: result?.forfeits.map(({ cause }) => causes[cause]) };
}

export function think<T extends GameTypes>(game: Game<T>, view: T['view']) {
  const utility: Utility<T> = (outcome, player) => Number(outcome.winners.includes(player));
  const policy: Policy<T> = heuristicBot(game);
  const aim: SearchAim<T> = { utility, policy };
  const options: AnalyzeOptions<T> = { ...aim, random };
  const analysis: Analysis<T> = analyze(game, view, options);
  analysis.step(10);
  const values: readonly MoveValue<T>[] = analysis.moves();
  const simulator: Simulator<T> = createSimulator(game, view, random).clone();
  for (const player of simulator.activePlayers()) simulator.apply(simulator.heuristicMove(player));
  const outcome: T['outcome'] = createSimulator(game, simulator.state()).playOut(random, 'random');
  const numbers: Encoding<T> = encoding(game);
  const mask: Float32Array = numbers.legalMask(view, new Float32Array(numbers.idCount));
  const reader: BotWithLog<T> = withLog<T>((seen, stream, log) => {
    const past: Log<T> = log();
    return (past.length > 0 ? expertBot(game) : searchBot(game, { iterations: 9 }))(seen, stream);
  });
  const trial: CompareOptions<T> = { bots: [reader, policy], opponents: policy, count: 9, seed: 1 };
  const { gain }: Comparison = compareBots(game, trial);
  return { outcome, mask, low: gain.interval[0], best: values[0]?.value?.toFixed() };
}

export function check(): number | LawId | undefined {
  const options: CheckOptions = { runs: 10, seed: 'a' };
  try {
    const report = checkGame(sample, { ...options, rules: { handSize: 3 } });
    const { skipped }: Pick<CheckReport, 'skipped'> = report;
    return skipped.includes('sample-varies') ? report.endings.tie : report.runs + report.actions;
  } catch (error) {
    return error instanceof BrokenLawError && error.save !== null ? error.law : undefined;
  }
}

export function explain(error: unknown): string | number | undefined {
  if (hasCode(error, 'illegal-move')) {
    const details: ErrorDetails['illegal-move'] = error.details;
    return details.explanation ?? details.moveCount;
  }
  if (hasCode(error, 'malformed-action')) {
    const fault: Fault | TextFault = error.details;
    return fault.problem === 'ambiguous' ? fault.meanings.join() : fault.problem;
  }
  if (hasCode(error, 'invalid-save')) {
    const fault: Fault | SaveFault = error.details;
    return fault.problem === 'bad-action' ? fault.refusal.code : fault.problem;
  }
  return hasCode(error, 'invalid-definition') ? error.message : undefined;
}

const story: EscapeExplanation = explainEscape(
  spaceStationEscape.view(spaceStationEscape.setup(), 'agent'),
);
const shares: Record<EscapeWorth['shares'], number> = { suit: 2, color: 1, nothing: 0 };
const tallyOf = (round: EscapeRoundReport): EscapeTally => round.players.agent;
export const gear: EscapeGear = story.gear;
export const matched = story.rounds.flatMap((round) =>
  tallyOf(round).own.map((own) => shares[own.shares]),
);

const view = sample.view(sample.setup(), 'north');
export const typed: 'play' | 'save' | 'bid' = parseMove(sample, view, 'bid 1').type;
export const chosen: 'north' | 'south' = searchBot(sample, {
  utility: ({ scores }, player) => scores?.[player] ?? 0,
})(view, random).player;
