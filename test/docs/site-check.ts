// Opens the built manual on a laptop, and every page of it on a phone. Run `npm run docs` first.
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

async function openOn(page, file) {
  await page.goto(pathToFileURL(`${site}/${file}`).href);
  await page.evaluate(measure);
}

async function photograph(page, name) {
  const folder = process.env.SCREENSHOTS;
  if (folder) await page.screenshot({ path: `${folder}/manual-${name}.png` });
}

async function checkOpeningOfDefineGame(page) {
  await openOn(
    page,
    pages.find((file) => file.endsWith('.defineGame.html')),
  );
  await photograph(page, 'defineGame');
  const content = page.locator('.col-content');
  const topOf = async (locator) => (await locator.first().boundingBox()).y;
  const sentence = await topOf(content.getByText('Makes a whole'));
  const guide = await topOf(content.getByRole('link', { name: 'Make your own game' }));
  const example = await topOf(content.locator('pre'));
  const types = await topOf(content.locator('.tsd-signature'));
  assert.ok(sentence < guide && guide < example && example < types, 'The types must come last.');
  assert.ok(example < page.viewportSize().height - 200, 'The example must be on the first screen.');
}

async function checkSearch(page) {
  const results = page.locator('#tsd-search-results a');
  await page.locator('#tsd-search-trigger').click();
  // Each word is in both kinds of page, and the last two are in the names of examples too.
  for (const word of ['rateMove', 'endRound', 'euchre', 'redux']) {
    await page.locator('#tsd-search-input').fill('');
    await results.first().waitFor({ state: 'detached' });
    await page.locator('#tsd-search-input').fill(word);
    await results.first().waitFor();
    const links = await results.evaluateAll((anchors) => anchors.map(({ href }) => href));
    const kinds = links
      .filter((link) => link.includes('/documents/'))
      .map((link) =>
        link.includes('/documents/Examples.') && !link.endsWith('/Examples.html')
          ? 'source'
          : 'guide',
      );
    assert.match(kinds.join(' '), /^guide( guide)*( source)+$/, `A search for ${word}: ${links}`);
  }
  await photograph(page, 'search');
}

async function checkWidthOfCode(page) {
  for (const name of [/Make_your_own_game/, /Examples\..*hearts/, /\.defineGame\./]) {
    const file = pages.find((each) => name.test(each));
    await openOn(page, file);
    await photograph(page, file.replace(/\W/g, '-'));
    const hidden = await page
      .locator('.col-content pre')
      .first()
      .evaluate((listing) => {
        listing.querySelector('code').textContent = 'm'.repeat(100);
        return listing.scrollWidth - listing.clientWidth;
      });
    assert.equal(hidden, 0, `${file} cuts off a line of 100 columns.`);
  }
}

const browser = await chromium.launch(launchOptions());
const faults = [];
let gamePages = 0;
try {
  const laptop = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await checkOpeningOfDefineGame(laptop);
  await checkSearch(laptop);
  await checkWidthOfCode(laptop);
  await laptop.close();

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
