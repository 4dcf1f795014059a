// Two kinds of SVG chart. The colours stay apart for colour-blind readers, and the background is
// solid, so that they read on a dark page too.
const colors = ['#0072b2', '#56b4e9', '#e69f00', '#b84a00'];
const width = 720;

const text = (x, y, words, extra = '') => `<text x="${x}" y="${y}" ${extra}>${words}</text>`;
const box = (x, y, w, h, fill) =>
  `<rect x="${x.toFixed(1)}" y="${y.toFixed(1)}" width="${w.toFixed(1)}" height="${h.toFixed(1)}" fill="${fill}"/>`;

function frame(title, height, legend, parts) {
  const keys = legend.map(
    (name, at) => box(20 + 170 * at, 44, 12, 12, colors[at]) + text(38 + 170 * at, 55, name),
  );
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" font-family="system-ui, sans-serif" font-size="13" fill="#222">`,
    `<title>${title}</title>`,
    box(0, 0, width, height, '#fff'),
    text(20, 28, title, 'font-size="16" font-weight="600"'),
    ...keys,
    ...parts,
    '</svg>\n',
  ].join('\n');
}

/** A bar for each row, split into `shares` of the whole, one for each name in the legend. */
export function stackedBars(title, legend, rows) {
  const [left, span] = [230, 470];
  const parts = rows.flatMap(({ label, shares }, row) => {
    const y = 72 + 28 * row;
    let x = left;
    const pieces = shares.map((share, at) => {
      const ink = at === 0 || at === 3 ? '#fff' : '#222';
      const figure = text(
        (x + (share * span) / 2).toFixed(1),
        y + 16,
        `${Math.round(100 * share)}%`,
        `text-anchor="middle" fill="${ink}"`,
      );
      const piece = box(x, y, share * span, 22, colors[at]) + (share > 0.06 ? figure : '');
      x += share * span;
      return piece;
    });
    return [text(left - 10, y + 16, label, 'text-anchor="end"'), ...pieces];
  });
  return frame(title, 84 + 28 * rows.length, legend, parts);
}

/** One histogram under another, on the same axes: `shares[n]` of the games took `n` actions. */
export function histograms(title, longest, rows) {
  const [left, span, tall] = [50, 650, 70];
  const step = span / (longest + 1);
  const top = Math.max(...rows.flatMap(({ shares }) => shares));
  const baseOf = (row) => 66 + tall + (tall + 34) * row;
  const parts = rows.flatMap(({ label, shares }, row) => [
    text(left, baseOf(row) - tall - 8, label, 'font-weight="600"'),
    text(
      left - 6,
      baseOf(row) - tall + 10,
      `${Math.round(100 * top)}%`,
      'text-anchor="end" font-size="11"',
    ),
    text(left - 6, baseOf(row), '0', 'text-anchor="end" font-size="11"'),
    box(left, baseOf(row) - tall, span, tall, '#f3f5f7'),
    ...shares.flatMap((share, actions) => {
      const height = (tall * share) / top;
      return share > 0
        ? [box(left + step * actions + 1, baseOf(row) - height, step - 2, height, colors[0])]
        : [];
    }),
  ]);
  const bottom = baseOf(rows.length - 1);
  for (let actions = 0; actions <= longest; actions += longest > 20 ? 10 : 2) {
    parts.push(
      text(
        (left + step * (actions + 0.5)).toFixed(1),
        bottom + 18,
        actions,
        'text-anchor="middle"',
      ),
    );
  }
  parts.push(text(left + span / 2, bottom + 38, 'actions in the game', 'text-anchor="middle"'));
  return frame(title, bottom + 50, [], parts);
}
