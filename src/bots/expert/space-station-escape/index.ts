import type { Expertise } from '../perception';
import type { EscapeTypes } from '../../../games/space-station-escape/types';
import { escapePerception } from './perception';
import { weights } from './weights';

export const escapeExpertise: Expertise<EscapeTypes> = {
  perception: escapePerception,
  weights,
  sharpness: 2,
};
