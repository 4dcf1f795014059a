// The command's own speed, as an author meets it.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { tsImport } from 'tsx/esm/api';
import { milliseconds, spread } from './figures.js';

const cli = fileURLToPath(new URL('../../dist/workbench/cli.js', import.meta.url));
const reportPeak = `data:text/javascript,process.on('exit', () => console.log(process.resourceUsage().maxRSS))`;

async function inScratch(work) {
  const cwd = mkdtempSync(join(tmpdir(), 'workbench-'));
  const run = (line, ...flags) =>
    execFileSync(process.execPath, [...flags, cli, ...line.split(' ')], { cwd, stdio: 'pipe' });
  try {
    await work(run, cwd);
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

export const workbench = () =>
  inScratch(async (run, cwd) => {
    const { launchOptions } = await tsImport('../support/chromium.ts', import.meta.url);
    const { startTable } = await tsImport('../workbench/table/command.ts', import.meta.url);
    const helps = Array.from({ length: 9 }, () => milliseconds(() => run('--help')));
    console.log(`\n--help: ${spread(helps, 0)} ms`);

    run('new draft --from escape');
    const file = join(cwd, 'draft/game.ts');
    const [starts, reloads] = [[], []];
    let table;
    while (starts.length < 5) {
      await table?.stop();
      const began = performance.now();
      table = await startTable([file]);
      starts.push(performance.now() - began);
    }
    console.log(`table, until it serves: ${spread(starts, 0)} ms`);

    const browser = await chromium.launch(launchOptions());
    const page = await browser.newPage();
    await page.goto(table.url);
    await page.locator('.play').waitFor();
    for (const source = readFileSync(file, 'utf8'); reloads.length < 7;) {
      const [name, began] = [`Draft ${reloads.length}`, performance.now()];
      writeFileSync(file, source.replace("name: 'Draft'", `name: '${name}'`));
      await page.waitForFunction(`document.querySelector('h1')?.textContent === '${name}'`);
      reloads.push(performance.now() - began);
    }
    console.log(`From a save to the new rules on the table: ${spread(reloads, 0)} ms`);
    await Promise.all([browser.close(), table.stop()]);
  });

export const playtestScale = () =>
  inScratch((run) => {
    console.log('\nplaytest of Crisis, without the contests of skill');
    // prettier-ignore
    for (const [games, threads] of [[10_000, 2], [100_000, 2], [100_000, 1]]) {
      const line = `playtest crisis --no-skill --games ${games} --threads ${threads}`;
      let printed;
      const time = milliseconds(() => (printed = run(line, '--import', reportPeak)));
      const peak = String(printed).trim().split('\n').at(-1) / 1024;
      console.log(`${games} games on ${threads}: ${(time / 1000).toFixed(1)} s, ${peak.toFixed(0)} MB`);
    }
  });
