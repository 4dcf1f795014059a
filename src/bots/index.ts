/**
 * Opponents that see only a view, the tools to write your own, and simulations.
 *
 * @module standard-deck-rules/bots
 */

export { type Abilities, abilitiesOf } from './abilities';
export type { Bot } from './bot';
export { botFor, type Level, levels } from './bot-for';
export { encoding, type Encoding } from './encoding/encoding';
export { chanceOfLuck, createSample, rateInterval, type Sample } from './estimates';
export { expertBot } from './expert/expert-bot';
export { learnedBot } from './learned/learned-bot';
export type { Model, TrainingResult } from './learned/model';
export type { RoundResult } from './play-round';
export { playout } from './playout';
export type { Policy } from './policy';
export type { SearchAim } from './search/aim';
export { type Analysis, analyze, type AnalyzeOptions } from './search/analyze';
export { searchBot, type SearchOptions } from './search/search-bot';
export { compareBots, type CompareOptions, type Comparison } from './series/compare-bots';
export { mergeReports } from './series/merge';
export { playMatch, type PlayOptions } from './series/play-match';
export type { Report, Share } from './series/report';
export type { Bots } from './series/seats';
export { simulate, type SimulateOptions } from './series/simulate';
export { heuristicBot, randomBot } from './simple-bots';
export { createSimulator, type Simulator } from './simulator';
export type { Utility } from './utility';
export { type BotWithLog, type Log, withLog } from './with-log';
export type { MoveValue } from './search/search';
