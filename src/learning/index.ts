/**
 * Training: a defined game learns its own player.
 *
 * @module standard-deck-rules/learning
 */

export type { Model, TrainingResult } from '../bots/learned/model';
export type { TrainingProgress, TrainOptions } from './options';
export { type TrainingPool, trainingWorker } from './pool';
export { train } from './train';
