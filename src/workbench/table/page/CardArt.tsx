import { memo, type ReactElement } from 'react';
import { type Card, isJoker, type Joker, rankOf, type Suit, suitOf } from 'standard-deck-rules';

// A face is drawn 50 wide and 70 high. Suits are shapes, so that they are the same in every font.

/** Each is 20 across, about its centre. */
const shapes: Record<Suit | 'star', string> = {
  hearts: 'M0 10C-3 5-9.5 1-9.5-4.5C-9.5-10.5-2-11.5 0-5.5C2-11.5 9.5-10.5 9.5-4.5C9.5 1 3 5 0 10Z',
  diamonds: 'M0-10.5Q3.5-4.5 8.2 0Q3.5 4.5 0 10.5Q-3.5 4.5-8.2 0Q-3.5-4.5 0-10.5Z',
  spades:
    'M0-10.5C3-5.5 9.2-2.5 9.2 2.5C9.2 7.5 3 8 1 4Q1.3 8 3.6 10H-3.6Q-1.3 8-1 4C-3 8-9.2 7.5-9.2 2.5C-9.2-2.5-3-5.5 0-10.5Z',
  clubs:
    'M-2.6-1.7A4.6 4.6 0 1 1 2.6-1.7A4.6 4.6 0 1 1 1 3.8Q1.3 8 3.6 10H-3.6Q-1.3 8-1 3.8A4.6 4.6 0 1 1-2.6-1.7Z',
  star: 'M0-10 2.4-3.2 9.5-3.1 3.8 1.2 5.9 8.1 0 4-5.9 8.1-3.8 1.2-9.5-3.1-2.4-3.2Z',
};

/** For each rank, how far down the pips stand, in %: those in pairs, and those in the middle. */
const pipRows: Record<number, readonly [pairs: number[], middle: number[]]> = {
  2: [[], [0, 100]],
  3: [[], [0, 50, 100]],
  4: [[0, 100], []],
  5: [[0, 100], [50]],
  6: [[0, 50, 100], []],
  7: [[0, 50, 100], [25]],
  8: [
    [0, 50, 100],
    [25, 75],
  ],
  9: [[0, 33, 67, 100], [50]],
  10: [
    [0, 33, 67, 100],
    [17, 83],
  ],
};

/** What tells the jack, the queen and the king apart. */
const courts: Record<number, { readonly hat: string; readonly hair: string }> = {
  11: { hat: 'M19.5 18.5Q19 13 26 13.5L33 11 30.5 18.5Z', hair: 'M20 18H30V24H20Z' },
  12: {
    hat: 'M20.5 18 19.5 13.5 22.7 15.3 25 12 27.3 15.3 30.5 13.5 29.5 18Z',
    hair: 'M20.5 17H29.5L32 28H18Z',
  },
  13: {
    hat: 'M20 18 19 11.5 22.3 14.5 25 10.8 27.7 14.5 31 11.5 30 18Z',
    hair: 'M20 18H30V25L25 31 20 25Z',
  },
};

const halfTurn = 'rotate(180 25 35)';

/** A card's face. Its style shows the pips where there is room, and else one large suit. */
function Art({ card }: { readonly card: Card | Joker }): ReactElement {
  const rank = isJoker(card) ? 0 : rankOf(card);
  const shape = shapes[isJoker(card) ? 'star' : suitOf(card)];
  const index = isJoker(card) ? 'Jo' : card.slice(0, -1);
  const pip = (x: number, y: number, size: number, isTurned = false): ReactElement => (
    <path
      key={`${x} ${y}`}
      d={shape}
      transform={`translate(${x} ${y}) scale(${(isTurned ? -size : size) / 20})`}
    />
  );
  const letter = (x: number, y: number, size: number): ReactElement => (
    <text
      x={x}
      y={y}
      fontSize={size}
      textLength={index.length > 1 ? size * 0.86 : undefined}
      lengthAdjust="spacingAndGlyphs"
    >
      {index}
    </text>
  );
  const corner = (
    <>
      {letter(6.8, 12, 12)}
      <g className="under">{pip(6.8, 18.5, 7.5)}</g>
    </>
  );
  const [pairs = [], middle = []] = pipRows[rank] ?? [];
  const row = (x: number) => (top: number) => pip(x, 13 + top * 0.44, 9.5, top > 50);
  const court = courts[rank];
  const figure = court && (
    <>
      <path d="M14 35Q14 27.5 22 26.5H28Q36 27.5 36 35Z" />
      <path className="gilt" d="M21 26.5 25 32 29 26.5 31.5 27.3 26.5 35H23.5L18.5 27.3Z" />
      <path className="hair" d={court.hair} />
      <ellipse className="skin" cx="25" cy="21.3" rx="3.7" ry="4.4" />
      <path className="hair" d="M23 20.3h1.1v1.1H23ZM25.9 20.3H27v1.1h-1.1Z" />
      <path className={rank === 11 ? undefined : 'gilt'} d={court.hat} />
    </>
  );

  return (
    <svg viewBox="0 0 50 70" aria-hidden>
      <g className="roomy">
        {corner}
        <g className="beside">{pip(43, 7.5, 9.5)}</g>
        <g className="body">
          <g transform={halfTurn}>{corner}</g>
          {figure && <rect className="frame" x="13.5" y="8" width="23" height="54" rx="1.5" />}
          {figure}
          {figure && <g transform={halfTurn}>{figure}</g>}
          {rank < 2 && pip(25, 35, 22)}
          {pairs.map(row(19.2))}
          {pairs.map(row(30.8))}
          {middle.map(row(25))}
        </g>
      </g>
      <g className="tight">
        {letter(10.5, 18.5, 20)}
        <g className="under">{pip(10.5, 29.5, 14)}</g>
        <g className="beside">{pip(39, 11.5, 15)}</g>
        {pip(31, 51, 27)}
      </g>
    </svg>
  );
}

export const CardArt = memo(Art);
