// What holds for every game. Each law takes a kit and a played game. The cheap ones look at every
// state; the costly ones at a step chosen at random.
import assert from 'node:assert/strict';
import { fullDeck } from '../../src';
import {
  cardsNamedIn,
  codeOf,
  deepFreeze,
  objectsIn,
  pick,
  shuffle,
  viaJson,
} from '../support/helpers';

const viewersOf = (game) => [...game.players, 'spectator'];
const sortedDeck = [...fullDeck].sort().join();

/** Equality to the letter, so that not even the order of keys can differ. */
const same = (actual, expected) => assert.equal(JSON.stringify(actual), JSON.stringify(expected));

function someStep({ states, actions, random }) {
  const index = Math.floor(random() * actions.length);
  return { state: states[index], action: actions[index], next: states[index + 1], index };
}

export const laws = {
  'the 52 cards are there, once each, after every action'(kit, { states }) {
    for (const state of states) assert.equal(kit.cardsIn(state).sort().join(), sortedDeck);
  },

  'it ends in time; until then someone has a move, and afterwards nobody'(kit, played) {
    const { game } = kit;
    assert.ok(played.actions.length <= kit.longest);
    for (const state of played.states) {
      const over = state === played.states.at(-1);
      const movers = game.players.filter((player) => game.legalMoves(state, player).length > 0);
      same(game.activePlayers(state), movers);
      assert.equal(movers.length === 0, over);
      assert.equal(game.outcome(state) !== null, over);
    }
    same(game.legalMoves(played.states.at(-1)), []);
  },

  'an action is accepted exactly when it is in legalMoves, and whyIllegal agrees'(kit, played) {
    const { game } = kit;
    const { state } = someStep(played);
    const listed = game.legalMoves(state).map(game.actionKey);
    const accepted = [];
    for (const player of game.players) {
      const view = game.view(state, player);
      same(view.legalMoves, game.legalMoves(state, player));
      const candidates = kit.candidates(state, player, played.random);
      for (const action of candidates) {
        if (!game.whyIllegal(state, action)) accepted.push(game.actionKey(action));
      }
      for (const action of shuffle(candidates, played.random).slice(0, 11)) {
        const refusal = game.whyIllegal(state, action);
        const reduce = () => game.reducer(state, action);
        same(game.whyIllegal(view, action), refusal);
        if (refusal) assert.equal(codeOf(reduce), refusal.code);
        else assert.equal(reduce().actionCount, state.actionCount + 1);
      }
    }
    same(accepted.sort(), listed.sort());
  },

  'rearranging what a viewer cannot see changes nothing for them'(kit, played) {
    const { game } = kit;
    const { random } = played;
    for (const state of [someStep(played).state, played.states.at(-1)]) {
      const viewer = pick(viewersOf(game), random);
      const twin = game.parseState(kit.rearrange(state, viewer, random));
      const [view, twinView] = [game.view(state, viewer), game.view(twin, viewer)];
      same(twinView, view);
      if (viewer === 'spectator') continue;
      same(game.legalMoves(twin, viewer), game.legalMoves(state, viewer));
      for (const action of shuffle(kit.candidates(state, viewer, random), random).slice(0, 11)) {
        const refusal = game.whyIllegal(state, action);
        same(game.whyIllegal(twin, action), refusal);
        if (!refusal) same(game.preview(twinView, action), game.preview(view, action));
      }
    }
  },

  'no view or event names a hidden card, in any phase'(kit, { states, actions, random }) {
    const viewer = pick(viewersOf(kit.game), random);
    actions.forEach((action, index) => {
      const next = states[index + 1];
      const events = kit.game.events(states[index], action, viewer);
      const shown = [kit.game.view(next, viewer), events, events.map(kit.game.describeEvent)];
      const hidden = new Set(kit.hiddenFrom(next, viewer));
      same(
        cardsNamedIn(shown).filter((card) => hidden.has(card)),
        [],
      );
    });
  },

  'a secret move looks the same to others whatever it holds'(kit, played) {
    const { game } = kit;
    const { state, action } = someStep(played);
    const moves = shuffle(kit.secretMoves(game.view(state, action.player)), played.random);
    for (const viewer of viewersOf(game).filter((name) => name !== action.player)) {
      const [first, ...rest] = moves
        .slice(0, 4)
        .map((move) => [
          game.events(state, move, viewer),
          game.view(game.reducer(state, move), viewer),
        ]);
      for (const seen of rest) same(seen, first);
    }
  },

  'events alone bring a view up to date'(kit, played) {
    const { game } = kit;
    const { state, action, next } = someStep(played);
    for (const viewer of viewersOf(game)) {
      const animated = kit.animate(game.view(state, viewer), game.events(state, action, viewer));
      const view = game.view(next, viewer);
      for (const field of Object.keys(animated)) assert.deepEqual(animated[field], view[field]);
    }
  },

  'sample gives a valid state with the same view, and varies'(kit, played) {
    const { game } = kit;
    const { state } = someStep(played);
    const viewer = pick(viewersOf(game), played.random);
    const view = game.view(state, viewer);
    const samples = [view, view, viaJson(view)].map((given) => game.sample(given, played.random));
    for (const sample of samples) {
      same(game.view(sample, viewer), view);
      assert.equal(kit.cardsIn(sample).sort().join(), sortedDeck);
      for (const { obstacles = [] } of Object.values(sample.players)) {
        assert.doesNotMatch(obstacles.join(), /[JQK]/);
      }
    }
    same(game.parseState(viaJson(samples[0])), samples[0]);
    // A dozen cards or more are always hidden, so two fair samples all but never agree.
    const worlds = [state, ...samples].map((world) => kit.hiddenFrom(world, viewer).join());
    assert.equal(new Set(worlds).size, worlds.length);
  },

  'preview agrees with what then happens'(kit, played) {
    const { game } = kit;
    const { state, action } = someStep(played);
    kit.checkPreview(game.preview(game.view(state, action.player), action), state, action);
  },

  'arguments are neither changed nor frozen, and results are frozen or fresh'(kit, played) {
    const { game } = kit;
    const step = someStep(played);
    const { player } = step.action;
    const originals = [step.state, step.action, game.view(step.state, player)];
    const given = viaJson(originals);
    const [state, action, view] = given;
    const next = game.reducer(state, action);
    const results = [
      next,
      game.legalMoves(state),
      game.view(state, player),
      game.events(state, action, player),
      game.parseState(state),
      game.parseAction(action, player),
      game.preview(view, action),
      game.sample(view, played.random),
    ];
    const inputs = new Set(objectsIn(given));
    same(given, originals);
    assert.ok(![...inputs].some(Object.isFrozen));
    assert.ok(!objectsIn(results).some((object) => inputs.has(object)));
    assert.ok(objectsIn(next).every(Object.isFrozen));
    assert.deepEqual(viaJson(results), results);
  },

  'the next state shares all that did not change with a frozen one'(kit, played) {
    const step = someStep(played);
    const checkSharing = (before, after) => {
      if (typeof before !== 'object' || before === null || after === null) return;
      if (JSON.stringify(before) === JSON.stringify(after)) assert.equal(after, before);
      else for (const key of Object.keys(before)) checkSharing(before[key], after[key]);
    };
    for (const state of [step.state, deepFreeze(viaJson(step.state))]) {
      checkSharing(state, kit.game.reducer(state, step.action));
    }
  },

  'a state plays on identically after a trip through JSON'(kit, played) {
    const { index } = someStep(played);
    const last = played.states.at(-1);
    same(played.actions.slice(index).reduce(kit.game.reducer, viaJson(played.states[index])), last);
    same(kit.game.parseState(viaJson(last)), last);
  },
};
