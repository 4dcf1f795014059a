// What the built-in games promise beyond the laws of `checkGame`, or what only a kit can check. Each
// takes a kit and a played game. The cheap ones look at every state; the costly ones at a random step.
import assert from 'node:assert/strict';
import { fullDeck } from '../../src';
import { engineOf } from '../../src/core/engine/engine-of';
import { codeOf, deepFreeze, objectsIn, pick, shuffle, viaJson } from '../support/helpers';

const viewersOf = (game) => [...game.players, 'spectator'];
const sortedDeck = [...fullDeck].sort().join();

/** Equality to the letter, so that not even the order of keys can differ. */
const same = (actual, expected) => assert.equal(JSON.stringify(actual), JSON.stringify(expected));

function someStep({ states, actions, random }) {
  const index = Math.floor(random() * actions.length);
  return { state: states[index], action: actions[index], next: states[index + 1] };
}

export const particulars = {
  // The secrecy laws of `checkGame` go by the game's own account of its piles, and allow a card to
  // be named once it has been seen. This holds that account to the kit's.
  'the piles hold the 52 cards, and hide what the kit says; no card is hidden again'(kit, played) {
    const { piles } = engineOf(kit.game).internals.book.sight;
    const viewer = pick(viewersOf(kit.game), played.random);
    let hiddenBefore = fullDeck;
    for (const state of played.states) {
      assert.equal(kit.cardsIn(state).sort().join(), sortedDeck);
      const hidden = piles(state).flatMap(({ cards, seenBy }) =>
        seenBy.includes(viewer) ? [] : cards,
      );
      same(hidden.sort(), kit.hiddenFrom(state, viewer).sort());
      assert.ok(hidden.every((card) => hiddenBefore.includes(card)));
      hiddenBefore = hidden;
    }
  },

  'it ends within its stated length'(kit, { states, actions }) {
    assert.ok(actions.length <= kit.longest);
    same(kit.game.legalMoves(states.at(-1)), []);
  },

  'of all the actions that could be legal, exactly the listed ones are'(kit, played) {
    const { game } = kit;
    const { state } = someStep(played);
    const accepted = game.players
      .flatMap((player) => kit.candidates(state, player, played.random))
      .filter((action) => !game.whyIllegal(state, action));
    same(accepted.map(game.actionKey).sort(), game.legalMoves(state).map(game.actionKey).sort());
    same(
      game.activePlayers(state),
      game.players.filter((player) => accepted.some((action) => action.player === player)),
    );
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
        same(game.whyIllegal(view, action), refusal);
        if (refusal)
          assert.equal(
            codeOf(() => game.reducer(state, action)),
            refusal.code,
          );
        else same(game.preview(twinView, action), game.preview(view, action));
      }
    }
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

  'every sample is a new world, which the deal could have led to'(kit, played) {
    const { game } = kit;
    const { state } = someStep(played);
    const viewer = pick(viewersOf(game), played.random);
    const view = game.view(state, viewer);
    const samples = [view, view, viaJson(view)].map((given) => game.sample(given, played.random));
    if (kit.couldBeDealt) assert.ok(samples.every(kit.couldBeDealt));
    // A dozen cards or more are always hidden, so two fair samples all but never agree.
    const worlds = [state, ...samples].map((world) => kit.hiddenFrom(world, viewer).join());
    assert.equal(new Set(worlds).size, worlds.length);
  },

  'preview agrees with what then happens'(kit, played) {
    const { game } = kit;
    const { state, action } = someStep(played);
    kit.checkPreview(game.preview(game.view(state, action.player), action), state, action);
  },

  'results share nothing with their arguments, and a state is frozen'(kit, played) {
    const { game } = kit;
    const step = someStep(played);
    const { player } = step.action;
    const given = viaJson([step.state, step.action, game.view(step.state, player)]);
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
    same([next, game.parseState(state)], [step.next, step.state]);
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
};
