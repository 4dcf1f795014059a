// What the command needs to train on many threads. It is no entry of the package.
export { readSubject, readTrainOptions } from './options';
export { Run } from './run';
export { createTasks, type Crew } from './tasks';
export { finish, type Work } from './work';
