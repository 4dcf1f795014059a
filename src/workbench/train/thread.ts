import { createTasks, finish, readSubject, type Work } from '../../learning/threads';
import { crewData, serve } from '../command/crew';
import { describeFault } from '../command/failure';
import { type GameSource, openGame } from '../command/load-game';

const tasks = createTasks(readSubject(await openGame(crewData() as GameSource)));

export default serve(
  (task, input) => finish(tasks[task as keyof typeof tasks](input) as Work<unknown>),
  describeFault,
);
