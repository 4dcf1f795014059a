import { describe, expect, it } from 'vitest';
import { createRandom, crisisIn4D, fullDeck, spaceStationEscape } from '../../../src';
import { bridge } from '../../../src/classics/bridge';
import { cabo } from '../../../src/classics/cabo';
import { hearts } from '../../../src/classics/hearts';
import { spider } from '../../../src/classics/spider';
import { defineGame } from '../../../src/define';
import { roundEndOf, sceneOf, scenesAfter } from '../../../src/ui';
import { cards, codeOf, errorOf, objectsIn, pick, viaJson } from '../../support/helpers';

const pileOf = (scene, pile, player = null, index = undefined) =>
  scene.piles.find(
    ({ place }) => place.pile === pile && place.player === player && place.index === index,
  ).cards;
const faces = (...where) => pileOf(...where).map(({ card }) => card);
const keys = (...where) => pileOf(...where).map(({ key }) => key);
const allKeys = ({ piles }) => piles.flatMap((pile) => pile.cards.map(({ key }) => key));
const backs = (count) => Array(count).fill(null);

/** A game as one viewer follows it. `act` gives an action's scenes. */
function watch(game, viewer, state = game.setup({ seed: 1 })) {
  const seat = {
    state,
    log: [],
    view: game.view(state, viewer),
    scene: sceneOf(game, game.view(state, viewer)),
    act(action = game.legalMoves(seat.state)[0]) {
      const events = game.events(seat.state, action, viewer);
      seat.log.push(...events);
      seat.state = game.reducer(seat.state, action);
      seat.view = game.view(seat.state, viewer);
      const scenes = scenesAfter(game, seat.scene, events, seat.view);
      seat.scene = scenes.at(-1);
      return scenes;
    },
  };
  return seat;
}

/** Ann holds the first three cards of the deck, and Ben the next three. Each action runs one of `turns`. */
function scripted(viewer, turns, deck = cards('AS 2S 3S AH 2H 3H AD 2D 3D')) {
  const game = defineGame({
    id: 'turns',
    players: ['ann', 'ben'],
    cards: deck,
    piles: { up: 'everyone', down: 'nobody', column: { seenBy: 'everyone', count: 2 } },
    actions: { go: {} },
    endings: ['done'],
    deal({ draw, players }) {
      draw(players.ann.hand, 3);
      draw(players.ben.hand, 3);
    },
    activePlayers: () => ['ann'],
    moves: () => [{ type: 'go' }],
    apply(table) {
      const { ann, ben } = table.players;
      turns[table.actionCount - 1]({ ...table, ...table.piles, ann: ann.hand, ben: ben.hand });
    },
  });
  return Object.assign(watch(game, viewer, game.setup({ deck })), { game });
}

describe('sceneOf', () => {
  it('has every pile in order, with default roles and the top card last', () => {
    const { scene } = scripted('ann', []);
    expect(scene.piles.map(({ place, role, cards }) => [place, role, cards.length])).toEqual([
      [{ pile: 'stack', player: null }, 'heap', 3],
      [{ pile: 'up', player: null }, 'fan', 0],
      [{ pile: 'down', player: null }, 'heap', 0],
      [{ pile: 'column', player: null, index: 0 }, 'fan', 0],
      [{ pile: 'column', player: null, index: 1 }, 'fan', 0],
      [{ pile: 'hand', player: 'ann' }, 'fan', 3],
      [{ pile: 'hand', player: 'ben' }, 'fan', 3],
    ]);
    expect(faces(scene, 'hand', 'ann')).toEqual(cards('AS 2S 3S'));
    expect(faces(scene, 'hand', 'ben')).toEqual(backs(3));
  });

  it('gives two deals the same keys in the same places', () => {
    const [one, other] = [1, 2].map((seed) => watch(hearts, 'south', hearts.setup({ seed })).scene);
    expect(faces(one, 'hand', 'south')).not.toEqual(faces(other, 'hand', 'south'));
    expect(allKeys(one)).toEqual(allKeys(other));
  });
});

describe('steps', () => {
  it('pass each trio at once, and show a whole trick before it is swept up', () => {
    const seat = watch(hearts, 'south');
    for (let count = 0; count < 3; count++) expect(seat.act()).toHaveLength(1);
    const sizes = (scene) => hearts.players.map((player) => faces(scene, 'hand', player).length);
    // The two of clubs is shown after the pass.
    expect(seat.act().slice(0, 4).map(sizes)).toEqual([
      [10, 16, 13, 13],
      [10, 13, 16, 13],
      [10, 13, 13, 16],
      [13, 13, 13, 13],
    ]);

    const laid = [];
    let scenes;
    for (let count = 0; count < 4; count++) {
      const [action] = hearts.legalMoves(seat.state);
      laid.push({ card: action.card, by: action.player });
      if (count === 3)
        expect(pileOf(sceneOf(hearts, seat.view, seat.log), 'trick')).toMatchObject(
          laid.slice(0, 3),
        );
      scenes = seat.act(action);
    }
    expect(scenes).toHaveLength(2);
    expect(pileOf(scenes[0], 'trick')).toMatchObject(laid);
    const [winner] = seat.view.activePlayers;
    expect(keys(scenes[1], 'won', winner)).toEqual(keys(scenes[0], 'trick'));
    expect(pileOf(scenes[1], 'won', winner).filter((card) => 'by' in card)).toEqual([]);
  });

  it("lay a card of Bridge's dummy before dummy, who did not choose it", () => {
    const seat = watch(bridge, 'spectator');
    const call = (test) => seat.act(bridge.legalMoves(seat.state).find(test));
    const declarer = bridge.players.indexOf(seat.view.activePlayers[0]);
    call(({ type }) => type === 'bid');
    for (let count = 0; count < 3; count++) call(({ type }) => type === 'pass');
    seat.act();
    seat.act();
    const layers = [1, 2].map((step) => ({ by: bridge.players[(declarer + step) % 4] }));
    expect(pileOf(seat.scene, 'trick')).toMatchObject(layers);
    expect(pileOf(sceneOf(bridge, seat.view, seat.log), 'trick')).toMatchObject(layers);
  });

  it('move a run at once, and then the card that it uncovers', () => {
    const seat = scripted('ann', [
      ({ move, ann, column }) => move(ann, column[0]),
      ({ move, draw, column }) => {
        for (const card of [...column[0]]) move(card, column[1]);
        draw(column[0]);
      },
    ]);
    const run = keys(seat.act()[0], 'column', null, 0);
    const scenes = seat.act();
    expect(scenes.map((scene) => faces(scene, 'column', null, 0))).toEqual([[], ['AD']]);
    expect(keys(scenes[0], 'column', null, 1)).toEqual(run);
  });

  it("deal Spider's ten cards at once", () => {
    const seat = watch(spider, spider.players[0]);
    const top = keys(seat.scene, 'stack').at(-1);
    const scenes = seat.act(spider.legalMoves(seat.state).find((move) => !('to' in move)));
    expect(scenes.map((scene) => faces(scene, 'stack').length)).toEqual([40]);
    expect(keys(scenes[0], 'column', null, 0).at(-1)).toBe(top);
  });

  it('exchange two cards of two piles of a kind at once, but show a card that goes and returns', () => {
    const seat = scripted('ann', [
      ({ draw, column }) => column.forEach((pile) => draw(pile)),
      ({ move, column }) => [move('AD', column[1]), move('2D', column[0])],
      ({ move, column }) => [move('AD', column[0]), move('AD', column[1])],
    ]);
    seat.act();
    const first = (scene) => faces(scene, 'column', null, 0);
    expect(seat.act().map(first)).toEqual([['2D']]);
    expect(seat.act().map(first)).toEqual([['2D', 'AD'], ['2D']]);
  });

  it('gather, shuffle, and deal the next round in four', () => {
    const seat = watch(hearts, 'south');
    let scene, state, action, scenes;
    while (seat.view.roundsPlayed === 0) {
      ({ scene, state } = seat);
      [action] = hearts.legalMoves(state);
      scenes = seat.act(action);
    }
    expect(scenes.map((each) => faces(each, 'stack').length)).toEqual([
      0, 0, 52, 52, 39, 26, 13, 0,
    ]);
    expect(keys(scenes[2], 'stack').sort()).toEqual(allKeys(scene).sort());
    expect(new Set([...allKeys(scenes[2]), ...allKeys(scenes[3])]).size).toBe(104);

    const events = hearts.events(state, action, 'south');
    const end = events.findIndex(({ type }) => type === 'round-ended') + 1;
    const atEnd = roundEndOf(hearts, state, action, 'south');
    expect(scenesAfter(hearts, scene, events.slice(0, end), atEnd)).toEqual(scenes.slice(0, 2));
  });

  it('make the first deal from a full stack, off its top', () => {
    const { view, scene } = watch(hearts, 'south');
    const scenes = scenesAfter(hearts, null, [], view);
    expect(faces(scenes[0], 'stack')).toEqual(backs(52));
    expect(scenes.map((each) => faces(each, 'hand', 'west').length)).toEqual([0, 4, 7, 10, 13]);
    expect(keys(scenes[1], 'stack')).toEqual(keys(scenes[0], 'stack').slice(0, 36));
    expect(scenes.at(-1)).toEqual(scene);
  });

  it("turn Escape's next obstacles where they lay", () => {
    const seat = watch(spaceStationEscape, 'agent');
    const next = keys(seat.scene, 'ahead', 'agent').at(-1);
    seat.act();
    seat.act();
    expect(pileOf(seat.scene, 'obstacles', 'agent')[1]).toEqual({
      key: next,
      card: seat.view.players.agent.obstacles[1],
    });
  });

  it('skip unknown events, even within a run', () => {
    const seat = scripted('ann', [({ move, ann, up }) => move(ann, up)]);
    const { scene } = seat;
    const scenes = seat.act();
    const events = seat.log.flatMap((event) => [event, { type: 'fanfare', card: 7 }]);
    expect(scenesAfter(seat.game, scene, events, seat.view)).toEqual(scenes);
    expect(scenesAfter(seat.game, scenes[0], [], seat.view)).toEqual(scenes);
  });
});

describe('reveals', () => {
  it("give the look at two cards that Cabo's first deal allows, to their owner alone", () => {
    const game = cabo(2);
    const { state, view } = watch(game, 'ann');
    const slots = (scene, player) => [0, 1, 2, 3].flatMap((at) => faces(scene, 'slot', player, at));
    const [look, last] = scenesAfter(game, null, [], view).slice(-2);
    expect(slots(look, 'ann')).toEqual([...state.players.ann.slot.slice(0, 2).flat(), null, null]);
    expect(slots(look, game.players[1])).toEqual(backs(4));
    expect(slots(last, 'ann')).toEqual(backs(4));
    const later = game.view(game.reducer(state, game.legalMoves(state)[0]), 'ann');
    for (const seen of [game.view(state, 'spectator'), later])
      for (const scene of scenesAfter(game, null, [], seen))
        expect(slots(scene, 'ann').filter(Boolean)).toEqual([]);
  });

  it('show the face to whoever is shown it, and then turn it down under the same key', () => {
    const turns = [({ reveal }) => reveal('2D', 'ann')];
    const scenes = scripted('ann', turns).act();
    expect(scenes.map((scene) => faces(scene, 'stack'))).toEqual([[null, '2D', null], backs(3)]);
    expect(keys(scenes[1], 'stack')).toEqual(keys(scenes[0], 'stack'));
    const rival = scripted('ben', turns);
    expect([rival.scene]).toEqual(rival.act());
  });

  it('last while other cards move, and a shown card leaves by its own key', () => {
    const scenes = scripted('ann', [
      ({ reveal, draw, move, ben, up }) => [reveal(ben), draw(up), move('2H', up)],
    ]).act();
    expect(scenes.map((scene) => faces(scene, 'hand', 'ben').sort())).toEqual([
      cards('2H 3H AH'),
      cards('2H 3H AH'),
      cards('3H AH'),
      backs(2),
    ]);
    const shown = pileOf(scenes[0], 'hand', 'ben').find(({ card }) => card === '2H');
    expect(pileOf(scenes[2], 'up')[1]).toEqual({ ...shown, by: 'ben' });
  });

  it('show each of two equal cards', () => {
    const deck = cards('AS 2S 3S RJ RJ 3H');
    const [scene] = scripted('ann', [({ reveal, ben }) => reveal(ben)], deck).act();
    expect(faces(scene, 'hand', 'ben').sort()).toEqual(cards('3H RJ RJ'));
  });
});

describe('keys', () => {
  it('follow both face-down cards of a Cabo swap', () => {
    const game = cabo(2);
    const random = createRandom(1);
    let seat = watch(game, 'spectator');
    const swap = () => game.legalMoves(seat.state).find(({ type }) => type === 'swap');
    while (!swap()) {
      seat.act(pick(game.legalMoves(seat.state), random));
      if (seat.view.outcome) seat = watch(game, 'spectator');
    }
    const action = swap();
    const slots = () => [
      keys(seat.scene, 'slot', action.player, action.slot - 1),
      keys(seat.scene, 'slot', action.with, action.theirSlot - 1),
    ];
    const before = slots();
    seat.act(action);
    expect(slots()).toEqual(before.reverse());
  });

  it("land in a rival's hand, and are lost there", () => {
    const seat = scripted('ann', [
      ({ move, ben }) => move('AS', ben),
      ({ move, up }) => move('AS', up),
    ]);
    const [ace] = keys(seat.scene, 'hand', 'ann');
    const [landed] = seat.act();
    expect(pileOf(landed, 'hand', 'ben')[3]).toMatchObject({ key: ace, card: null });
    const scenes = seat.act();
    expect(scenes).toHaveLength(1);
    expect(allKeys(scenes[0])).not.toContain(ace);
    expect(keys(landed, 'hand', 'ben')).toContain(keys(scenes[0], 'up')[0]);
  });

  it('are renewed before a card leaves a hand that has only lost ones, so that it still travels', () => {
    const seat = scripted('ann', [
      ({ move, ann, ben, down }) => [move(ben, down), move(ann, ben)],
      ({ move, up }) => move('AS', up),
    ]);
    const given = keys(seat.scene, 'hand', 'ann');
    seat.act();
    const [renewed, played] = seat.act();
    expect(keys(renewed, 'hand', 'ben')).toContain(keys(played, 'up')[0]);
    expect(allKeys(played).filter((key) => given.includes(key))).toEqual([]);
  });

  it("are not lost in a rival's hand of one card", () => {
    const seat = scripted('ann', [
      ({ move, ben, down, up }) => [move(ben, down), move('AS', ben), move('AS', up)],
    ]);
    const [ace] = keys(seat.scene, 'hand', 'ann');
    expect(keys(seat.act().at(-1), 'up')).toEqual([ace]);
  });

  it('last through a face-down pile, until it is shuffled', () => {
    const seat = scripted('ann', [
      ({ move, draw, ann, down, up }) => [move(ann, down), draw(up, 1, down)],
      ({ shuffle, down }) => shuffle(down),
    ]);
    const [ace, two, three] = keys(seat.scene, 'hand', 'ann');
    seat.act();
    expect(pileOf(seat.scene, 'up')).toEqual([{ key: three, card: '3S', by: 'ann' }]);
    expect(keys(seat.scene, 'down')).toEqual([ace, two]);
    expect(allKeys(seat.act()[0]).filter((key) => key === ace || key === two)).toEqual([]);
  });

  it('keep equal cards in order when a whole pile moves', () => {
    const deck = cards('RJ AS RJ AH 2H 3H');
    const seat = scripted('ann', [({ move, ann, up }) => move(ann, up)], deck);
    const held = keys(seat.scene, 'hand', 'ann');
    expect(keys(seat.act()[0], 'up')).toEqual(held);
  });

  it('go round without growing or meeting one in use', () => {
    const seat = scripted('ann', [({ shuffle, stack }) => shuffle(stack)]);
    seat.scene = viaJson(seat.scene);
    pileOf(seat.scene, 'hand', 'ben')[0].key = 'zzzzzy';
    expect(keys(seat.act()[0], 'stack')).toEqual(['zzzzzz', '000006', '000009']);
  });
});

describe('a scene that does not fit', () => {
  it('goes straight to the view after an undo, and the card goes back by its key', () => {
    const seat = scripted('ann', [({ move, up }) => move('2S', up)]);
    const { scene, view } = seat;
    expect(scenesAfter(seat.game, seat.act()[0], [], view)).toEqual([scene]);
  });

  it('does not play an event twice', () => {
    const seat = scripted('ann', [({ move, up }) => move('2H', up)]);
    const scenes = seat.act();
    expect(scenesAfter(seat.game, seat.scene, seat.log, seat.view)).toEqual(scenes);
  });

  it("shows nothing of another viewer's hand", () => {
    const turns = [({ draw, up }) => draw(up)];
    const seat = Object.assign(scripted('ben', turns), { scene: scripted('ann', turns).scene });
    for (const scene of seat.act()) expect(faces(scene, 'hand', 'ann')).toEqual(backs(3));
    expect(faces(seat.scene, 'hand', 'ben')).toEqual(cards('AH 2H 3H'));
  });
});

describe('input and output', () => {
  const { scene, view } = watch(hearts, 'south');
  const stack = { pile: 'stack', player: null };
  const moved = { type: 'card-moved', card: null, from: stack, to: stack };
  const changed = (change) => {
    const copy = viaJson(scene);
    change(pileOf(copy, 'hand', 'south'));
    return copy;
  };

  it("gives frozen JSON, and leaves the caller's values alone", () => {
    const given = viaJson(scene);
    const scenes = [
      scenesAfter(hearts, given, [], viaJson(view)),
      scenesAfter(hearts, null, [], view),
    ];
    expect(scenes.flatMap(objectsIn).every(Object.isFrozen)).toBe(true);
    expect(viaJson(scenes)).toStrictEqual(scenes);
    expect(objectsIn(given).some(Object.isFrozen)).toBe(false);
    expect(given).toEqual(scene);
  });

  it('refuses a game written by hand', () => {
    const byHand = { ...crisisIn4D, reducer: (state, action) => crisisIn4D.reducer(state, action) };
    const seen = byHand.view(byHand.setup({ deck: fullDeck }), 'jack');
    for (const call of [() => sceneOf(byHand, seen), () => scenesAfter(byHand, null, [], seen)]) {
      expect(errorOf(call)).toMatchObject({
        code: 'invalid-options',
        message: expect.stringMatching(/needs a game that the library made.*variantOf/),
      });
    }
  });

  it('refuses what is no view', () => {
    for (const bad of [null, hearts.setup({ seed: 1 }), { ...view, stack: 3 }])
      expect(codeOf(() => sceneOf(hearts, bad))).toBe('invalid-state');
  });

  it.each([
    [undefined, [], /scene/],
    [[scene], [], /scene/],
    [watch(crisisIn4D, 'jack').scene, [], /scene/],
    [{ piles: scene.piles.slice(1) }, [], /this game's piles/],
    [changed((hand) => hand.pop()), [], /51 cards/],
    [changed((hand) => (hand[0].key = hand[1].key)), [], /key twice/],
    [changed((hand) => (hand[0].card = 'RJ')), [], /cards\.0\.card/],
    [scene, undefined, /events/],
    [null, moved, /events/],
    [scene, [[moved]], /events\.0/],
    [scene, [moved, {}], /events\.1\.type/],
    [scene, [{ ...moved, card: 'ZZ' }], /events\.0\.card/],
    [scene, [{ ...moved, position: -1 }], /events\.0\.position/],
    [scene, [{ ...moved, to: { pile: 'crib', player: null } }], /events\.0\.to.*pile of this game/],
  ])('names the fault in a bad scene or event: %#', (given, events, message) => {
    expect(errorOf(() => scenesAfter(hearts, given, events, view))).toMatchObject({
      code: 'invalid-options',
      message: expect.stringMatching(message),
    });
  });
});
