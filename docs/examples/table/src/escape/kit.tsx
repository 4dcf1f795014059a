import { type EscapeTypes, spaceStationEscape } from 'standard-deck-rules';
import type { Kit } from '../kit.js';
import { Board } from './Board.js';
import { rules } from './rules.js';

export const escapeKit: Kit<EscapeTypes> = {
  game: spaceStationEscape,
  blurb: 'Two rivals race past five obstacles to the only escape pod.',
  ...rules,
  isNews: (event) => event.type !== 'card-moved',
  Board,
};
