import { createRandom } from 'standard-deck-rules';
import { presentationOf } from 'standard-deck-rules/define';
import { nextChoices } from 'standard-deck-rules/ui';
import { describe, expect, it } from 'vitest';
import { everyGame, pickWith, positionsOf } from './every-game';

const offers = (choice = [], value) =>
  Array.isArray(choice) ? choice.includes(value) : choice.least <= value && value <= choice.most;

describe.each(everyGame)('nextChoices in $id', (game) => {
  const random = createRandom(1);
  const pick = pickWith(random);
  const shuffled = (list) =>
    list
      .map((each) => [random(), each])
      .sort(([a], [b]) => a - b)
      .map(([, each]) => each);
  const kinds = Object.values(
    presentationOf(game)?.actions ?? [{ own: 'cards', against: 'cards' }],
  );
  const isList = (name) => kinds.some((fields) => fields[name] === 'cards');
  const add = (partial, name, value) => ({
    ...partial,
    [name]: isList(name) ? [...(partial[name] ?? []), value] : value,
  });

  it('reaches each legal move, with its fields and cards in any order', () => {
    for (const { view } of positionsOf(game)) {
      for (const move of shuffled(view.legalMoves).slice(0, 12)) {
        const presses = Object.entries(move)
          .filter(([name]) => name !== 'player')
          .flatMap(([name, value]) => [value].flat().map((each) => [name, each]));
        let partial = {};
        for (const [name, value] of shuffled(presses)) {
          if (!offers(nextChoices(game, view, partial).choices[name], value))
            expect.fail(`${name} ${value} is not offered after ${JSON.stringify(partial)}`);
          partial = add(partial, name, value);
        }
        expect(game.actionKey(nextChoices(game, view, partial).action)).toBe(game.actionKey(move));
      }
    }
  });

  it('leads only to legal moves, and has no dead end', () => {
    for (const { state, view } of positionsOf(game)) {
      for (let walk = 0; walk < 5; walk++) {
        let partial = {};
        let next = nextChoices(game, view, partial);
        for (let press = 0; press < 12 && Object.keys(next.choices).length > 0; press++) {
          const [name, choice] = pick(Object.entries(next.choices));
          const { least, most } = choice;
          const inside = least + Math.floor(random() * (most - least));
          partial = add(
            partial,
            name,
            pick(Array.isArray(choice) ? choice : [least, inside, most]),
          );
          next = nextChoices(game, view, partial);
          if (next.action) expect(game.whyIllegal(state, next.action)).toBe(null);
        }
        expect(next.action, JSON.stringify(partial)).not.toBe(null);
      }
    }
  });

  it('spells a mix of two moves exactly when the game accepts it', () => {
    for (const { state, view } of positionsOf(game)) {
      for (let mix = 0; mix < 5; mix++) {
        const other = pick(pick(positionsOf(game)).view.legalMoves);
        const own = pick(view.legalMoves.filter(({ type }) => type === other.type)) ?? other;
        const name = pick(Object.keys(other));
        const action = { ...own, [name]: other[name], player: view.viewer };
        const isLegal = game.whyIllegal(state, action) === null;
        expect(nextChoices(game, view, action).action !== null, JSON.stringify(action)).toBe(
          isLegal,
        );
      }
    }
  });
});
