import assert from 'node:assert/strict';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { exampleGames } from '../../../docs/examples/games';
import { createRandom, crisisIn4D, spaceStationEscape } from '../../../src';
import { pilesOf, presentationOf } from '../../../src/define';
import { roundEndOf, sceneOf, scenesAfter } from '../../../src/ui';
import { listsOf, scriptedGame, scripts } from '../../memory/scripted-game';
import { pick, viaJson } from '../../support/helpers';
import { seeds, testSeed } from '../../support/play';

const nameOf = ({ pile, player, index }) => `${pile}|${player}|${index}`;
const facesIn = ({ piles }) => piles.map(({ cards }) => cards.map(({ card }) => card));
const keyed = new WeakMap();
function byKey(scene) {
  if (keyed.has(scene)) return keyed.get(scene);
  const all = new Map();
  for (const { place, cards } of scene.piles) {
    const at = nameOf(place);
    for (const { key, card, by } of cards) all.set(key, { key, card, by, at });
  }
  keyed.set(scene, all);
  return all;
}
const cardsIn = (scene) => [...byKey(scene).values()];
const backs = (count) => Array(count).fill(null);

/** The piles of any game's view, read without the code under test. */
function facesOfView(view) {
  if (view.stack) return listsOf(view);
  const own = (player, cards, count) => (player === view.viewer ? cards : backs(count));
  const seats = Object.entries(view.players);
  if (view.collapsed) {
    return [
      backs(view.stackSize),
      view.collapsed.map((suit) => `A${suit[0].toUpperCase()}`),
      ...seats.flatMap(([player, seat]) => [
        own(player, view.hand, seat.handSize),
        seat.faceUp,
        own(player, view.faceDown, seat.faceDownCount),
      ]),
    ];
  }
  return [
    backs(view.stackSize),
    ...seats.flatMap(([player, seat]) => [
      own(player, view.hand, seat.handSize),
      view.results.flatMap(({ players }) => [...players[player].own, ...players[player].against]),
      seat.obstacles,
      backs(5 - view.round),
    ]),
  ];
}

/** A random game as one viewer follows it: each action, with its scenes. */
function follow(game, seed, mostActions) {
  const random = createRandom(seed);
  const viewer = pick([...game.players, ...game.players, 'spectator'], random);
  let state = game.setup({ seed });
  const start = game.view(state, viewer);
  const deal = scenesAfter(game, null, [], start);
  const turns = [];
  let scene = deal.at(-1);
  while (!game.outcome(state) && turns.length < mostActions) {
    const action = pick(game.legalMoves(state), random);
    const events = game.events(state, action, viewer);
    const after = game.reducer(state, action);
    const view = game.view(after, viewer);
    const scenes = scenesAfter(game, scene, events, view);
    turns.push({ state, action, events, after, view, scene, scenes });
    [state, scene] = [after, scenes.at(-1)];
  }
  return { game, pack: game.shuffle(random), random, viewer, start, deal, turns };
}

const laws = {
  'scenes end at the view'({ start, deal, turns }) {
    for (const { scenes, view } of [{ scenes: deal, view: start }, ...turns])
      assert.deepEqual(facesIn(scenes.at(-1)), facesOfView(view));
  },

  'cards are conserved, and a key stands for one face and never comes back'({ pack, deal, turns }) {
    const faces = new Map();
    const ever = new Set();
    let before = new Map();
    for (const scene of [...deal, ...turns.flatMap(({ scenes }) => scenes)]) {
      const now = byKey(scene);
      assert.equal(facesIn(scene).flat().length, pack.length);
      assert.equal(now.size, pack.length);
      const left = [...pack];
      for (const { key, card } of now.values()) {
        assert(key.length === 6 && (before.has(key) || !ever.has(key)));
        ever.add(key);
        if (!card) continue;
        assert.equal(card, faces.get(key) ?? card);
        faces.set(key, card);
        assert(left.includes(card));
        left.splice(left.indexOf(card), 1);
      }
      before = now;
    }
  },

  'a card travels for each move, and no key for anything else'({ turns }) {
    for (const { scene, scenes, events, view } of turns) {
      if (events.some(({ type }) => type === 'cards-gathered' || type === 'round-begun')) continue;
      const placeOf = (where, player) =>
        view.stack
          ? where
          : { pile: where, player: ['stack', 'collapsed'].includes(where) ? null : player };
      const told = events
        .filter(({ type }) => type === 'card-moved')
        .map(({ from, to, player }) => [from, to].map((where) => nameOf(placeOf(where, player))))
        .filter(([from, to]) => from !== to);
      const travelled = scenes.flatMap((each, at) => {
        const before = byKey(scenes[at - 1] ?? scene);
        return cardsIn(each)
          .map(({ key, at }) => [before.get(key)?.at ?? at, at])
          .filter(([from, to]) => from !== to);
      });
      assert.deepEqual(travelled.sort(), told.sort());
    }
  },

  'a card that stays in sight keeps its key'({ deal, turns }) {
    const all = [...deal, ...turns.flatMap(({ scenes }) => scenes)];
    all.slice(1).forEach((scene, at) => {
      const now = byKey(scene);
      const isShuffle = (pile) =>
        cardsIn(all[at]).every(({ key, at }) => at !== pile || !now.has(key));
      for (const { key, card, at: pile } of cardsIn(all[at]))
        assert(!card || now.has(key) || isShuffle(pile));
    });
  },

  'a key that is followed face down lies where its card truly does'({ deal, turns }) {
    const faces = new Map();
    const note = (scenes) => {
      for (const { key, card } of scenes.flatMap(cardsIn)) if (card) faces.set(key, card);
    };
    note(deal);
    for (const { scenes, after, view } of turns) {
      if (!view.stack) return;
      note(scenes);
      const truth = listsOf(after);
      scenes.at(-1).piles.forEach(({ cards }, pile) => {
        cards.forEach(({ key, card, isLost }, at) => {
          if (!card && !isLost && faces.has(key)) assert.equal(faces.get(key), truth[pile][at]);
        });
      });
    }
  },

  'a face shows only if the viewer has been shown it'({ start, turns }) {
    turns.forEach(({ scenes, events }, at) => {
      const told = events.flatMap(({ card, obstacles = {} }) => [
        card,
        ...Object.values(obstacles),
      ]);
      const shown = new Set([null, ...facesOfView(turns[at - 1]?.view ?? start).flat(), ...told]);
      assert(scenes.flatMap(cardsIn).every(({ card }) => shown.has(card)));
    });
  },

  'the events of many actions lead through the same pictures'({ game, deal, turns }) {
    const pictures = (scenes) =>
      scenes
        .map((scene) => facesIn(scene).map((faces) => faces.map(String).sort().join()))
        .map((piles) => piles.join('/'))
        .filter((picture, at, all) => picture !== all[at - 1]);
    const events = turns.flatMap((turn) => turn.events);
    const together = scenesAfter(game, deal.at(-1), events, turns.at(-1).view);
    assert.deepEqual(
      pictures([deal.at(-1), ...together]),
      pictures([deal.at(-1), ...turns.flatMap(({ scenes }) => scenes)]),
    );
  },

  'the log gives the same `by` after a reload'({ game, pack, turns, random }) {
    // Where a random pack repeats a card, events may not tell which copy moved.
    if (new Set(pack).size < pack.length && game.id === 'scripted') return;
    const played = turns.slice(0, 1 + Math.floor(random() * turns.length));
    const { view, scenes } = played.at(-1);
    const log = played.flatMap(({ events }) => events);
    const layers = (scene) => cardsIn(scene).map(({ at, by }) => [at, by]);
    assert.deepEqual(layers(sceneOf(game, view, log)), layers(scenes.at(-1)));
  },

  "events up to a round's end lead to its view"({ game, viewer, turns }) {
    for (const { state, action, events, scene, view, scenes } of turns) {
      const end = events.findIndex(({ type }) => type === 'round-ended') + 1;
      if (end === 0) continue;
      const atEnd = roundEndOf(game, state, action, viewer);
      const first = scenesAfter(game, scene, events.slice(0, end), atEnd);
      assert.deepEqual(facesIn(first.at(-1)), facesOfView(atEnd));
      const rest = scenesAfter(game, first.at(-1), events.slice(end), view);
      assert.deepEqual(facesIn(rest.at(-1)), facesOfView(view));
      assert(first.length + rest.length >= scenes.length);
    }
  },

  'any scene and any events end at the view'({ game, pack, turns, random }) {
    for (let count = 0; count < 4; count++) {
      const [{ scenes }, { events }, { view }] = [1, 2, 3].map(() => pick(turns, random));
      const led = scenesAfter(game, pick(scenes, random), events, view);
      assert.deepEqual(facesIn(led.at(-1)), facesOfView(view));
      for (const scene of led) assert.equal(byKey(scene).size, pack.length);
    }
  },
};

/** Plays some actions again with the hidden cards elsewhere, and counts those that look the same. */
function compareTwins({ game, viewer, start, turns, random }) {
  let count = 0;
  for (let tries = 0; tries < 4; tries++) {
    const at = Math.floor(random() * turns.length);
    const { action, events, view, scene, scenes } = turns[at];
    const before = turns[at - 1]?.view ?? start;
    const twin = game.sample(before, random);
    assert.deepEqual(sceneOf(game, game.view(twin, viewer)), sceneOf(game, before));
    if (game.whyIllegal(game.view(twin, action.player), action)) continue;
    const told = game.events(twin, action, viewer);
    const seen = game.view(game.reducer(twin, action), viewer);
    if (JSON.stringify([told, seen]) !== JSON.stringify([events, view])) continue;
    assert.deepEqual(scenesAfter(game, viaJson(scene), viaJson(told), viaJson(seen)), scenes);
    count++;
  }
  return count;
}

function checkLaws(played) {
  for (const [name, law] of Object.entries(laws)) {
    try {
      law(played);
    } catch (cause) {
      throw new Error(`${played.viewer}: ${name}`, { cause });
    }
  }
  return compareTwins(played);
}

/** Set `SCENE_RUNS` to play that many times more games. */
const more = Number(process.env.SCENE_RUNS ?? 1);

describe('the laws of scenes', () => {
  it('hold for every classic, built-in game and variant', () => {
    let twins = 0;
    for (const game of [...exampleGames, crisisIn4D, spaceStationEscape]) {
      const property = fc.property(fc.constant(game.id), seeds, (_, seed) => {
        twins += checkLaws(follow(game, seed, 60));
      });
      fc.assert(property, { seed: testSeed, numRuns: more });
    }
    expect(twins).toBeGreaterThan(10);
  });

  it.each([1, 3])('hold for random definitions with up to %i of each card', (copies) => {
    let twins = 0;
    const property = fc.property(scripts(copies), seeds, (script, seed) => {
      twins += checkLaws(follow(scriptedGame(script).game, seed, 48));
    });
    fc.assert(property, { seed: testSeed, numRuns: 50 * more });
    expect(twins).toBeGreaterThan(10);
  });

  it('list the piles as pilesOf does, with the roles that the author gave', () => {
    for (const game of exampleGames.filter((each) => presentationOf(each))) {
      const view = game.view(game.setup({ seed: 1 }), 'spectator');
      const { piles } = sceneOf(game, view);
      expect(piles.map(({ place }) => place)).toEqual(
        pilesOf(game, view).map(({ place }) => place),
      );
      for (const [name, role] of Object.entries(presentationOf(game).roles))
        expect(piles.find(({ place }) => place.pile === name).role).toBe(role);
    }
  });
});
