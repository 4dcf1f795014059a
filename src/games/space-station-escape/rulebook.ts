import type { Rulebook } from '../../core/rulebook';
import { actionKey, readAction } from './actions';
import { apply } from './apply';
import { checkTable } from './check-table';
import { describeAction, describeEvent, describeOutcome } from './describe';
import { endings } from './endings';
import { activePlayers, moves, refusal } from './moves';
import { playOut } from './play-out';
import { preview } from './preview';
import { sample } from './sample';
import { schemas } from './schemas';
import { deal, defaultRules, shuffle } from './setup';
import { copy, type EscapeTable, players } from './table';
import type { EscapeTypes } from './types';
import { view } from './view';

export const rulebook: Rulebook<EscapeTypes, EscapeTable> = {
  id: 'space-station-escape',
  name: 'Space Station Escape',
  players,
  defaultRules,
  endings,
  schemas,
  checkTable,
  readAction,
  shuffle,
  deal,
  copy,
  activePlayers,
  moves,
  refusal,
  apply,
  playOut,
  view,
  sample,
  preview,
  actionKey,
  describeAction,
  describeEvent,
  describeOutcome,
};
