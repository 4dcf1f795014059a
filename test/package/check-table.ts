// Runs its arguments, a command that serves the table for a copy of Escape in ./game.ts. It plays
// that game to its end in Chromium, and then changes the file.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { chromium } from 'playwright-core';
import { launchOptions } from '../support/chromium';

async function addressFrom(output) {
  for await (const line of createInterface(output)) {
    const [address] = /http:\/\/(localhost|127\.0\.0\.1):\d+\S*/.exec(line) ?? [];
    if (address) return address;
  }
  assert.fail('The table printed no address.');
}

async function playToEnd(page) {
  const move = page.getByRole('group', { name: 'Moves' }).getByRole('button').first();
  const result = page.getByRole('region', { name: 'Result' });
  for (let presses = 0; presses < 20; presses++) {
    await move.or(result).first().waitFor();
    if (await result.isVisible()) return presses;
    // The table takes a quick second press for a double-click.
    await page.locator('html:not([data-guard])').waitFor();
    await move.click();
    await page.locator('html:not([data-guard])').waitFor();
  }
  assert.fail('The game did not end.');
}

const [command, ...args] = process.argv.slice(2);
const browser = await chromium.launch(launchOptions());
// In a process group of its own, so that the server ends with npx.
const table = spawn(command, args, { detached: true, stdio: ['ignore', 'pipe', 'inherit'] });
try {
  const address = await addressFrom(table.stdout);
  table.stdout.resume();
  const page = await browser.newPage({ reducedMotion: 'reduce' });
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  await page.goto(address);
  // Nobody can lose before the second round.
  assert.ok((await playToEnd(page)) >= 2);

  writeFileSync('game.ts', readFileSync('game.ts', 'utf8').replace("'My game'", "'Saved anew'"));
  await page.getByText('Saved anew').filter({ visible: true }).first().waitFor();
  assert.deepEqual(errors, []);
  console.log('Played a game at the table, which reloaded on a save.');
} finally {
  await browser.close();
  if (table.exitCode === null) process.kill(-table.pid);
}
