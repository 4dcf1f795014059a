// An app that every supported compiler must accept, with mistakes that each must refuse.
import {
  advanceMatch,
  type Card,
  type CrisisAction,
  crisisIn4D,
  type CrisisTypes,
  type ErrorCode,
  forfeitMatch,
  type Game,
  type GameTypes,
  hasCode,
  isRulesError,
  loadMatch,
  matchLog,
  matchResult,
  parseView,
  type Refusal,
  reshuffleMatch,
  revealedSince,
  rewindMatch,
  RulesError,
  saveMatch,
  spaceStationEscape,
  stackDeck,
  startMatch,
} from 'standard-deck-rules';
import {
  type Bot,
  heuristicBot,
  learnedBot,
  mergeReports,
  playMatch,
  playout,
  searchBot,
  simulate,
} from 'standard-deck-rules/bots';
import { type Model, train } from 'standard-deck-rules/learning';

const match = startMatch(crisisIn4D, { seed: 1, rules: { daysPass: true } });
const view = crisisIn4D.view(match.state, 'jack');
const bot: Bot<CrisisTypes> = searchBot(crisisIn4D, { iterations: 10 });
const next = advanceMatch(crisisIn4D, match, bot(view, Math.random));
const report = mergeReports([simulate(crisisIn4D, { bots: bot, count: 1, seed: 1 })]);

export const hand: readonly Card[] = view.hand;
export const day: number = view.players[view.viewer].day;
export const rate: number = report.endings['time-crash'].rate;
export const actions: readonly CrisisAction[] = loadMatch(
  crisisIn4D,
  saveMatch(crisisIn4D, rewindMatch(crisisIn4D, next, 0)),
).actions;
export const either: readonly Game[] = [crisisIn4D, spaceStationEscape];
export const known: boolean = isRulesError(new RulesError('game-over', 'over', { cause: 1 }));

export function playAny<T extends GameTypes>(game: Game<T>): readonly T['action'][] {
  return playMatch(game, { bots: heuristicBot(game) }).actions;
}

export async function learnAny<T extends GameTypes>(game: Game<T>, from?: Model): Promise<Bot<T>> {
  // @ts-expect-error a model must be awaited
  learnedBot(game, train(game));
  const model = await train(game, { from, onProgress: ({ result }) => result.gain.interval[0] });
  return learnedBot(game, model);
}

const left = reshuffleMatch(crisisIn4D, forfeitMatch(crisisIn4D, next, 'king', 'timed-out'));
export const winners: readonly CrisisTypes['player'][] =
  matchResult(crisisIn4D, left)?.winners ?? [];
export const shown: readonly Card[] = revealedSince(crisisIn4D, left, 0).queen;
export const turn: CrisisTypes['player'] = parseView(crisisIn4D, null).turn;
export const stacked = startMatch(crisisIn4D, {
  deck: stackDeck(crisisIn4D, { hands: { jack: ['AS'] }, rules: { daysPass: true } }, Math.random),
});
export const bare: Refusal = { code: 'card-not-in-hand', message: 'no' };

export function cardAtFault(refusal: Refusal | null, code: ErrorCode): Card | string | undefined {
  if (hasCode(refusal, 'card-not-in-hand')) return refusal.details.card;
  // @ts-expect-error another code's detail
  if (hasCode(refusal, 'wrong-round')) return refusal.details.card;
  // @ts-expect-error this code promises no details
  if (hasCode(refusal, 'invalid-deck')) return refusal.details.toString();
  // Whatever the code, a refusal may fail the test.
  return refusal && !hasCode(refusal, code) ? refusal.message : undefined;
}

export function placeOfFault(error: unknown): number | string {
  if (hasCode(error, 'invalid-save') && error.details.problem === 'not-json')
    return error.details.line;
  if (!isRulesError(error)) return 0;
  return hasCode(error, 'too-many-cards') ? error.details.most + error.name.length : error.message;
}

// @ts-expect-error no such code
hasCode(bare, 'out-of-turn');
// @ts-expect-error no such cause
forfeitMatch(crisisIn4D, match, 'jack', 'bored');
// @ts-expect-error the other game's player
forfeitMatch(crisisIn4D, match, 'agent', 'resigned');
// @ts-expect-error the other game's player
stackDeck(crisisIn4D, { hands: { agent: ['AS'] } }, Math.random);
// @ts-expect-error the other game's rule
startMatch(crisisIn4D, { rules: { refillHands: true } });
// @ts-expect-error the other game's player
advanceMatch(crisisIn4D, match, { type: 'pass', player: 'agent' });
// @ts-expect-error the other game's viewer
matchLog(crisisIn4D, match, 'agent');
// @ts-expect-error the other game's match
saveMatch(spaceStationEscape, match);
// @ts-expect-error the other game's match
rewindMatch(spaceStationEscape, match, 0);
// @ts-expect-error the other game's state
playout(spaceStationEscape, match.state, Math.random);
// @ts-expect-error the other game's bot
playMatch(spaceStationEscape, { bots: bot });
// @ts-expect-error the other game's bot
simulate(spaceStationEscape, { bots: bot, count: 1, seed: 1 });
// @ts-expect-error a seat is empty
playMatch(crisisIn4D, { bots: { jack: bot, queen: bot } });
// @ts-expect-error a view is no state
crisisIn4D.outcome(view);
