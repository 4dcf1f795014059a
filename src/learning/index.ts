/**
 * Training: a defined game learns its own player.
 *
 * @module standard-deck-rules/learning
 */

export type { Model, TrainingResult } from '../bots/learned/model';
export type { TrainingProgress, TrainingPool, TrainOptions } from './options';
export { trainingWorker } from './pool';
export { train } from './train';
