// boardgame.io has no entry for Node's ES modules.
import { createRequire } from 'node:module';
import type { StorageAPI } from 'boardgame.io';

const require = createRequire(import.meta.url);

export const { Server }: typeof import('boardgame.io/server') = require('boardgame.io/server');
export const {
  Async,
  CreateGameReducer,
  getFilterPlayerView,
}: typeof import('boardgame.io/internal') = require('boardgame.io/internal');

/** Any of boardgame.io's storage adapters. */
export type Store = StorageAPI.Sync | StorageAPI.Async;
