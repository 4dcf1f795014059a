import type { Card, EscapeAction, EscapeCommitment } from 'standard-deck-rules';

export type Side = keyof EscapeCommitment;
export const sides: readonly Side[] = ['own', 'against'];

export const sideOf = (action: EscapeAction, card: Card): Side | undefined =>
  sides.find((side) => action[side].includes(card));

/** The commitment with a card put on one side, or taken back. */
export function withCard(action: EscapeAction, card: Card, side: Side | null): EscapeAction {
  const lay = (on: Side): Card[] => [
    ...action[on].filter((laid) => laid !== card),
    ...(on === side ? [card] : []),
  ];
  return { ...action, own: lay('own'), against: lay('against') };
}
