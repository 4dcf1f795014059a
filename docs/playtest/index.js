// `npm run playtest`: runs the `playtest` command on our two games, and rewrites the marked tables in
// docs/playtest.md, and its charts.
import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { format } from 'prettier';
import { heuristicBot, randomBot } from '../../dist/bots.js';
import { crisisIn4D, spaceStationEscape } from '../../dist/index.js';
import { cooperativeWinners, earlyWins } from './crisis-studies.js';

const docs = new URL('../', import.meta.url);
const cli = fileURLToPath(new URL('../../dist/workbench/cli.js', import.meta.url));
const seed = 'playtest';
const gamesAmong = { random: 40_000, heuristic: 20_000, expert: 10_000 };
const [sharingGames, earlyGames] = [4000, 100_000];

const percent = (rate) => `${(100 * rate).toFixed(1)}%`;
const whole = (count) => count.toLocaleString('en');
const table = (head, rows) =>
  [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

/** The command's JSON, with its report, and a row for each variant. */
async function playtest({ id }, bots, rule, games = gamesAmong[bots]) {
  console.error(`${id}, ${bots}, ${rule ?? 'default'}`);
  const folder = mkdtempSync(join(tmpdir(), 'playtest-'));
  try {
    const out = join(folder, 'report.html');
    const flags = Object.entries({ bots, seed, games, out, ...(rule && { compare: rule }) });
    const args = [
      id,
      '--json',
      '--no-skill',
      ...flags.map(([name, value]) => `--${name}=${value}`),
    ];
    const { stdout } = await promisify(execFile)(process.execPath, [cli, 'playtest', ...args]);
    const { variants, comparisons } = JSON.parse(stdout);
    const rows = variants.map((each, at) => ({
      ...each,
      name: at ? `${bots}, \`${rule}\`` : bots,
    }));
    return { rule, rows, changes: comparisons[0]?.changes, report: readFileSync(out, 'utf8') };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const endingsTable = (rows) =>
  table(
    ['Bots', ...rows[0].endings.map(({ ending }) => `\`${ending}\``), 'Actions'],
    rows.map(({ name, endings, length }) => [
      name,
      ...endings.map(({ mean }) => percent(mean)),
      length.mean.toFixed(1),
    ]),
  );

const seatsTable = (rows) =>
  table(
    ['Bots', ...rows[0].sides.map(({ name }) => name)],
    rows.map(({ name, sides }) => [name, ...sides.map(({ wins }) => percent(wins.mean))]),
  );

function chartsOf({ id, name }, { report }) {
  const titled = (title) =>
    `${report.match(/<svg[^]*?<\/svg>/g).find((svg) => svg.includes(`<title>${title}<`))}\n`;
  return {
    [`${id}-endings.svg`]: titled(`How ${name} ends`),
    [`${id}-length.svg`]: titled(`How long ${name} lasts`),
  };
}

function earlyWinsTable() {
  const odds = (wins) => `1 in ${(earlyGames / wins).toFixed(0)} (${whole(wins)})`;
  const rows = Object.entries({ random: randomBot, heuristic: heuristicBot }).map(([bot, make]) => [
    bot,
    ...Object.values(earlyWins(bot, make, seed, earlyGames)).map(odds),
  ]);
  return table(['Bots', 'First turn', 'First round'], rows);
}

async function sharingTable() {
  const rivals = [];
  for (const bots of ['heuristic', 'expert'])
    rivals.push(...(await playtest(crisisIn4D, bots, undefined, sharingGames)).rows);
  const friends = [undefined, ...Object.keys(crisisIn4D.defaultRules)]
    .filter((rule) => !rule || crisisIn4D.defaultRules[rule] === false)
    .map((rule) => ({
      name: rule ? `cooperator, \`${rule}\`` : 'cooperator',
      winningSides: cooperativeWinners(rule ? { [rule]: true } : {}, seed, sharingGames),
    }));
  return table(
    ['Bots', 'Three winners', 'Two', 'One', 'None'],
    [...rivals, ...friends].map(({ name, winningSides }) => [
      name,
      ...winningSides.toReversed().map(whole),
    ]),
  );
}

async function crisis() {
  const random = await playtest(crisisIn4D, 'random');
  const quick = await playtest(crisisIn4D, 'heuristic', 'quickActionDraw');
  const free = await playtest(crisisIn4D, 'heuristic', 'freeDiscards');
  const expert = await playtest(crisisIn4D, 'expert', 'daysPass');
  for (const { rule, changes } of [quick, free, expert]) {
    const real = changes.filter(({ isReal }) => isReal).map(({ measure }) => measure);
    console.log(`${rule} changes, by more than luck: ${real.join('; ') || 'nothing'}`);
  }
  return {
    'crisis-endings': endingsTable([...random.rows, ...quick.rows, free.rows[1], ...expert.rows]),
    'crisis-seats': seatsTable([quick.rows[0], expert.rows[0]]),
    sharing: await sharingTable(),
    'early-wins': earlyWinsTable(),
    ...chartsOf(crisisIn4D, expert),
  };
}

async function escape() {
  const heuristic = await playtest(spaceStationEscape, 'heuristic', 'refillHands');
  const expert = await playtest(spaceStationEscape, 'expert', 'refillHands');
  return {
    'escape-endings': endingsTable([...heuristic.rows, ...expert.rows]),
    'escape-seats': seatsTable(expert.rows),
    ...chartsOf(spaceStationEscape, expert),
  };
}

const made = { ...(await crisis()), ...(await escape()) };
let page = readFileSync(new URL('playtest.md', docs), 'utf8');
for (const [name, content] of Object.entries(made)) {
  const marked = new RegExp(`(?<=<!-- ${name} -->)[^]*?(?=<!-- end -->)`);
  if (name.endsWith('.svg')) writeFileSync(new URL(`images/${name}`, docs), content);
  else if (marked.test(page)) page = page.replace(marked, `\n\n${content}\n\n`);
  else throw new Error(`docs/playtest.md has no place marked <!-- ${name} -->`);
}
writeFileSync(new URL('playtest.md', docs), await format(page, { parser: 'markdown' }));
console.log('Wrote docs/playtest.md and its charts. Check that its prose still holds.');
