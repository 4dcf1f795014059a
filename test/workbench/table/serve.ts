import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, preview } from 'vite';

/** Builds the table as it would be deployed, and serves it on loopback for every test. */
export default async function serve(project) {
  const root = fileURLToPath(new URL('..', import.meta.url));
  const outDir = mkdtempSync(join(tmpdir(), 'card-table-'));
  process.env.NODE_ENV = 'production';
  await build({ root, logLevel: 'warn', build: { outDir, emptyOutDir: true } });
  const server = await preview({ root, build: { outDir }, preview: { port: 0 } });
  project.provide('url', server.resolvedUrls.local[0]);
  return async () => {
    await server.close();
    rmSync(outDir, { recursive: true });
  };
}
