import type { Course } from './course';
import { crisisCourse } from './crisis-in-4d';
import { escapeCourse } from './space-station-escape';

const courses = { 'crisis-in-4d': crisisCourse, 'space-station-escape': escapeCourse };

export type CourseId = keyof typeof courses;

export function courseFor(id: CourseId): Course {
  return courses[id] as unknown as Course;
}
