import assert from 'node:assert/strict';
import { startTable } from './command';

/** Serves the whole menu for every test that needs no game of its own. */
export default async function serve(project) {
  const { url, printed, stop } = await startTable();
  assert.ok(url, printed());
  project.provide('url', url);
  return stop;
}
