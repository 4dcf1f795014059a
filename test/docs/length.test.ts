import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

const rulesPages = ['crisis-in-4d.md', 'space-station-escape.md'];

// Detail that does not fit belongs in the doc comment of the function or type that it describes.
it('keeps the manual, less the rules of the games, to 15,000 words as `wc -w` counts them', () => {
  const guides = readdirSync('docs').filter(
    (file) => file.endsWith('.md') && !rulesPages.includes(file),
  );
  const pages = ['README.md', ...guides.map((file) => `docs/${file}`)];
  const words = pages.flatMap((page) => readFileSync(page, 'utf8').match(/\S+/g));
  expect(guides).toContain('defining.md');
  expect(words.length).toBeLessThanOrEqual(15_000);
});
