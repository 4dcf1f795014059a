// Opens every page of the built manual on a phone. Run `npm run docs` first.
import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { launchOptions } from '../support/chromium';

const site = 'docs/site';
const width = 360;
/** A new tab is slow to open, but one that visits every page grows to gigabytes. */
const pagesPerTab = 40;
const pages = readdirSync(site, { recursive: true }).filter((file) => file.endsWith('.html'));
const rulesFor = {
  'Crisis in 4D': /\.(crisisIn4D|Crisis\w+)\.html$/,
  'Space Station Escape': /\.(spaceStationEscape|explainEscape|Escape\w+)\.html$/,
};

/** Runs in the page. */
function measure() {
  // TypeDoc hides a page for its first half second.
  document.body.style.removeProperty('display');
  const content = document.querySelector('.col-content');
  if (!content.checkVisibility()) throw new Error(`${location.href} shows no content`);
  const anchors = [...content.querySelectorAll('a[href]')];
  return {
    scrollWidth: document.documentElement.scrollWidth,
    links: anchors.map(({ href, textContent }) => ({ href, text: textContent })),
  };
}

const browser = await chromium.launch(launchOptions());
const faults = [];
let gamePages = 0;
try {
  const phone = await browser.newContext({ viewport: { width, height: 640 } });
  // The search index is large, and changes nothing that is checked.
  await phone.route('**/assets/search.js', (route) => route.fulfill({ body: '' }));
  let page;
  for (const [index, file] of pages.entries()) {
    if (index % pagesPerTab === 0) {
      console.log(`Checked ${index} of ${pages.length} pages.`);
      await page?.close();
      page = await phone.newPage();
    }
    await page.goto(pathToFileURL(`${site}/${file}`).href);
    const { scrollWidth, links } = await page.evaluate(measure);
    if (scrollWidth > width) faults.push(`${file} is wider than a phone`);
    for (const { href } of links.filter(({ href }) => href.startsWith('file:'))) {
      const target = fileURLToPath(href);
      if (!target.endsWith('.html') || !existsSync(target)) faults.push(`${file} links to ${href}`);
    }
    const [game] = Object.entries(rulesFor).find(([, names]) => names.test(file)) ?? [];
    if (!game) continue;
    gamePages++;
    for (const wanted of [`The rules of ${game}`, 'how to build an interface']) {
      if (!links.some(({ text }) => text === wanted)) faults.push(`${file} lacks "${wanted}"`);
    }
  }
} finally {
  await browser.close();
}
assert.deepEqual(faults, []);
assert.ok(gamePages > 20);
console.log(`All ${pages.length} pages of the manual fit a phone, and link only to pages.`);
