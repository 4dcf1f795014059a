import { excerpt } from '../../common/text';
import type { Bars } from '../figures/histogram';
import type { Estimate } from '../figures/statistics';
import { type Content, type Markup, markup } from './markup';
import { number, percent } from './numbers';

// The colours stay apart for colour-blind readers, and the background is solid, so that a chart reads on
// a dark page too. Dark and light ones take turns.
const colors = ['#0072b2', '#56b4e9', '#b84a00', '#e69f00', '#00795a', '#e3a5c7', '#444', '#bbb'];
const colorOf = (at: number): string => colors[at % colors.length] as string;
const width = 720;

const text = (x: number, y: number, words: string, anchor = 'start', fill = '#222'): Markup =>
  markup`<text x="${x}" y="${y}" text-anchor="${anchor}" fill="${fill}">${words}</text>\n`;
const box = (x: number, y: number, wide: number, tall: number, fill: string): Markup =>
  markup`<rect x="${x}" y="${y}" width="${wide}" height="${tall}" fill="${fill}"/>\n`;

/** `parts` are drawn below the title and the legend, from 0 down to `tall`. */
function frame(title: string, legend: readonly string[], tall: number, parts: Content): Markup {
  let [x, y] = [20, 22];
  const keys = legend.map((name, at) => {
    const room = 36 + 7.5 * excerpt(name).length;
    [x, y] = at === 0 || x + room > width ? [20 + room, y + 22] : [x + room, y];
    return [box(x - room, y, 12, 12, colorOf(at)), text(x - room + 18, y + 11, excerpt(name))];
  });
  const height = y + 28 + tall;
  return markup`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" font-family="system-ui, sans-serif" font-size="13">
<title>${title}</title>
${box(0, 0, width, height, '#fff')}<g font-size="16" font-weight="600">${text(20, 28, title)}</g>
${keys}<g transform="translate(0 ${y + 28})">${parts}</g>
</svg>`;
}

/** Where bars begin, to the right of these labels. */
const marginFor = (rows: readonly { label: string }[]): number =>
  30 + 7.5 * Math.max(...rows.map(({ label }) => excerpt(label).length));

/** The round numbers from `least` to `most`: about five. */
function ticks(least: number, most: number, finest = 0): number[] {
  const rough = Math.max(finest, (most - least) / 7);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((each) => each * power >= rough) ?? 10);
  const first = Math.ceil(least / step);
  return Array.from(
    { length: Math.floor(most / step) - first + 1 },
    (_, at) => (first + at) * step,
  );
}

/** A bar for each row, split into `shares` of the whole, one for each name in the legend. */
export function stackedBars(
  title: string,
  legend: readonly string[],
  rows: readonly { label: string; shares: readonly number[] }[],
): Markup {
  const left = marginFor(rows);
  const span = width - 20 - left;
  const parts = rows.map(({ label, shares }, row) => {
    const y = 28 * row;
    let x = left;
    const pieces = shares.map((share, at) => {
      const wide = share * span;
      x += wide;
      const figure = text(x - wide / 2, y + 16, percent(share), 'middle', at % 2 ? '#222' : '#fff');
      return [box(x - wide, y, wide, 22, colorOf(at)), wide > 44 ? figure : ''];
    });
    return [text(left - 10, y + 16, excerpt(label), 'end'), pieces];
  });
  return frame(title, legend, 12 + 28 * rows.length, parts);
}

/** For each row, a bar for each name in the legend, with a line across its interval. */
export function rateBars(
  title: string,
  legend: readonly string[],
  rows: readonly { label: string; rates: readonly (Estimate | undefined)[] }[],
): Markup {
  const left = marginFor(rows);
  const top = Math.max(
    ...rows.flatMap(({ rates }) => rates.map((each) => each?.interval?.[1] ?? 0)),
  );
  const xOf = (rate: number): number => left + ((width - 80 - left) * rate) / top;
  const tall = 10 + 20 * Math.max(1, legend.length);
  const parts = rows.map(({ label, rates }, row) => [
    text(left - 10, tall * row + tall / 2 - 1, excerpt(label), 'end'),
    rates.map((rate, at) => {
      if (!rate?.interval) return '';
      const y = tall * row + 20 * at;
      const [low, high] = [xOf(rate.interval[0]), xOf(rate.interval[1])];
      return [
        box(left, y, xOf(rate.mean) - left, 18, colorOf(at)),
        box(low, y + 8, high - low, 2, '#111'),
        text(high + 6, y + 14, percent(rate.mean)),
      ];
    }),
  ]);
  return frame(title, legend, tall * rows.length + 4, parts);
}

/** One histogram under another, on the same axes. */
export function histograms(
  title: string,
  axis: string,
  rows: readonly { label: string; bars: Bars }[],
): Markup {
  const [left, span, tall] = [60, 630, 70];
  const least = Math.min(...rows.map(({ bars }) => bars.from)) - 1;
  const most = Math.max(...rows.map(({ bars }) => bars.from + bars.width * bars.counts.length));
  const xOf = (value: number): number => left + (span * (value - least)) / (most - least);
  // Rows may have bars of different widths, so a height is the share for the widest of them.
  const widest = Math.max(...rows.map(({ bars }) => bars.width));
  const heights = rows.map(({ bars: { counts, width: wide } }) => {
    const total = counts.reduce((sum, count) => sum + count, 0);
    return counts.map((count) => (count * widest) / wide / total);
  });
  const top = Math.max(...heights.flat());
  const baseOf = (row: number): number => 12 + tall + (tall + 30) * row;
  const parts = rows.map(({ label, bars }, row) => [
    rows.length > 1 ? text(left, baseOf(row) - tall - 6, label) : '',
    top <= 1 ? text(left - 6, baseOf(row) - tall + 10, percent(top), 'end') : '',
    text(left - 6, baseOf(row), '0', 'end'),
    box(left, baseOf(row) - tall, span, tall, '#f3f5f7'),
    (heights[row] ?? []).map((share, at) => {
      const [x, height] = [xOf(bars.from + bars.width * at - 0.5), (tall * share) / top];
      const wide = Math.max(1, xOf(least + bars.width) - left - 1);
      return share > 0 ? box(x, baseOf(row) - height, wide, height, colorOf(row)) : '';
    }),
  ]);
  const bottom = baseOf(rows.length - 1);
  return frame(title, [], bottom + 50, [
    parts,
    ticks(least, most, 1).map((tick) => text(xOf(tick), bottom + 18, number(tick), 'middle')),
    text(left + span / 2, bottom + 38, axis, 'middle'),
  ]);
}

/** A line for each name in the legend, from a game's start to its end, in a band for its intervals. */
export function courses(
  title: string,
  legend: readonly string[],
  lines: readonly (readonly Estimate[])[],
): Markup {
  const [left, span, tall] = [60, 630, 130];
  const top =
    1.05 * Math.max(1, ...lines.flat().map(({ mean, interval }) => interval?.[1] ?? mean));
  const yOf = (value: number): number => tall * (1 - value / top);
  const parts = lines.map((line, at) => {
    const pointsOf = (read: (estimate: Estimate) => number): Markup[] =>
      line.map(
        (each, stage) => markup`${left + (span * (stage + 0.5)) / line.length},${yOf(read(each))} `,
      );
    const edge = (side: 0 | 1): Markup[] =>
      pointsOf(({ mean, interval }) => interval?.[side] ?? mean);
    return markup`<polygon points="${edge(0)}${edge(1).reverse()}" fill="${colorOf(at)}" opacity="0.2"/>
<polyline points="${pointsOf(({ mean }) => mean)}" fill="none" stroke="${colorOf(at)}" stroke-width="2"/>\n`;
  });
  return frame(title, legend, tall + 30, [
    ticks(0, top, 1).map((tick) => [
      box(left, yOf(tick), span, 1, '#e1e5e9'),
      text(left - 6, yOf(tick) + 4, number(tick), 'end'),
    ]),
    parts,
    text(left, tall + 18, 'start of the game'),
    text(left + span, tall + 18, 'end', 'end'),
  ]);
}
