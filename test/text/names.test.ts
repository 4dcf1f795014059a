import { describe, expect, it } from 'vitest';
import { createRandom, crisisIn4D, spaceStationEscape } from '../../src';
import { classics } from '../../src/classics';
import { goFish } from '../../src/classics/go-fish';
import { hearts } from '../../src/classics/hearts';
import { presentationOf } from '../../src/define';
import { describeEvents, formatView, withNames } from '../../src/text';
import { errorOf, pick } from '../support/helpers';
import { HighCard } from '../support/high-card';
import { offering, opening, unprintable } from './positions';

const people = ['Maya', 'Omar', 'Priya', 'Quinn'];
const namesAt = (game) => Object.fromEntries(game.players.map((seat, at) => [seat, people[at]]));

/** A game as one viewer saw it, to its end or for some hundreds of moves. */
function played(game, viewer) {
  const random = createRandom(7);
  const rules = 'oneRound' in game.defaultRules ? { oneRound: true } : {};
  let state = game.setup({ seed: 7, rules });
  const events = [];
  const views = [];
  for (let count = 0; count < 400 && !game.outcome(state); count++) {
    const moves = game.legalMoves(state);
    const type = pick([...new Set(moves.map((move) => move.type))], random);
    const action = pick(
      moves.filter((move) => move.type === type),
      random,
    );
    events.push(...game.events(state, action, viewer));
    if (count % 40 === 0) views.push(game.view(state, viewer));
    state = game.reducer(state, action);
  }
  return { events, views: [...views, game.view(state, viewer)] };
}

const thirdPerson =
  /(^|[:;,] |and )[Yy]ou (?!pass\b)\w+s\b|^You (?!and)[^,:;]* and (is|has|wins|goes)\b|^You .*\btheir\b|you['’]|^you|[a-z] You\b|[\ufdd0\ufdd1]/;

it.each([crisisIn4D, spaceStationEscape, ...classics].map((game) => [game.name, game]))(
  'the log and the views of %s speak of people, and to you',
  (_, game) => {
    const names = namesAt(game);
    const you = game.players.at(-1);
    const labels = game.players.map(
      (seat) => presentationOf(game)?.labels.players[seat] ?? `(?:[Tt]he )?${seat}`,
    );
    const anySeat = new RegExp(`\\b(${labels.join('|')})\\b`);
    const { events, views } = played(game, you);

    const named = describeEvents(game, events, { names });
    const renamed = (line) =>
      labels.reduce(
        (text, label, at) =>
          text.replace(
            new RegExp(`\\b${label}\\b('s?)?`, 'g'),
            (_, owns) => people[at] + (owns ? "'s" : ''),
          ),
        line,
      );
    expect(named).toEqual(describeEvents(game, events).map(renamed));

    const spoken = describeEvents(game, events, { names, you });
    const yours = (line) => line.includes(names[you]);
    expect(spoken.filter((_, at) => !yours(named[at]))).toEqual(
      named.filter((line) => !yours(line)),
    );
    expect(spoken.some((line) => line.startsWith('You '))).toBe(true);
    for (const line of spoken.filter((_, at) => yours(named[at]))) {
      expect(line).toMatch(/\byour?\b/i);
      expect(line).not.toMatch(thirdPerson);
      expect(yours(line)).toBe(false);
    }
    for (const view of views) {
      const lines = formatView(game, view, { names, you }).split('\n');
      // Only a heading, and a move to type, has the seat.
      const told = lines.slice(
        0,
        [...lines, 'Your move'].findIndex((line) => line.startsWith('Your move')),
      );
      for (const line of told)
        expect(line.replace(/(?<=\w) \(\w+(, you)?\)/, '')).not.toMatch(anySeat);
    }
  },
);

describe('an author’s sentence', () => {
  it.each([
    ['South plays 7♥', 'You play 7♥'],
    ['South has 3 tricks', 'You have 3 tricks'],
    ['South is the dealer', 'You are the dealer'],
    ['South passes', 'You pass'],
    ['South tries again, and then goes out', 'You try again, and then go out'],
    ['South ties', 'You tie'],
    ['South doesn’t follow suit', 'You don’t follow suit'],
    ['South also was set', 'You also were set'],
    ['South raises to 40 and is all-in', 'You raise to 40 and are all-in'],
    ['South wins with kings and fours', 'You win with kings and fours'],
    ['South shows their hand', 'You show your hand'],
    ['South asks West for their sevens', 'You ask Maya for their sevens'],
    ['West gives South sevens', 'Maya gives you sevens'],
    ['West leads, and South follows', 'Maya leads, and you follow'],
    ["West takes 7♥ from South's hand", 'Maya takes 7♥ from your hand'],
    ['South’s crib counts 4. West’s is empty', 'Your crib counts 4. Maya’s is empty'],
    ["The crib is South's", 'The crib is yours'],
    ['North, West and South win', 'You, North and Maya win'],
    ['Trick won by West, South scores 2', 'Trick won by Maya, you score 2'],
    ['North-South make 4♠', 'You and North make 4♠'],
    ['south beats the west', 'You beat Maya'],
    ['Southern Cross, South-facing', 'Southern Cross, South-facing'],
  ])('%s', (sentence, expected) => {
    const options = { names: { west: 'Maya' }, you: 'south' };
    expect(withNames(hearts, sentence, options)).toBe(expected);
  });

  it('keeps words that only look like a seat', () => {
    const game = offering({ go: {} }, [{ type: 'go' }], { players: ['a', 'spades', 'jack'] });
    const say = (text) =>
      withNames(game, text, { names: { spades: 'Maya', jack: 'Omar' }, you: 'a' });
    expect(say('A draw: A♠ and the jack of clubs lose to spades')).toBe(
      'A draw: A♠ and the jack of clubs lose to spades',
    );
    expect(say("A takes Spades' prize")).toBe("You take Maya's prize");
    const moved = {
      type: 'card-moved',
      card: null,
      from: { pile: 'hand', player: 'a' },
      to: { pile: 'stack', player: null },
    };
    expect(describeEvents(game, [moved], { you: 'a' })).toEqual([
      'A card goes from your hand to the stack',
    ]);
  });
});

it('words a question, a forfeit and a shared win', () => {
  const game = goFish(3);
  const [ann, ben] = game.players;
  const state = game.setup({ seed: 1 });
  const ask = game.legalMoves(state).find((move) => Object.values(move).includes(ben));
  expect(describeEvents(game, game.events(state, ask, ben), { you: ben })[0]).toMatch(
    /^Ann asks you for \w+s$/,
  );
  const left = { type: 'forfeited', player: ann, cause: 'timed-out' };
  expect(describeEvents(game, [left], { you: ann })).toEqual(['You run out of time']);
  const outcome = { reason: 'dimensions-closed', winners: ['jack', 'queen', 'king'] };
  expect(
    describeEvents(crisisIn4D, [{ type: 'game-over', outcome }], {
      names: { jack: 'Ben' },
      you: 'king',
    }),
  ).toEqual(['You, Ben and the queen win: three dimensions are closed']);
});

it('names the seats of a game written by hand', () => {
  const game = new HighCard();
  const [seat] = game.players;
  expect(withNames(game, `${seat} wins`, { names: { [seat]: 'Maya' } })).toBe('Maya wins');
  expect(formatView(game, opening(game), { names: { [seat]: 'Maya' } })).toContain('you are Maya');
});

describe('a name is only text', () => {
  const say = (names) => withNames(hearts, 'West passes to East', { names, you: 'south' });

  it.each([
    [{ west: 'East', east: 'West' }, 'East passes to West'],
    [{ west: 'North' }, 'North (West) passes to East'],
    [{ west: 'West' }, 'West passes to East'],
    [{ west: 'You', east: ' you ' }, 'You (West) passes to you (East)'],
    [{ west: '$&', east: "$'$1" }, "$& passes to $'$1"],
    [{ west: '__proto__', east: 'constructor' }, '__proto__ passes to constructor'],
    [{ west: '7♥', east: 'Queen of Spades' }, '7♥ (West) passes to Queen of Spades (East)'],
    [{ west: 'Sam', east: 'sam' }, 'Sam (West) passes to sam (East)'],
    [{ west: 'Sam', north: 'Sam', east: 'Sam (West)' }, 'Sam (West) passes to Sam (West) (East)'],
    [{ west: 'South is their pal' }, 'South is their pal passes to East'],
    [{ west: '\ufdd0you\ufdd1' }, '\ufdd0you\ufdd1 passes to East'],
    [{ west: '\x1b[2J\n\u202e' }, '\\u001b[2J\\u000a\\u202e passes to East'],
    [{ west: '👩\u200d🚀' }, '👩\u200d🚀 passes to East'],
    [{ west: ' ', east: null }, 'West passes to East'],
  ])('%j', (names, expected) => {
    expect(say(names)).toBe(expected);
  });

  it('is not taken for the card in a run of like lines', () => {
    const drawn = {
      type: 'card-moved',
      player: 'king',
      cause: 'draw',
      card: null,
      from: 'stack',
      to: 'hand',
    };
    expect(describeEvents(crisisIn4D, [drawn, drawn], { names: { king: 'A Cardinal' } })).toEqual([
      'A Cardinal draws 2 cards',
    ]);
  });

  it.each([hearts, crisisIn4D, spaceStationEscape])('keeps a view printable and narrow', (game) => {
    const names = Object.fromEntries(game.players.map((seat) => [seat, '\x1b\r'.repeat(20)]));
    for (const line of formatView(game, opening(game), { names }).split('\n')) {
      expect(line).not.toMatch(unprintable);
      expect(line.length).toBeLessThanOrEqual(60);
    }
  });
});

it.each([
  null,
  'south',
  { me: 'south' },
  { you: 'South' },
  { you: null },
  { names: ['Maya'] },
  { names: new Map() },
  { names: { nobody: 'Maya' } },
  { names: JSON.parse('{ "__proto__": "Maya" }') },
  { names: { west: 7 } },
  { names: { west: 'x'.repeat(201) } },
])('refuses the options %j', (options) => {
  for (const call of [
    () => describeEvents(hearts, [], options),
    () => formatView(hearts, opening(hearts), options),
    () => withNames(hearts, '', options),
  ]) {
    expect(errorOf(call).code).toBe('invalid-options');
  }
});

it('calls only the viewer "you" in a player’s view', () => {
  const state = hearts.setup({ seed: 1 });
  const format = (viewer, you) => formatView(hearts, hearts.view(state, viewer), { you });
  expect(errorOf(() => format('north', 'south')).code).toBe('invalid-options');
  expect(format('spectator', 'south')).toContain('South (you)');
  expect(format('spectator', 'spectator')).toContain('you are watching');
});
