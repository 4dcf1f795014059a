import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The headless shell comes first: it opens a page in under half the time. */
const names = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];

/** The browser that CHROMIUM names, or else the first of those that the PATH has. */
function findChromium() {
  const folders = process.env.PATH.split(delimiter);
  const path =
    process.env.CHROMIUM ??
    names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  assert.ok(path, 'Install Chromium, or set CHROMIUM to its path.');
  return path;
}

/** How every check starts Chromium. */
export const launchOptions = () => ({
  executablePath: findChromium(),
  args: ['--disable-quic', '--disable-gpu', '--disable-background-networking'],
});
