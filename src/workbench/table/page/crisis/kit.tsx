import { crisisIn4D, type CrisisTypes } from 'standard-deck-rules';
import type { Kit } from '../kit';
import { Board } from './Board';
import { rules } from './rules';

export const crisisKit: Kit<CrisisTypes> = {
  game: crisisIn4D,
  blurb: 'Three scientists jump through space and time as the dimensions collapse.',
  ...rules,
  isNews(event) {
    if (event.type === 'card-moved') return event.cause === 'play' || event.cause === 'discard';
    if (event.type === 'turn-begun') return event.mustJump;
    return event.type !== 'quick-action-begun';
  },
  moverOf(event) {
    if (event.type !== 'card-moved') return event.type === 'passed' ? event.player : undefined;
    return event.cause === 'play' || event.cause === 'discard' ? event.player : undefined;
  },
  Board,
};
