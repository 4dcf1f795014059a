import type { Place } from './types';

/** A pile's name in the page, as `data-pile` has it. */
export const keyOf = ({ pile, player, index }: Place): string =>
  `${pile}|${player ?? ''}|${index ?? ''}`;
