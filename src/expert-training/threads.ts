import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { Tinypool } from 'tinypool';
import type { CourseId } from './courses';
import type { Tasks } from './thread';

export type RunTask = <Name extends keyof Tasks>(
  name: Name,
  input: Parameters<Tasks[Name]>[0],
) => Promise<ReturnType<Tasks[Name]>>;

const pathOf = (file: string): string => fileURLToPath(new URL(file, import.meta.url));

/** Keeps `count` threads on one game's tasks until `use` has settled. */
export async function withThreads<Result>(
  id: CourseId,
  count: number,
  use: (runTask: RunTask) => Promise<Result>,
): Promise<Result> {
  const filename = pathOf(`../../node_modules/.cache/expert-training/${id}.mjs`);
  // A thread cannot load TypeScript, and the package exports none of the expert's parts.
  buildSync({
    entryPoints: [pathOf('thread.ts')],
    outfile: filename,
    bundle: true,
    format: 'esm',
    mainFields: ['module'],
  });
  const pool = new Tinypool({ filename, minThreads: count, maxThreads: count });
  try {
    return await use((name, input) => pool.run({ id, name, input }) as Promise<never>);
  } finally {
    await pool.destroy();
  }
}
