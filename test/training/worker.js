import { workerData } from 'node:worker_threads';
import { courses, networksOf } from './courses.js';
import internals from './internals.js';
import { createPlayer } from './play.js';

const course = courses[workerData];
const { teachPlayer, teachCritic } = internals.createTeacher(networksOf(course), 2 ** 25);

const tasks = {
  play: createPlayer(course),
  teachPlayer: (lesson) => internals.finish(teachPlayer(lesson)),
  teachCritic: (lesson) => internals.finish(teachCritic(lesson)),
};
internals.serve(
  (task, input) => tasks[task](input),
  (error) => error.stack,
);
