import type { Expertise } from '../perception';
import type { CrisisTypes } from '../../../games/crisis-in-4d/types';
import { crisisPerception } from './perception';
import { weights } from './weights';

export const crisisExpertise: Expertise<CrisisTypes> = {
  perception: crisisPerception,
  weights,
  sharpness: 8,
};
