import { describe, expect, it } from 'vitest';
import { crisisIn4D, parseView, spaceStationEscape, variantOf } from '../../src';
import { sandbox } from '../support/definitions';
import { codeOf, errorOf, objectsIn, viaJson } from '../support/helpers';
import { playTable, someOf, tables, viewersOf } from './tables';

describe.each(tables)('parseView in $name', (table) => {
  const { game, rules } = table;
  const state = game.setup({ seed: 1, rules });
  const first = game.view(state, game.activePlayers(state)[0]);

  it('gives a frozen equal, and leaves its argument alone', () => {
    for (const match of someOf(playTable(table), 3)) {
      for (const viewer of viewersOf(game)) {
        const text = JSON.stringify(game.view(match.state, viewer));
        const sent = JSON.parse(text);
        const view = parseView(game, sent);
        expect([JSON.stringify(view), JSON.stringify(sent)]).toEqual([text, text]);
        expect(objectsIn(view).every(Object.isFrozen)).toBe(true);
        expect(objectsIn(sent).some(Object.isFrozen)).toBe(false);
      }
    }
  });

  it('keeps a narrowed list of moves', () => {
    const legalMoves = first.legalMoves.slice(-1);
    const view = parseView(game, viaJson({ ...first, legalMoves }));
    expect(view).toEqual({ ...first, legalMoves });
    expect(parseView(game, view)).toEqual(view);
    expect(game.preview(view, legalMoves[0])).toEqual(game.preview(first, legalMoves[0]));
  });

  it('refuses what is no view', () => {
    const changes = [
      { viewer: 'nobody' },
      { hand: ['1X'] },
      // Escape works this field out afresh.
      ...(game === spaceStationEscape ? [] : [{ activePlayers: [7] }]),
      { legalMoves: [{}] },
    ];
    const unreadable = Object.defineProperty({ ...first }, 'hand', {
      enumerable: true,
      get: () => null.hand,
    });
    const values = [
      null,
      '{}',
      [],
      state,
      unreadable,
      ...changes.map((change) => ({ ...first, ...change })),
    ];
    expect(values.map((value) => codeOf(() => parseView(game, value)))).toEqual(
      values.map(() => 'invalid-state'),
    );
  });
});

it.each([(game) => game, (game) => variantOf(game, { id: 'same', moves: (_, moves) => moves })])(
  'validates once, narrowed or not (%#)',
  (change) => {
    let reads = 0;
    const game = change(sandbox(undefined, { activePlayers: () => (reads++, ['ann']) }));
    const own = game.view(game.setup({ seed: 1 }), 'ann');
    const readsFor = (view) => {
      // A view's first question also builds its stand-in.
      game.whyIllegal(view, null);
      reads = 0;
      game.whyIllegal(view, null);
      game.describeAction(view, own.legalMoves[0]);
      return reads;
    };
    const narrowed = { ...own, legalMoves: own.legalMoves.slice(1) };
    expect(readsFor(viaJson(own))).toBeGreaterThan(readsFor(own));
    for (const sent of [own, narrowed])
      expect(readsFor(parseView(game, viaJson(sent)))).toBe(readsFor(own));
  },
);

describe('a built-in view', () => {
  const view = crisisIn4D.view(crisisIn4D.setup({ seed: 1 }), 'jack');

  it('comes back as it is, and gets its moves if it was sent without them', () => {
    expect(parseView(crisisIn4D, view)).toBe(view);
    expect(parseView(crisisIn4D, viaJson({ ...view, legalMoves: undefined }))).toEqual(view);
  });

  it('is refused with an illegal move, wrong counts, or by another game', () => {
    const legalMoves = [{ type: 'pass', player: 'jack' }];
    expect(errorOf(() => parseView(crisisIn4D, { ...view, legalMoves })).message).toContain(
      'view.legalMoves.0',
    );
    expect(codeOf(() => parseView(crisisIn4D, { ...view, stackSize: 3 }))).toBe('invalid-state');
    expect(codeOf(() => parseView(spaceStationEscape, view))).toBe('invalid-state');
    expect(codeOf(() => parseView(view, view))).toBe('invalid-options');
  });
});
