import type { ReactElement } from 'react';
import { CardChip } from '../Card';
import { LookThrough } from './LookThrough';
import type { Tricks } from './tricks';

interface Props {
  readonly trick: NonNullable<Tricks['last']>;
  readonly nameOf: (player: string) => string;
}

const mostChips = 4;

export function LastTrick({ trick: { plays, taker }, nameOf }: Props): ReactElement {
  return (
    <LookThrough
      title={taker ? `Last trick, taken by ${nameOf(taker)}` : 'Last trick'}
      cards={plays.map(({ card, player }) => ({ card, caption: player && nameOf(player) }))}
    >
      Last trick{' '}
      {plays.slice(-mostChips).map(({ card }, at) => (
        <CardChip key={at} card={card} />
      ))}
    </LookThrough>
  );
}
