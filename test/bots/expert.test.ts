import { describe, expect, it } from 'vitest';
import { createRandom, crisisIn4D, spaceStationEscape, variantOf } from '../../src';
import { compareBots, expertBot, heuristicBot, playMatch, searchBot } from '../../src/bots';
import { Sheet } from '../../src/bots/sheet';
import { crisisPerception } from '../../src/bots/expert/crisis-in-4d/perception';
import { chanceOfFace, chancesToExceed } from '../../src/bots/expert/space-station-escape/odds';
import { escapePerception } from '../../src/bots/expert/space-station-escape/perception';
import * as crisis from '../games/crisis-in-4d/scenario';
import * as escape from '../games/space-station-escape/scenario';
import { sandbox } from '../support/definitions';
import { cards, codeOf, errorOf, pick, shuffle, viaJson } from '../support/helpers';
import { HighCard } from '../support/high-card';
import { kits } from '../support/kits';
import { forAnyGame, playGame } from '../support/play';

const prize = ({ winners }, player) => (winners.includes(player) ? 1 / winners.length : 0);

function viewsOf(game, states) {
  return states.flatMap((state) =>
    game.activePlayers(state).map((player) => game.view(state, player)),
  );
}

/** The moves that the expert makes in a view, over many streams. */
function answers(game, view) {
  const [bot, random] = [expertBot(game), createRandom('answers')];
  return [...new Set(Array.from({ length: 100 }, () => bot(view, random)))];
}

describe.each(kits)('the expert at $game.name', (kit) => {
  const { game } = kit;
  const bot = expertBot(game);
  const opening = game.view(game.setup({ seed: 2 }), game.players[0]);

  it('makes a legal move, the same for the same view and stream, from JSON too', () => {
    forAnyGame(kit, 20, ({ states, seed }) => {
      for (const view of viewsOf(game, states)) {
        const action = bot(view, createRandom(seed));
        expect(view.legalMoves).toContain(action);
        expect(bot(viaJson(view), createRandom(seed))).toEqual(action);
      }
    });
  });

  it('picks from the list that it is given, however poor', () => {
    forAnyGame(kit, 40, ({ states, random }) => {
      const view = pick(viewsOf(game, states), random);
      const legalMoves = shuffle(view.legalMoves, random).slice(0, pick([1, 2, 3], random));
      expect(legalMoves).toContain(bot({ ...view, legalMoves }, random));
    });
  });

  it('says why it has no move, and refuses bad input', () => {
    const { states, actions } = playGame(kit, {}, 'random', 1);
    const ask = (view, random = Math.random) => codeOf(() => bot(view, random));
    expect(ask(game.view(states.at(-1), game.players[0]))).toBe('game-over');
    expect(ask(game.view(states[1], actions[0].player))).toBe('not-your-turn');
    expect(ask({ ...opening, legalMoves: [] })).toBe('not-your-turn');
    expect(ask({ ...opening, hand: ['11X'] })).toBe('invalid-state');
    expect(ask(opening, 7)).toBe('invalid-options');
  });

  it('plays a variant as it plays the original', () => {
    const copy = variantOf(game, { id: 'same', moves: (_, moves) => moves });
    for (let seed = 0; seed < 5; seed++) {
      expect(playMatch(copy, { bots: expertBot(copy), seed }).actions).toEqual(
        playMatch(game, { bots: bot, seed }).actions,
      );
    }
  });

  it('takes more of the prize than the heuristic', () => {
    const opponents = heuristicBot(game);
    const options = { bots: [bot, opponents], opponents, count: 500, seed: 'test', utility: prize };
    expect(compareBots(game, options).gain.interval[0]).toBeGreaterThan(0.04);
  });

  it('can be the policy of a search', () => {
    const search = searchBot(game, { iterations: 20, policy: bot });
    expect(opening.legalMoves).toContainEqual(search(opening, createRandom(1)));
  });

  it('numbers its features alike in every position, as its weights need', () => {
    const perception = game === crisisIn4D ? crisisPerception : escapePerception;
    const sheet = new Sheet(new Float32Array(512));
    const expectToFill = (size) => {
      const written = [...sheet.entries.subarray(0, sheet.length)];
      const isFeature = (number) => Number.isInteger(number) && number >= 0 && number < size;
      expect(sheet.next).toBe(size);
      expect(written).toHaveLength(sheet.length);
      expect(written.every((x, at) => (at % 2 ? Number.isFinite(x) : isFeature(x)))).toBe(true);
      sheet.length = sheet.next = 0;
    };
    forAnyGame(kit, 30, ({ states }) => {
      for (const view of viewsOf(game, states)) {
        const describeMove = perception.describe(view, sheet);
        expectToFill(perception.positionSize);
        for (const move of view.legalMoves) {
          describeMove(move);
          expectToFill(perception.moveSize);
        }
      }
    });
  });
});

describe('in Crisis, the expert', () => {
  it('collapses spades on both rivals when it can flee', () => {
    const table = crisis.stacked({ jack: 'AS JH 4D 5D' });
    expect(answers(crisisIn4D, table.view('jack'))).toEqual([crisis.action('jack plays AS')]);
    expect(answers(crisisIn4D, table.play('jack plays AS').view('jack'))).toEqual([
      crisis.action('jack plays JH'),
    ]);
  });

  it('jumps on day 10', () => {
    const table = crisis.stacked({ jack: '10H 3D KH QH', stack: 'KD' }).play('jack plays 10H');
    expect(answers(crisisIn4D, table.idle(2).view('jack'))).toEqual([
      crisis.action('jack plays 3D'),
    ]);
  });
});

describe('in Escape, the expert', () => {
  it('mixes, in a good share of openings', () => {
    const openings = Array.from({ length: 40 }, (_, seed) =>
      spaceStationEscape.view(spaceStationEscape.setup({ seed }), 'agent'),
    );
    const mixed = openings.filter((view) => answers(spaceStationEscape, view).length > 1);
    expect(mixed.length).toBeGreaterThan(8);
  });

  it('is not swayed by whether the rival has committed', () => {
    const { state } = escape.stacked({ agent: '3H | 4H 6D JH 9S 2C' });
    const later = spaceStationEscape.reducer(state, escape.commit('scientist', 1));
    const answersAt = (at) => answers(spaceStationEscape, spaceStationEscape.view(at, 'agent'));
    expect(answersAt(later)).toEqual(answersAt(state));
  });

  it("counts the rival's chances", () => {
    // At 4♥ these are worth 5, 2, 2 and 0, so the six pairs come to 7, 7, 5, 4, 2 and 2.
    const unseen = cards('5H 3D JD 9S');
    expect(chancesToExceed(unseen, 2, '4H').slice(0, 4)).toEqual([3 / 6, 2 / 6, 2 / 6, 0]);
    expect(chanceOfFace(unseen, 2, '4H')).toBe(3 / 6);
    expect(chanceOfFace(unseen, 2, '4S')).toBe(0);
  });
});

it("refuses any other game, even one with a built-in game's id", () => {
  const namesake = sandbox(undefined, { id: crisisIn4D.id });
  for (const game of [namesake, new HighCard()]) {
    expect(errorOf(() => expertBot(game))).toMatchObject({
      code: 'invalid-options',
      message: expect.stringContaining('has no expert'),
    });
  }
  expect(codeOf(() => expertBot(null))).toBe('invalid-options');
});
