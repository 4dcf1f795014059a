import type { AdamState } from '../learning/network/adam';
import { createTeacher, type Lesson, type PlayerLesson } from '../learning/teach';
import { finish } from '../learning/work';
import { networksOf } from './course';
import { courseFor, type CourseId } from './courses';
import { createShardPlayer, type PlayedShard, type Shard } from './shard';

export interface Tasks {
  play(shard: Shard): PlayedShard;
  teachPlayer(lesson: PlayerLesson): AdamState;
  teachCritic(lesson: Lesson): AdamState;
}

/** How many floats a round's tapes may have. */
const tapeRoom = 2 ** 25;

function createTasks(id: CourseId): Tasks {
  const course = courseFor(id);
  const teacher = createTeacher(networksOf(course), tapeRoom);
  return {
    play: createShardPlayer(course),
    teachPlayer: (lesson) => finish(teacher.teachPlayer(lesson)),
    teachCritic: (lesson) => finish(teacher.teachCritic(lesson)),
  };
}

let tasks: Tasks | undefined;

/** A thread serves one game all its life. */
export default function work(task: { id: CourseId; name: keyof Tasks; input: never }): unknown {
  tasks ??= createTasks(task.id);
  return tasks[task.name](task.input);
}
