import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  advanceMatch,
  createRandom,
  crisisIn4D,
  type Game,
  type GameAction,
  type Match,
  saveMatch,
  spaceStationEscape,
  stackDeck,
  type StackOptions,
  startMatch,
} from 'standard-deck-rules';
import { onTestFinished } from 'vitest';
import { openSoloRoom } from '../../../src/workbench/common/solo-room';
import { english } from '../../../src/workbench/terminal/english';
import { play as playSession } from '../../../src/workbench/terminal/play';
import { saveOf } from '../../../src/workbench/terminal/saves';
import { Screen } from '../../../src/workbench/terminal/screen';
import { run } from '../../../src/workbench/terminal/run';

export function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'terminal-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Runs the program on typed lines. `replies[n]` is what it said to line `n`. */
export async function type(args: string | string[], lines: string[] = [], folder = newFolder()) {
  const said: string[][] = [[]];
  const warnings: string[] = [];
  const io = {
    write: (line: string) => said.at(-1)?.push(line),
    warn: (line: string) => warnings.push(line),
    async read() {
      said.push([]);
      return lines[said.length - 2] ?? null;
    },
  };
  const code = await run(typeof args === 'string' ? args.split(' ') : args, io, folder);
  const [opening, ...replies] = said.map((each) => each.join('\n'));
  return { code, opening, replies, all: said.flat().join('\n'), warning: warnings.join('\n') };
}

/** Resumes a match from a file, and types at it. */
export function resume(
  game: Game,
  match: Match,
  options: string,
  lines: string[],
  folder = newFolder(),
) {
  writeFileSync(join(folder, 'start.json'), saveMatch(game, match));
  return type(`--resume start.json --seed 1 ${options}`, lines, folder);
}

/** Types at a match of any game, even one with no file. It gives the match afterwards. */
export async function sitAt(game: Game, match: Match, seat: string, lines: string[]) {
  const [said, left] = [[] as string[], [...lines]];
  const write = (line: string) => void said.push(line);
  const session = {
    ...openSoloRoom(game, seat, 'easy', { match, seed: 1 }),
    game,
    seat,
    level: 'easy' as const,
    language: english,
    voice: english.voiceOf(game),
    screen: new Screen({ write, warn: write, read: async () => left.shift() ?? null }),
  };
  await playSession(session);
  return { all: said.join('\n'), match: saveOf(session).match };
}

function stacked(game: Game, cards: StackOptions, actions: GameAction[]) {
  const deck = stackDeck(game, cards, createRandom(1));
  const start = startMatch(game, { deck });
  return actions.reduce((match, action) => advanceMatch(game, match, action), start);
}

export const play = (player: string, card?: string) => ({ type: 'play', player, card });
export const discard = (player: string, card?: string) => ({ type: 'discard', player, card });
export const pass = (player: string) => ({ type: 'pass', player });
export const commit = (
  player: string,
  round: number,
  own: string[] = [],
  against: string[] = [],
) => ({
  type: 'commit',
  player,
  round,
  own,
  against,
});

export function crisisAfter(...actions: GameAction[]) {
  const hands = {
    jack: ['AS', 'JH', '7S', 'QD'],
    queen: ['2C', '3C', '4C', '10C'],
    king: ['KD', '2D', '3D', '4D'],
  } as const;
  return stacked(crisisIn4D, { hands, draws: ['9H', '8H', '6H', '5H'] }, actions);
}

/** The jack collapses spades, and only the queen fails to get away. */
export const collapse = [play('jack', 'AS'), play('jack', 'JH'), pass('queen'), play('king', 'KD')];

export function escapeAfter(...actions: GameAction[]) {
  const hands = {
    agent: ['9H', '5D', '4S', 'KS', '8H'],
    scientist: ['7S', 'QH', '6C', '10C', '3C'],
  } as const;
  const obstacles = {
    agent: ['3H', '2H', '10S', '3S', '8S'],
    scientist: ['2S', '4C', 'AC', '2C', 'AD'],
  } as const;
  return stacked(spaceStationEscape, { hands, obstacles }, actions);
}

/** The agent is faster twice, and the scientist keeps up. */
export const twoRounds = [
  commit('agent', 1, ['9H', '5D', '4S']),
  commit('scientist', 1, ['7S'], ['QH']),
  commit('agent', 2, ['8H'], ['KS']),
  commit('scientist', 2, ['6C']),
];
