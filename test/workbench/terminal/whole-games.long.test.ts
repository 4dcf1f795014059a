import { join } from 'node:path';
import {
  createRandom,
  formatCard,
  fullDeck,
  matchLog,
  matchResult,
  spaceStationEscape,
} from 'standard-deck-rules';
import { pilesOf, presentationOf } from 'standard-deck-rules/define';
import { matchIn } from 'standard-deck-rules/room';
import { formatMove, formatView } from 'standard-deck-rules/text';
import { expect, test } from 'vitest';
import { quickRules } from '../../support/medley';
import { heuristicBot } from 'standard-deck-rules/bots';
import { exampleGames } from '../../../docs/examples/games';
import { openSoloRoom } from '../../../src/workbench/common/solo-room';
import { english } from '../../../src/workbench/terminal/english';
import { french } from '../../../src/workbench/terminal/french';
import { theCard } from '../../../src/workbench/terminal/french-words';
import { readOptions } from '../../../src/workbench/terminal/options';
import { play } from '../../../src/workbench/terminal/play';
import { saveOf, writeSave } from '../../../src/workbench/terminal/saves';
import { Screen } from '../../../src/workbench/terminal/screen';
import { openSession } from '../../../src/workbench/terminal/opening';
import { escapeAfter, newFolder, type } from './harness';

const spellings = fullDeck.map((card) => [
  card,
  new RegExp(`\\b${card}\\b|${formatCard(card)}|${theCard(card).replace(/^\w+\W/, '')}`),
]);

/** Lines that teach a game, and may name any card. */
const lessons = (voice, game) => [
  ...voice.notation,
  voice.goal(game.defaultRules),
  ...(presentationOf(game)?.shortRules ?? []),
];

/** The cards that a line names, and that the seat has neither been shown nor can work out. */
function leaksIn(line, { game, room, seat, voice }) {
  const untitled = line.replace(game.name, ''); // "4D" is a card too.
  const named = spellings.filter(([, spelling]) => spelling.test(untitled)).map(([card]) => card);
  if (named.length === 0 || lessons(voice, game).includes(line)) return [];
  const match = matchIn(game, room);
  const view = game.view(match.state, seat);
  const certain = 'memory' in view ? pilesOf(game, view).map((pile) => pile.certain) : [];
  const inView = JSON.stringify([view, certain]);
  const isAlsoABid = (card) => game.id === 'bridge' && /^[2-7]/.test(card);
  const unseen = named.filter((card) => !isAlsoABid(card) && !inView.includes(`"${card}"`));
  const inLog = unseen.length > 0 ? JSON.stringify(matchLog(game, match, seat)) : '';
  return unseen.filter((card) => !inLog.includes(`"${card}"`));
}

/** Types random legal moves, after some commands, until the end. */
async function playThrough(args, language) {
  const random = createRandom(args);
  const commands = ['help', 'rules', 'moves'];
  const [lines, leaks] = [[], []];
  const io = {
    write(line) {
      lines.push(line);
      leaks.push(...leaksIn(line, session));
    },
    async read(prompt) {
      lines.push(prompt);
      const { game, update } = session;
      if (prompt === language.yesOrNo.prompt) return 'y';
      if (update.result) return null;
      const moves = update.view.legalMoves;
      // A random player of Cheat keeps the game going for thousands of actions.
      const move = game.id.startsWith('cheat')
        ? heuristicBot(game)(update.view, random)
        : moves[Math.floor(random() * moves.length)];
      return commands.pop() ?? formatMove(game, move);
    },
  };
  const setting = { screen: new Screen(io), language, folder: '.' };
  const session = await openSession(readOptions(args.split(' ')), setting);
  await play(session);
  const { game, match, seat } = saveOf(session);
  const { rules } = game.view(match.state, seat);
  return { text: lines.join('\n'), leaks, rules, game, match, seat, ...matchResult(game, match) };
}

const verdicts = {
  en: { won: /^You win/m, lost: /^You lose/m, drawn: /^Nobody wins\.$/m },
  fr: { won: /^Vous gagnez/m, lost: /^Vous perdez/m, drawn: /^Personne ne gagne\.$/m },
};

function expectEnding({ text, leaks, outcome, winners, seat }, code) {
  expect(outcome).toBeTruthy();
  const verdict = winners.includes(seat) ? 'won' : winners.length > 0 ? 'lost' : 'drawn';
  expect(text).toMatch(verdicts[code][verdict]);
  expect(text).not.toMatch(/undefined|NaN|null|\[object/);
  expect(leaks).toEqual([]);
}

const englishWord =
  /(?<!\p{L})(the|you|your|is|and|with|of|to|cards?|day|round|wins?|jack|queen|king|scientist|spades|hearts|diamonds|clubs)(?!\p{L})/iu;

const crisisRules = ['daysPass', 'quickActionDraw', 'freeDiscards'];
const sittings = [
  ...Array.from({ length: 8 }, (_, bits) => [
    `crisis --seat ${['jack', 'queen', 'king'][bits % 3]}`,
    crisisRules.filter((_rule, place) => bits & (1 << place)),
  ]),
  ['crisis --opponents hard --rule order=king,jack,queen', []],
  ['crisis --opponents easy', []],
  ['escape', []],
  ['escape --seat scientist --opponents easy', []],
  ['escape --opponents hard', ['refillHands']],
  ['escape --seat scientist', ['refillHands']],
];

for (const language of [english, french]) {
  test.each(sittings)(
    `${language.code}: %s %j`,
    async (start, on) => {
      const args = [start, ...on.map((rule) => `--rule ${rule}`), `--seed ${language.code}${on}`];
      const played = await playThrough(args.join(' '), language);
      expectEnding(played, language.code);
      expect(Object.keys(played.rules).filter((rule) => played.rules[rule] === true)).toEqual(on);
      if (language === french) expect(played.text).not.toMatch(englishWord);
      else expect(played.text).toContain(played.game.describeOutcome(played.outcome));
    },
    120_000,
  );
}

test.each(exampleGames.map((game) => [game.id, game]))(
  '%s is played to its end, saved and resumed',
  async (id, game) => {
    const rules = Object.keys(quickRules(game)).map((rule) => ` --rule ${rule}`);
    const played = await playThrough(`${id} --opponents easy --seed 1${rules.join('')}`, english);
    expectEnding(played, 'en');
    expect(played.game.id).toBe(id);
    expect(played.text).not.toContain('Goal: win at');
    const folder = newFolder();
    await writeSave(join(folder, 'end.json'), played, async () => false);
    const { opening } = await type('--resume end.json', [], folder);
    expect(opening).toContain(formatView(game, game.view(played.match.state, played.seat)));
  },
  120_000,
);

test.each(['QH', 'Q♥', 'la dame de cœur'])("the search for leaks finds a rival's %s", (line) => {
  const game = spaceStationEscape;
  const session = {
    game,
    ...openSoloRoom(game, 'agent', 'easy', { match: escapeAfter() }),
    seat: 'agent',
    voice: { notation: [], goal: () => '' },
  };
  expect(leaksIn(`${line} 9♥`, session)).toEqual(['QH']);
});
