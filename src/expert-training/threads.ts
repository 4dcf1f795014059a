import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { Tinypool } from 'tinypool';
import type { CourseId } from './courses';
import type { Tasks } from './thread';

export type RunTask = <Name extends keyof Tasks>(
  name: Name,
  input: Parameters<Tasks[Name]>[0],
) => Promise<ReturnType<Tasks[Name]>>;

/** Keeps `count` threads on one game's tasks until `use` has settled. */
export async function withThreads<Result>(
  id: CourseId,
  count: number,
  use: (runTask: RunTask) => Promise<Result>,
): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'expert-training-'));
  const filename = join(folder, 'thread.mjs');
  // A thread cannot load TypeScript, and the package exports none of the expert's parts.
  buildSync({
    entryPoints: [fileURLToPath(new URL('thread.ts', import.meta.url))],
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
    rmSync(folder, { recursive: true });
  }
}
