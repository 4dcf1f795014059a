import { expect, it } from 'vitest';
import { printable } from '../../src/text';

it.each([
  ['Zoé plays 7♥ 🂡', 'Zoé plays 7♥ 🂡'],
  ['\u001b[2J\n\u202e', '\\u001b[2J\\u000a\\u202e'],
  ['\ud83c', '\\ud83c'],
  ['\u{e0001}', '\\udb40\\udc01'],
])('spells out what could drive a terminal (%#)', (text, shown) => {
  expect(printable(text)).toBe(shown);
});

it('refuses what is not text', () => {
  expect(() => printable(7)).toThrow(expect.objectContaining({ code: 'invalid-options' }));
});
