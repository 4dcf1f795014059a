import { createRandom, fullDeck } from 'standard-deck-rules';
import { presentationOf } from 'standard-deck-rules/define';
import { classics } from 'standard-deck-rules/games';
import { expect, it } from 'vitest';
import { pickWith, positionsOf } from '../ui/every-game';

it.each(classics)('gives each refusal of $id a key', (game) => {
  const pick = pickWith(createRandom(1));
  const types = Object.entries(presentationOf(game).actions);
  const reasons = new Set();
  for (const { view } of positionsOf(game)) {
    const card = () => pick([...view.hand, pick(fullDeck)]);
    const makers = { card, cards: () => [card()], number: () => pick([1, 25, 1e9]) };
    for (const [type, fields] of types) {
      const values = Object.entries(fields).map(([name, kind]) => [
        name,
        makers[kind]?.() ?? pick(kind),
      ]);
      const action = { type, player: view.viewer, ...Object.fromEntries(values) };
      const refusal = game.whyIllegal(view, action);
      if (refusal) reasons.add(refusal.details.reason ?? `no key for "${refusal.message}"`);
    }
  }
  expect(reasons.size).toBeGreaterThan(0);
  expect([...reasons].filter((reason) => !/^[a-z\d-]+$/.test(reason))).toEqual([]);
});
