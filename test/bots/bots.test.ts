import { describe, expect, it } from 'vitest';
import { createRandom, crisisIn4D, rankOf, spaceStationEscape } from '../../src';
import {
  createSimulator,
  heuristicBot,
  playMatch,
  randomBot,
  searchBot,
  simulate,
} from '../../src/bots';
import * as crisis from '../games/crisis-in-4d/scenario';
import * as escape from '../games/space-station-escape/scenario';
import { chiSquare, codeOf, fairLimit, pick, shuffle, tally, viaJson } from '../support/helpers';
import { kits } from '../support/kits';
import { forAnyGame, playGame } from '../support/play';

const quickSearch = (game) => searchBot(game, { iterations: 100 });

/** Every move that the heuristic may pick. */
const favouritesIn = (game, view) =>
  view.legalMoves.map((_, at, all) => heuristicBot(game)(view, () => (at + 0.5) / all.length));

describe.each(kits)('$game.name', (kit) => {
  const { game } = kit;
  const opening = game.view(game.setup({ seed: 2 }), game.players[0]);

  describe.each([randomBot, heuristicBot, quickSearch])('%o', (makeBot) => {
    const bot = makeBot(game);

    it('makes a legal move, the same for the same view and stream', () => {
      forAnyGame(kit, 30, ({ states, random, seed }) => {
        const state = pick(states.slice(0, -1), random);
        const view = game.view(state, pick(game.activePlayers(state), random));
        const action = bot(view, createRandom(seed));
        expect(view.legalMoves).toContainEqual(action);
        expect(bot(viaJson(view), createRandom(seed))).toEqual(action);
      });
    });

    it('picks from the list that it is given, from JSON too', () => {
      forAnyGame(kit, 20, ({ states, random }) => {
        const state = pick(states.slice(0, -1), random);
        const view = game.view(state, pick(game.activePlayers(state), random));
        const legalMoves = shuffle(view.legalMoves, random).slice(0, pick([1, 2, 3], random));
        expect(legalMoves).toContain(bot({ ...view, legalMoves }, random));
        expect(legalMoves).toContainEqual(bot(viaJson({ ...view, legalMoves }), random));
      });
    });

    it('takes a view with no list for all its moves, and refuses a list that it cannot serve', () => {
      const ask = (legalMoves) => bot({ ...opening, legalMoves }, createRandom(1));
      expect(ask(undefined)).toEqual(bot(opening, createRandom(1)));
      expect(codeOf(() => ask([]))).toBe('not-your-turn');
      const foreign = { ...opening.legalMoves[0], player: game.players[1] };
      for (const bad of ['all', [null], [foreign], Array(2 ** 31)]) {
        expect(codeOf(() => ask(bad))).toBe('invalid-state');
      }
    });

    it('says why it has no move, and refuses bad input', () => {
      const { states, actions } = playGame(kit, {}, 'random', 1);
      const ask = (view) => codeOf(() => bot(view, Math.random));
      expect(ask(game.view(states.at(-1), game.players[0]))).toBe('game-over');
      expect(ask(game.view(states[1], actions[0].player))).toBe('not-your-turn');
      expect(ask(game.view(states[0], 'spectator'))).toBe('not-your-turn');
      expect(ask(states[0])).toBe('invalid-state');
      expect(codeOf(() => bot(opening))).toBe('invalid-options');
      expect(codeOf(() => makeBot(undefined))).toBe('invalid-options');
    });
  });

  it('randomBot picks uniformly', () => {
    const [bot, random] = [randomBot(game), createRandom(1)];
    const picks = tally(Array.from({ length: 4000 }, () => bot(opening, random)));
    expect(picks.size).toBe(opening.legalMoves.length);
    expect(chiSquare([...picks.values()])).toBeLessThan(fairLimit(picks.size));
  });

  it('a simulated player reacts to no hidden card or pending commitment', () => {
    const bot = heuristicBot(game);
    forAnyGame(kit, 30, ({ states, random }) => {
      for (const state of states.slice(0, -1)) {
        const player = pick(game.activePlayers(state), random);
        const draw = random();
        const fromView = bot(game.view(state, player), () => draw);
        for (const world of [state, kit.rearrange(state, player, random)]) {
          expect(createSimulator(game, world).heuristicMove(player, () => draw)).toEqual(fromView);
        }
      }
    });
  });

  it("a plausible world keeps the 52 cards, and the viewer's own", () => {
    forAnyGame(kit, 100, ({ states, random }) => {
      const state = pick(states.slice(0, -1), random);
      const [viewer] = game.activePlayers(state);
      const world = createSimulator(game, game.view(state, viewer), random).state();
      expect(kit.cardsIn(world).sort()).toEqual(kit.cardsIn(state).sort());
      expect(kit.hiddenFrom(world, viewer).sort()).toEqual(kit.hiddenFrom(state, viewer).sort());
    });
  });

  it('searchBot falls back on the heuristic when it has no time to think', () => {
    expect(favouritesIn(game, opening)).toContainEqual(
      searchBot(game, { iterations: 1 })(opening, createRandom(1)),
    );
  });

  it.each([{ iterations: 0 }, { iterations: 1.5 }, { iterations: '9' }, { depth: 3 }, 500])(
    'searchBot refuses the options %j',
    (options) => expect(codeOf(() => searchBot(game, options))).toBe('invalid-options'),
  );
});

describe('in Crisis in 4D', () => {
  const game = crisisIn4D;
  const choice = (makeBot, table) =>
    makeBot(game)(table.view(table.activePlayers[0]), createRandom(1));

  it('heuristicBot takes any way out of day 10 or a collapse, and brings none on itself', () => {
    const bot = heuristicBot(game);
    let dangers = 0;
    forAnyGame(kits[0], 150, ({ states }) => {
      for (const state of states.slice(0, -1)) {
        const view = game.view(state, game.activePlayers(state)[0]);
        const isSafe = (move) => {
          const { mustJump, collapse } = game.preview(view, move);
          return !mustJump && !collapse?.occupants.includes(view.viewer);
        };
        if (view.legalMoves.every(isSafe) || !view.legalMoves.some(isSafe)) continue;
        dangers++;
        const action = bot(view, Math.random);
        if (isSafe(action)) continue;
        // The one risk allowed: an ace, with a face card in hand to leave by.
        expect(view).toMatchObject({ phase: 'turn', mustJump: false });
        const next = game.view(game.reducer(state, action), view.viewer);
        expect(game.preview(next, bot(next, Math.random)).move?.player).toBe(view.viewer);
      }
    });
    expect(dangers).toBeGreaterThan(200);
  });

  it('heuristicBot collapses the dimension that its rivals stand in, if it can flee', () => {
    expect(choice(heuristicBot, crisis.stacked({ jack: 'AS JH 2D 3D' }))).toEqual(
      crisis.action('jack plays AS'),
    );
  });

  it.each([heuristicBot, quickSearch])('%o flees a collapse', (makeBot) => {
    const table = crisis.stacked({ jack: 'AS JH QD 3D' }).play('jack plays AS');
    expect(choice(makeBot, table)).toEqual(crisis.action('jack plays JH'));
  });

  it.each([heuristicBot, quickSearch])(
    '%o takes the way out that a narrowed list leaves',
    (makeBot) => {
      const table = crisis.stacked({ jack: 'AS JH JD 3D' }).play('jack plays AS');
      for (const card of ['JH', 'JD']) {
        const legalMoves = [{ type: 'pass', player: 'jack' }, crisis.action(`jack plays ${card}`)];
        expect(makeBot(game)({ ...table.view('jack'), legalMoves }, createRandom(1))).toEqual(
          legalMoves[1],
        );
      }
    },
  );

  it('searchBot takes a shared win', () => {
    const table = crisis
      .stacked({ jack: 'AH', queen: 'AD', king: 'AC 2H 3H 4H' })
      .play('jack plays AH')
      .idle(3)
      .play('queen plays AD')
      .idle(3);
    expect(choice(quickSearch, table)).toEqual(crisis.action('king plays AC'));
  });

  it("search guesses a heuristic rival's aces far better than sample does", () => {
    const random = createRandom('guesses');
    const right = { sample: 0, search: 0 };
    for (let seed = 0; seed < 100; seed++) {
      const { actions } = playMatch(game, { bots: heuristicBot(game), seed });
      actions.reduce((state, action) => {
        const view = game.view(state, 'jack');
        const aces = game.view(state, 'queen').hand.filter((card) => rankOf(card) === 1);
        const guessed = ({ hand }) => aces.filter((ace) => hand.includes(ace)).length;
        right.sample += guessed(game.view(game.sample(view, random), 'queen'));
        right.search += guessed(createSimulator(game, view, random).view('queen'));
        return game.reducer(state, action);
      }, game.setup({ seed }));
    }
    expect(right.search).toBeGreaterThan(1.5 * right.sample);
  });

  it('heuristicBot beats random bots by far', () => {
    const bots = { jack: randomBot(game), queen: heuristicBot(game), king: randomBot(game) };
    expect(simulate(game, { bots, count: 400, seed: 1 }).wins.queen.rate).toBeGreaterThan(0.55);
  });
});

describe('in Space Station Escape', () => {
  const game = spaceStationEscape;

  it('heuristicBot passes with its cheapest card', () => {
    const table = escape.stacked({ agent: '4H | 5H 10H 9D 2S 3S' });
    expect(heuristicBot(game)(table.view('agent'), Math.random)).toEqual(
      escape.commit('agent', 1, '5H'),
    );
  });

  it('search takes an opponent to have committed by the heuristic, not as sample makes up', () => {
    const view = escape.stacked({ agent: '4H | 5H 10H' }).commit('scientist', '').view('agent');
    for (let seed = 0; seed < 20; seed++) {
      const world = viaJson(createSimulator(game, view, createRandom(seed)).state());
      const { commitment } = world.players.scientist;
      world.players.scientist.commitment = null;
      const before = game.view({ ...world, actionCount: 0 }, 'scientist');
      expect(favouritesIn(game, before)).toContainEqual(expect.objectContaining(commitment));
    }
  });
});
