import { fewMoves } from '../bots/learned/shortlist';
import type { Plan } from '../define/definition/plan';
import type { GameToLearn } from './episode';
import { type Exam, sitExam } from './exam';
import { createPractice, type Experience, type Practice, tapeRoom } from './practice';
import { createTeacher, type Networks, type Teacher } from './teach';
import type { Work } from './work';

// Training is cut into tasks that take and give plain data, so that any thread can do any of them.

/** A round has at most this many practices. */
export const mostPractices = 8;

/** The rows are as many as keep a model within 200 kB, gzipped. */
export function networksFor({ actions }: Plan): Networks {
  const positionSize = 1792;
  return {
    player: { positionSize, moveSize: 1792 },
    critic: { positionSize, moveSize: 512 },
    mostMoves: 2 * fewMoves + actions.size + 1,
  };
}

export interface Tasks extends Teacher {
  practise(practice: Practice): Work<Experience>;
  sitExam(exam: Exam): Work<number[]>;
}

export type Input<Name extends keyof Tasks> = Parameters<Tasks[Name]>[0];
export type Output<Name extends keyof Tasks> =
  ReturnType<Tasks[Name]> extends Work<infer Result> ? Result : never;

/** Has a task done, here or on another thread. It gives `undefined` if training was stopped first. */
export type RunTask = <Name extends keyof Tasks>(
  name: Name,
  input: Input<Name>,
) => Promise<Output<Name> | undefined>;

export type StartTask = <Name extends keyof Tasks>(
  name: Name,
  input: Input<Name>,
) => Work<Output<Name>>;

/** The tasks share their memory, so one must be finished before the next is begun. */
export function createTasks(game: GameToLearn): StartTask {
  const networks = networksFor(game.plan);
  const tasks: Tasks = {
    ...createTeacher(networks, mostPractices * tapeRoom(networks)),
    practise: createPractice(game, networks),
    sitExam: (exam) => sitExam(game, exam),
  };
  return (name, input) => tasks[name](input as never) as Work<never>;
}
