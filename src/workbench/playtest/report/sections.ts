import { capital } from '../../common/text';
import type { Estimate } from '../figures/statistics';
import type { Figures, Side } from '../figures/tally';
import type { Results } from '../playtest';
import { courses, histograms, rateBars, stackedBars } from './charts';
import { botName } from './findings';
import { type Content, type Markup, markup } from './markup';
import { type Format, number, percent, range, type Shift, shiftOf } from './numbers';

type Row = readonly [name: string, ...cells: Content[]];

const table = (head: readonly string[], rows: readonly Row[]): Markup =>
  markup`<div class="wide"><table>
<thead><tr>${head.map((name) => markup`<th scope="col">${name}</th>`)}</tr></thead>
<tbody>${rows.map(([name, ...cells]) => markup`<tr><th scope="row">${name}</th>${cells.map((cell) => markup`<td>${cell}</td>`)}</tr>\n`)}</tbody>
</table></div>`;

const cell = (estimate: Estimate | null | undefined, format: Format): Content =>
  estimate ? markup`${format(estimate.mean)} <small>(${range(estimate, format)})</small>` : '–';

const shiftCell = (shift: Shift): Content =>
  markup`${shift.difference} <small>(${shift.range})</small>`;

const verdict = (isReal: boolean): Content =>
  isReal ? markup`<strong>more than luck</strong>` : 'may be luck';

/** A column for each variant. */
const sideBySide = (
  variants: readonly Figures[],
  rows: readonly (readonly [name: string, read: (figures: Figures) => Content])[],
): Markup =>
  table(
    ['Measure', ...variants.map(({ label }) => label)],
    rows.map(([name, read]) => [name, ...variants.map(read)]),
  );

const namesIn = (variants: readonly Figures[], read: (each: Figures) => string[]): string[] => [
  ...new Set(variants.flatMap(read)),
];

const legendOf = (variants: readonly Figures[]): string[] =>
  variants.length > 1 ? variants.map(({ label }) => label) : [];

/** Each side that any variant has, and how to find it in one. Two may have one label. */
function sidesIn(variants: readonly Figures[]): [string, (each: Figures) => Side | undefined][] {
  const all = variants.flatMap(({ sides }) => sides);
  return [...new Map(all.map(({ players, name }) => [players.join(), name]))].map(([key, name]) => [
    name,
    ({ sides }) => sides.find(({ players }) => players.join() === key),
  ]);
}

export function changesSection({ comparisons, games }: Results): Content {
  if (comparisons.length === 0) return '';
  const tables = comparisons.map(({ from, to, changes }) =>
    table(
      ['Measure', from, to, 'Difference', 'Verdict'],
      changes.map((change) => {
        const shift = shiftOf(change.values, change, change.isRate);
        const { measure, deals } = change;
        return [
          deals < games
            ? `${measure}, on the ${number(deals)} of ${number(games)} deals with scores in both`
            : measure,
          ...shift.values,
          shiftCell(shift),
          change.interval?.every((bound) => bound === 0) ? 'the same' : verdict(change.isReal),
        ];
      }),
    ),
  );
  return markup`<h2>What did the change do?</h2>
<p>The variants were played on the same deals, and are compared deal by deal. Rates differ in percentage points.</p>
${tables}`;
}

export function fairnessSection({ variants }: Results): Content {
  const sides = sidesIn(variants);
  const isShared = variants.some(({ sharedWin }) => sharedWin.count > 0);
  const chart = rateBars('Who wins', legendOf(variants), [
    ...sides.map(([label, find]) => ({ label, rates: variants.map((each) => find(each)?.wins) })),
    { label: 'Nobody', rates: variants.map(({ noWinner }) => noWinner) },
  ]);
  const winsOf = (side: Side | undefined): Content => [
    cell(side?.wins, percent),
    side?.edge ? markup` <strong>${side.edge}</strong>` : '',
  ];
  const figures = sideBySide(variants, [
    ...sides.map(
      ([name, find]) => [`${name} wins`, (each: Figures) => winsOf(find(each))] as const,
    ),
    ['Nobody wins', ({ noWinner }) => cell(noWinner, percent)],
    ...(isShared
      ? [
          ['The win is shared', (each: Figures) => cell(each.sharedWin, percent)] as const,
          ...sides.map(
            ([name, find]) =>
              [
                `${name}: part of the prize`,
                (each: Figures) => cell(find(each)?.prize, percent),
              ] as const,
          ),
        ]
      : []),
  ]);
  const note = isShared
    ? markup`<p>A shared win counts as a win for each winner. They split its prize evenly.</p>`
    : '';
  return markup`<h2>Is it fair?</h2>${chart}${figures}${note}`;
}

export function courseSection({ variants, name, games }: Results): Content {
  const endings = namesIn(variants, (each) => each.endings.map(({ ending }) => ending));
  const shareOf = (each: Figures, wanted: string): Estimate | undefined =>
    each.endings.find(({ ending }) => ending === wanted);
  const scored = variants.flatMap(({ label, scores }) => (scores ? { label, ...scores } : []));
  const hasRounds = variants.some(({ rounds }) => rounds.mean > 0);
  return [
    markup`<h2>How does it go?</h2>`,
    stackedBars(
      `How ${name} ends`,
      endings,
      variants.map((each) => ({
        label: each.label,
        shares: endings.map((ending) => shareOf(each, ending)?.mean ?? 0),
      })),
    ),
    sideBySide(variants, [
      ...endings.map(
        (ending) =>
          [`Ends in "${ending}"`, (each: Figures) => cell(shareOf(each, ending), percent)] as const,
      ),
      ['Actions in a game', ({ length }) => cell(length, number)],
      ...(hasRounds ? [['Rounds', (each: Figures) => cell(each.rounds, number)] as const] : []),
      ['Moves on offer', ({ choices }) => cell(choices, number)],
      ['Actions with no choice', ({ forced }) => cell(forced, percent)],
      ...(scored.length > 0 && variants.some(({ scoredGames }) => scoredGames < games)
        ? [
            [
              'Games with scores, on which the points rest',
              (each: Figures) => `${number(each.scoredGames)} of ${number(games)}`,
            ] as const,
          ]
        : []),
      ...(scored.length > 0 ? sidesIn(variants) : []).map(
        ([side, find]) =>
          [`Points for ${side}`, (each: Figures) => cell(find(each)?.score, number)] as const,
      ),
    ]),
    histograms(
      `How long ${name} lasts`,
      'actions in the game',
      variants.map(({ label, length }) => ({ label, bars: length.bars })),
    ),
    scored.length > 0 ? histograms('Final scores', 'points', scored) : '',
    courses(
      'Moves on offer through a game',
      legendOf(variants),
      variants.map(({ choices }) => choices.stages),
    ),
  ];
}

export function skillSection({ skill, variants }: Results): Content {
  const rows = skill
    .filter(({ deals }) => deals > 0)
    .map(({ variant, bot, over, deals, unit, values, gain }): Row => [
      `${capital(botName(bot))} over ${botName(over)}${variants.length > 1 ? `, with ${variant}` : ''}`,
      number(deals),
      unit === 'wins' ? 'percentage points of wins' : unit,
      shiftCell(shiftOf(values, gain, unit === 'wins')),
      verdict(gain.isReal),
    ]);
  const body =
    rows.length === 0
      ? markup`<p>It was not measured.</p>`
      : markup`<p>Each deal is played twice: by the weaker bot alone, and with the stronger one taking a side, each side in turn. Points are the lead over the rivals' mean. Search has a small budget, so it thinks less here than at the table.</p>
${table(['Contest', 'Deals', 'In', 'Gain', 'Verdict'], rows)}`;
  return markup`<h2>Does skill matter?</h2>${body}`;
}

export function deadSection({ variants }: Results): Content {
  const types = namesIn(variants, ({ actions }) => actions.map(({ type }) => type));
  const useOf = ({ actions }: Figures, wanted: string): Content => {
    const use = actions.find(({ type }) => type === wanted);
    if (!use) return '–';
    if (use.offered === 0) return markup`<strong>never offered</strong>`;
    const chosen =
      use.chosen === 0 ? markup`<strong>never chosen</strong>` : percent(use.chosen / use.offered);
    return markup`${chosen} <small>(of ${number(use.offered)} turns)</small>`;
  };
  const uses = sideBySide(variants, [
    ...types.map((type) => [`"${type}"`, (each: Figures) => useOf(each, type)] as const),
    [
      'Endings never reached',
      ({ endings }) =>
        endings.flatMap(({ ending, count }) => (count === 0 ? ending : [])).join(', ') || 'none',
    ],
  ]);
  return markup`<h2>Is anything dead?</h2>
<p>How often each type of action was chosen when it was on offer. One that these bots never choose may still tempt a person.</p>
${uses}`;
}

export function oddSection({ variants }: Results): Content {
  const lists = variants.map(({ label, oddGames }) => [
    variants.length > 1 ? markup`<h3>${label}</h3>` : '',
    markup`<dl>${oddGames.map(({ what, replay }) => markup`<dt>${what}</dt><dd><code>${replay}</code></dd>\n`)}</dl>`,
  ]);
  return markup`<h2>Odd games</h2>
<p>Each command prints its game move by move, and writes a save that <code>play</code> and <code>table</code> open.</p>
${lists}`;
}
