import { type EscapeTypes, spaceStationEscape } from 'standard-deck-rules';
import type { Kit } from '../kit';
import { Board } from './Board';
import { rules } from './rules';

export const escapeKit: Kit<EscapeTypes> = {
  game: spaceStationEscape,
  blurb: 'Two rivals race past five obstacles to the only escape pod.',
  ...rules,
  isNews: (event) => event.type !== 'card-moved',
  moverOf: (event) => (event.type === 'committed' ? event.player : undefined),
  Board,
};
