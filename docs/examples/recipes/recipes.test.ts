import { configureStore } from '@reduxjs/toolkit';
import { crisisIn4D, fullDeck, games, loadMatch, saveMatch, startMatch } from 'standard-deck-rules';
import { playMatch, randomBot, simulate } from 'standard-deck-rules/bots';
import { describe, expect, it } from 'vitest';
import { monteCarloBot } from './bot';
import { table } from './redux';
import { catchUp, createRoom, submit } from './server';

it('the Redux slice keeps a refusal, and plays a game as the reducer does', () => {
  const game = crisisIn4D;
  const { dispatch, getState } = configureStore({ reducer: { table: table.reducer } });
  const view = () => table.selectors.selectView(getState(), 'jack');
  dispatch(table.actions.dealt(game.setup({ seed: 1 })));
  const opening = view();

  dispatch(table.actions.acted({ type: 'pass', player: 'jack' }));
  expect(getState().table.refusal.code).toBe('cannot-pass');
  expect(view()).toBe(opening);

  const match = playMatch(game, { bots: randomBot(game), seed: 1 });
  for (const action of match.actions) dispatch(table.actions.acted(action));
  expect(getState().table).toEqual({ state: match.state, refusal: null });
});

function memoryStore() {
  const rooms = new Map();
  return {
    get: async (id) => rooms.get(id),
    replace: async (id, expected, next) =>
      rooms.get(id) === expected && Boolean(rooms.set(id, next)),
  };
}

describe('the server', () => {
  it.each(games)(
    'hosts $name to the end, and catches a client up on the same events',
    async (game) => {
      const store = memoryStore();
      await createRoom(store, 'a', game.id);
      const live = [];
      let { view } = await catchUp(store, 'a', 'spectator');
      while (!view.outcome) {
        const [seat] = view.activePlayers;
        const own = (await catchUp(store, 'a', seat)).view;
        const { updates } = await submit(store, 'a', seat, own.legalMoves.at(-1), own.actionCount);
        expect(updates[seat].view.viewer).toBe(seat);
        view = updates.spectator.view;
        live.push(updates.spectator.events);
      }
      expect(await catchUp(store, 'a', 'spectator', 2)).toEqual({
        view,
        events: live.slice(2).flat(),
      });
      expect(game.outcome(loadMatch(game, (await store.get('a')).save).state)).toEqual(
        view.outcome,
      );
    },
  );

  it("refuses garbage, another's action and a second room of one name, and stores nothing", async () => {
    const store = memoryStore();
    await createRoom(store, 'a', 'crisis-in-4d');
    const before = await store.get('a');
    const [action] = (await catchUp(store, 'a', 'jack')).view.legalMoves;
    expect((await submit(store, 'a', 'jack', 'hello', 0)).refusal.code).toBe('malformed-action');
    expect((await submit(store, 'a', 'queen', action, 0)).refusal.code).toBe('wrong-player');
    await expect(createRoom(store, 'a', 'crisis-in-4d')).rejects.toThrow('exists');
    expect(await store.get('a')).toBe(before);
  });

  it('counts two commitments that arrive together', async () => {
    const store = memoryStore();
    await createRoom(store, 'a', 'space-station-escape');
    const commit = (player) =>
      submit(store, 'a', player, { type: 'commit', player, round: 1, own: [], against: [] }, 0);
    await Promise.all([commit('agent'), commit('scientist')]);
    expect((await catchUp(store, 'a', 'spectator')).view.round).toBe(2);
  });

  it('does not count a pass that is resent in a later collapse', async () => {
    const store = memoryStore();
    const top = ['AH', 'AD'];
    const deck = [...top, ...fullDeck.filter((card) => !top.includes(card))];
    await store.replace('a', undefined, {
      gameId: crisisIn4D.id,
      save: saveMatch(crisisIn4D, startMatch(crisisIn4D, { deck })),
    });
    const script = [['jack', 'AH'], ['jack'], ['queen'], ['king'], ['queen', 'AD']];
    for (const [seen, [player, card]] of script.entries()) {
      await submit(store, 'a', player, { type: card ? 'play' : 'pass', player, card }, seen);
    }
    const { updates } = await submit(store, 'a', 'queen', { type: 'pass', player: 'queen' }, 2);
    expect(updates.queen.view).toMatchObject({ actionCount: 5, activePlayers: ['queen'] });
  });
});

describe('the Monte Carlo bot', { timeout: 60_000 }, () => {
  it.each(games)('plays $name to the end', (game) => {
    const match = playMatch(game, { bots: monteCarloBot(game, 5), seed: 1 });
    expect(game.outcome(match.state)).not.toBeNull();
  });

  it('wins Crisis more often than a random bot, which wins about 22%', () => {
    const random = randomBot(crisisIn4D);
    const bots = { jack: monteCarloBot(crisisIn4D, 20), queen: random, king: random };
    expect(
      simulate(crisisIn4D, { bots, count: 100, seed: 1 }).wins.jack.interval[0],
    ).toBeGreaterThan(0.3);
  });
});
