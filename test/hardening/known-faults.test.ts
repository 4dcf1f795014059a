// Kinds of fault that other game libraries have had. Each test rules out the whole kind.
import { describe, expect, it } from 'vitest';
import { crisisIn4D, fullDeck, loadMatch, saveMatch, spaceStationEscape } from '../../src';
import { cardsNamedIn, objectsIn, viaJson } from '../support/helpers';
import { kits } from '../support/kits';
import { forAnyGame, matchesOf, playGame } from '../support/play';

const [crisis, escape] = kits;

describe.each(kits)('$game.name', (kit) => {
  const { game } = kit;
  const viewers = [...game.players, 'spectator'];

  it('a save or a stored state remembers whose turn it is', () => {
    forAnyGame(kit, 10, (played) => {
      matchesOf(kit, played).forEach((match, at) => {
        const moves = game.legalMoves(played.states[at]);
        expect(game.legalMoves(loadMatch(game, saveMatch(game, match)).state)).toEqual(moves);
        expect(game.legalMoves(game.parseState(viaJson(match.state)))).toEqual(moves);
      });
    });
  });

  it('a finished game lists no move anywhere, and takes none', () => {
    forAnyGame(kit, 30, ({ states, actions }) => {
      const end = viaJson(states.at(-1));
      expect(game.legalMoves(end)).toEqual([]);
      for (const viewer of viewers) {
        expect(game.view(end, viewer)).toMatchObject({ legalMoves: [], activePlayers: [] });
      }
      expect(game.whyIllegal(end, actions.at(-1)).code).toBe('game-over');
    });
  });

  it("a view shows the viewer's hand, and no other, in every phase", () => {
    const phases = new Set();
    forAnyGame(kit, 15, ({ states }) => {
      for (const state of states) {
        for (const viewer of viewers) {
          const view = game.view(state, viewer);
          const hidden = kit.hiddenFrom(state, viewer);
          phases.add(view.phase ?? view.activePlayers.length);
          expect(view.hand).toEqual(state.players[viewer]?.hand ?? []);
          expect(cardsNamedIn(view).filter((card) => hidden.includes(card))).toEqual([]);
        }
      }
    });
    expect(phases.size).toBe(3);
  });

  it('a sample owes nothing to the true hidden cards', () => {
    forAnyGame(kit, 20, ({ states, random }) => {
      const state = states[Math.floor(random() * (states.length - 1))];
      const [viewer] = game.players;
      const twin = kit.rearrange(state, viewer, random);
      const draw = random();
      const [one, other] = [state, twin].map((each) =>
        game.sample(game.view(each, viewer), () => draw),
      );
      expect(other).toEqual(one);
      expect(kit.hiddenFrom(one, viewer)).not.toEqual(kit.hiddenFrom(state, viewer));
    });
  });

  it('nothing that one game hands out can break the next', () => {
    const before = viaJson(playGame(kit, {}, 'surviving', 1));
    const { states, actions, random } = playGame(kit, {}, 'surviving', 1);
    const handedOut = [game.players, game.defaultRules, fullDeck, game.shuffle(random), states];
    actions.forEach((action, at) => {
      const view = game.view(states[at], action.player);
      handedOut.push(
        view,
        game.legalMoves(states[at]),
        game.activePlayers(states[at]),
        game.events(states[at], action, action.player),
        game.preview(view, action),
        game.whyIllegal(states.at(-1), action),
      );
    });
    for (const object of objectsIn(handedOut)) {
      for (const key of Object.keys(object)) Reflect.set(object, key, 'vandalised');
    }
    const after = playGame(kit, {}, 'surviving', 1);
    expect(viaJson(after)).toEqual(before);
    expect(game.whyIllegal(after.states.at(-1), after.actions[0]).code).toBe('game-over');
    expect(Reflect.set(game, 'id', 'vandalised')).toBe(false);
  });
});

it('a knocked-out player gets no turn, quick action, card or move', () => {
  let knockouts = 0;
  forAnyGame(crisis, 40, ({ states, actions }) => {
    const out = new Set();
    actions.forEach((action, at) => {
      for (const event of crisisIn4D.events(states[at], action, 'spectator')) {
        if (event.cause !== 'knockout') expect(out).not.toContain(event.player);
        if (event.type === 'knocked-out') out.add(event.player);
      }
      for (const player of out) expect(crisisIn4D.legalMoves(states[at + 1], player)).toEqual([]);
    });
    knockouts += out.size;
  });
  expect(knockouts).toBeGreaterThan(10);
});

it("the ace's draw resumes after the quick actions, even from a stored state", () => {
  let resumed = 0;
  forAnyGame(crisis, 40, ({ states, actions }) => {
    actions.forEach((action, at) => {
      const { turn, phase } = crisisIn4D.view(states[at], 'spectator');
      if (phase !== 'quick-action') return;
      const stored = viaJson(states[at]);
      const after = crisisIn4D.view(crisisIn4D.reducer(stored, action), turn);
      if (after.phase !== 'turn' || after.players[turn].knockedOutBy || after.stackSize === 0)
        return;
      const events = crisisIn4D.events(stored, action, turn);
      const draws = events
        .slice(events.findIndex((event) => event.type === 'collapse-ended'))
        .filter((event) => event.cause === 'draw');
      expect(draws).toMatchObject([{ player: turn, card: after.hand.at(-1) }]);
      resumed++;
    });
  });
  expect(resumed).toBeGreaterThan(10);
});

describe('a resent action', () => {
  it('never counts again in Escape, however late it comes', () => {
    forAnyGame(escape, 30, ({ states, actions }) => {
      actions.forEach((action, at) => {
        for (const later of states.slice(at + 1)) {
          expect(spaceStationEscape.whyIllegal(later, action)).not.toBeNull();
        }
      });
    });
  });

  // A pass has nothing to tell it from the same player's pass in a later collapse. The servers
  // guide shows how `actionCount` closes that gap.
  it('never counts again in Crisis, but for a pass that is delayed until the next ace', () => {
    forAnyGame(crisis, 30, ({ states, actions }) => {
      actions.forEach((action, at) => {
        const aces = (state) => state.collapsed.length;
        const counted = states
          .slice(at + 1)
          .filter((later) => action.type !== 'pass' || aces(later) === aces(states[at]))
          .filter((later) => !crisisIn4D.whyIllegal(later, action));
        expect(counted).toEqual([]);
      });
    });
  });
});
