import { expect, it } from 'vitest';
import { crisisIn4D, formatCard, matchLog, spaceStationEscape } from '../../src';
import { presentationOf } from '../../src/define';
import { describeEvents } from '../../src/text';
import { crisisAfter, escapeAfter } from '../apps/scripted';
import { playTable, tables, viewersOf } from '../apps/tables';
import { cardsNamedIn, codeOf } from '../support/helpers';
import { offering } from './positions';

const hands = { jack: 'AS JH 2H 3H', queen: 'QD 2D 3D 4D', king: '2C 3C 4C 5C' };
const knockout = (viewer) =>
  crisisIn4D
    .events(crisisAfter({ hands }, 'AS', 'JH', 'QD'), { type: 'pass', player: 'king' }, viewer)
    .filter(({ cause }) => cause === 'knockout');

it('counts the hidden cards of a knockout, and lists them to their owner', () => {
  expect(describeEvents(crisisIn4D, knockout('jack'))).toEqual(['The king gives up 4 cards']);
  const [own, ...more] = describeEvents(crisisIn4D, knockout('king'));
  expect(own).toMatch(/^The king gives up \d♣, \d♣, \d♣ and \d♣$/);
  expect(more).toEqual([]);
});

it('keeps apart the players, the sides and the causes', () => {
  const deal = {
    hands: { agent: '7H 3D QS', scientist: '8S 9S' },
    obstacles: { agent: '5H', scientist: '4S' },
    rules: { refillHands: true },
  };
  const action = { type: 'commit', player: 'scientist', round: 1, own: ['8S', '9S'], against: [] };
  const events = spaceStationEscape
    .events(escapeAfter(deal, '7H 3D vs QS'), action, 'spectator')
    .filter(({ type }) => type === 'card-moved');
  expect(describeEvents(spaceStationEscape, events)).toEqual([
    'The agent shows 7♥ and 3♦',
    'The agent shows Q♠ against the scientist',
    'The scientist shows 8♠ and 9♠',
    'The agent draws 3 cards',
    'The scientist draws 2 cards',
  ]);
});

function drawingTwo(viewer, describeEvent) {
  const game = offering({ go: {} }, [{ type: 'go' }], {
    cards: ['AS', 'KH'],
    apply: ({ draw, players }) => void draw(players.ann.hand, 2),
    describeEvent,
  });
  const state = game.setup({ deck: ['AS', 'KH'] });
  const events = game.events(state, { type: 'go', player: 'ann' }, viewer);
  return describeEvents(game, events.slice(1));
}

it.each([
  ['bob', undefined, ['Ann draws 2 cards']],
  ['ann', undefined, ['Ann draws A♠ and K♥']],
  ['bob', () => 'Anne pioche', ['Anne pioche (2 times)']],
  ['bob', () => 'A card is taken', ['A card is taken (2 times)']],
  ['ann', ({ card }) => `Drawn: ${card}`, ['Drawn: AS', 'Drawn: KH']],
  ['ann', ({ card }) => `${formatCard(card)} is taken`, ['A♠ is taken; likewise K♥']],
])("keeps a defined game's own words, case %#", (viewer, describeEvent, sentences) => {
  expect(drawingTwo(viewer, describeEvent)).toEqual(sentences);
});

it.each(tables)('names the cards that the single sentences do, in $name', (table) => {
  const { game } = table;
  const match = playTable(table).at(-1);
  for (const events of viewersOf(game).flatMap((viewer) => matchLog(game, match, viewer))) {
    const named = cardsNamedIn(describeEvents(game, events));
    const singly = cardsNamedIn(events.map((event) => game.describeEvent(event)));
    // A defined game's log names a card once, and not again as it is swept up.
    if (presentationOf(game)) expect(singly).toEqual(expect.arrayContaining(named));
    else expect(named).toEqual(singly);
  }
});

it.each([
  [null],
  ['events'],
  [[[]]],
  [[{ type: 'nothing' }]],
  [new Array(2 ** 32 - 1)],
  [new Array(5)],
])('refuses what is no list of events, case %#', (events) => {
  expect(codeOf(() => describeEvents(crisisIn4D, events))).toBe('invalid-options');
});
