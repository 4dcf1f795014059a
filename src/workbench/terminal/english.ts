import type { MatchResult } from 'standard-deck-rules';
import { commandLine } from '../command/invocation';
import { fullMessageOf } from '../common/full-message';
import { didYouMean } from '../common/nearest';
import { undoneInEnglish } from '../common/undo';
import { points } from '../common/words';
import { englishVoice } from './english-games';
import { ruleExamples } from '../common/house-rules';
import type { Language, Voice } from './language';
import type { FileCause, Problem } from '../common/problem';
import { capital, columns, eitherOf, excerpt, indented, listed } from '../common/text';

const caveat =
  'These are estimates, from simulated games with the hidden cards guessed. More games would put a figure within its range, 19 times in 20.';
const percent = (share: number): number => Math.round(100 * share);
const seeHelp = (): string[] => ['For the options:', `    ${commandLine('play')} --help`];

const causes: Readonly<Record<FileCause, string>> = {
  missing: 'there is no such file or folder',
  'not-a-file': 'it is not a file',
  forbidden: 'you do not have permission',
  full: 'the disk is full, or the file is over a size limit',
  other: 'the system refused',
};

function problem(problem: Problem): string[] {
  switch (problem.kind) {
    case 'unknown-option':
      return [
        `There is no option ${excerpt(problem.option)}.${didYouMean(problem.near)}`,
        ...seeHelp(),
      ];
    case 'needs-value':
      return [`${problem.option} needs a value.`, ...seeHelp()];
    case 'takes-no-value':
      return [`${problem.option} takes no value.`, ...seeHelp()];
    case 'extra-argument':
      return [`"${excerpt(problem.typed)}" is one argument too many: name one game.`, ...seeHelp()];
    case 'not-with-resume':
      return [`A save has its own game and rules, so leave out ${problem.option}.`];
    case 'bots-twice':
      return ['Give --opponents or --bots, not both.'];
    case 'bad-count':
      return [`--players must be a whole number, not "${excerpt(problem.typed)}".`];
    case 'bad-choice': {
      const { option, typed, choices } = problem;
      const advice = choices.length > 0 ? `Choose ${eitherOf(choices)}` : 'This game has none';
      return [`${option} cannot be "${excerpt(typed)}". ${advice}.${didYouMean(problem.near)}`];
    }
    case 'bad-rule-value': {
      const { game, typed, limits, example } = problem;
      const takes = limits
        ? ` It takes a ${limits.isWhole ? 'whole ' : ''}number${limits.least === 0 ? ', 0 or more' : ''}.`
        : '';
      return [
        `${game.name} cannot be played with "${excerpt(typed)}".${takes} Write it like this: --rule ${example}`,
      ];
    }
    case 'cannot-read':
      return [`Cannot open ${problem.path}: ${causes[problem.cause]}.`];
    case 'cannot-write':
      return [`Cannot write ${problem.path}: ${causes[problem.cause]}.`];
    case 'bad-save':
      return [
        `${problem.path} is not a saved game, or it is damaged or from a newer release.`,
        `Detail: ${fullMessageOf(problem.refusal)}`,
      ];
    case 'not-this-game':
      return [`${problem.path} is not a save of ${problem.game.name}.`];
    case 'other-game':
      return [
        `${problem.path} is not a save of any game that is offered here.`,
        'For a game of your own, give its file too: game.ts --resume save.json',
      ];
    case 'broken-game':
      return [
        'The game cannot go on under these rules.',
        `Detail: ${fullMessageOf(problem.refusal)}`,
      ];
  }
}

function result({ winners, forfeits }: MatchResult, seat: string, voice: Voice): string[] {
  const left = forfeits.map(({ player, cause }) => {
    const who = player === seat ? 'You' : capital(voice.player(player));
    return `${who} ${cause === 'resigned' ? 'resigned' : 'ran out of time'}.`;
  });
  const others = listed(winners.filter((player) => player !== seat).map(voice.player));
  if (winners.includes(seat)) return [...left, others ? `You win, with ${others}!` : 'You win!'];
  return [...left, others ? `You lose to ${others}.` : 'Nobody wins.'];
}

/** The library speaks English, so this adds only the program's own words. */
export const english: Language = {
  code: 'en',
  voiceOf: englishVoice,
  refusal: ({ message }) => capital(message),
  problem,
  result,

  commands: {
    help: { word: 'help', does: 'the goal, how to type a move, and this list' },
    rules: { word: 'rules', does: 'the rules, in short' },
    moves: { word: 'moves', does: 'every move that you can make now' },
    table: { word: 'table', does: 'show the table again' },
    hint: { word: 'hint', does: 'the best moves, with what each is worth' },
    undo: { word: 'undo', does: 'take back your last move' },
    resign: { word: 'resign', does: 'give up this game' },
    save: { word: 'save', does: 'keep the game in a file, which you may name: save mine.json' },
    again: { word: 'again', does: 'deal again, with the same seat, opponents and rules' },
    quit: { word: 'quit', does: 'leave' },
  },
  levels: { easy: 'easy', normal: 'normal', hard: 'hard' },
  yesOrNo: { prompt: 'Yes or no? ', yes: [], no: [] },

  usage: (games) => [
    'Play a card game against the bots.',
    '',
    `    ${commandLine('play')} [game] [options]`,
    `    ${commandLine('play')} escape --opponents hard --rule refillHands`,
    '',
    ...columns([
      ['--game NAME', 'a file, a game from below, or a word of one'],
      ['--seat NAME', 'who you are; by default the first seat'],
      ['--opponents LEVEL', 'easy, normal or hard'],
      ['--bots BOTS', 'a level, or a model file'],
      ['--players N', 'the player count, for a game that has a choice'],
      ['--export NAME', 'which game, if the file exports several'],
      ['--rule NAME[=VALUE]', 'a house rule; repeat it for more'],
      ['--seed TEXT', 'the same deal and bots each time'],
      ['--resume FILE', 'go on with a saved game'],
      ['--lang CODE', 'en, or fr for French in the first two games'],
      ['--help', 'this page'],
    ]).map(indented),
    '',
    ...games.flatMap((game) => [
      game.id,
      `  seats: ${game.players.join(', ')}`,
      `  house rules: ${ruleExamples(game).join(' ') || 'none'}`,
    ]),
  ],
  whichGame: 'Which game would you like to play?',
  whichSeat: 'The save does not say who you are. Which seat is yours?',
  chooseFrom: (count) => `Type a number from 1 to ${count}, a name, or quit.`,
  inEnglish: 'in English',
  onlyEnglish: 'This game is offered only in English.',
  welcome: (game, player, level) =>
    `${game.name}. You are ${player}${level ? `, and the bots are ${level}` : ''}.`,
  modelPlays: (path) => `The bots play the model in ${path}.`,
  helpIsNear: 'Type "moves" for your choices, "rules" for the rules, or "help".',
  commandsTitle: 'Commands, which may also begin with a slash:',
  unknownCommand: (typed) => `There is no command "${typed}". Type "help" for the list.`,

  prompt: 'Your move> ',
  thinking: (player) => `${capital(player)} is thinking…`,
  fatalMark: '(fatal)',
  confirmFatal: (move) => `"${move}" is fatal: you cannot win after it. Play it anyway?`,
  tryAgain: 'Not played. Choose another move.',
  afterTheEnd: 'The game is over. Type "again" for a new deal, or "quit".',

  winHint: {
    title: 'Working out your chances of winning…',
    worth: (value, [low, high]) => `${percent(value)}% (${percent(low)} to ${percent(high)})`,
    caveat,
  },
  scoreHint: {
    title:
      'Working out your lead over your rivals’ average, or alone your score, as this deal ends…',
    worth: (value, [low, high]) => `${points(value)} (${points(low)} to ${points(high)})`,
    caveat,
  },
  tooFewGames: 'too few games',
  asGood: 'about as good',
  verdicts: {
    forced: 'This is your only move.',
    lost: 'Nothing can save you now: no move can win.',
    hopeless: 'Every move looks lost: none won a simulated game.',
    level: 'Every move is about as good as the others.',
    unexplained:
      'The first move is the hard bot’s choice. It plays better than the simulated games do, so their figures are left out.',
  },
  nothingToUndo: 'You have no move to take back.',
  cannotUndo: ({ message }) => `Your move stands: ${message}.`,
  noUndoAfter: {
    resigned: 'Resigning cannot be undone.',
    'timed-out': 'You ran out of time, and that cannot be undone.',
  },
  undone: undoneInEnglish,
  confirmResign: 'Resign? It cannot be undone.',
  confirmUnsaved: 'This game is not saved. Leave it anyway?',
  confirmOverwrite: (path) => `${path} exists already. Replace it?`,
  saved: 'Saved. To go on later:',
  notSaved: 'Nothing was saved. To try another file: save mine.json',
  notRescued: 'The game could not be saved.',
  goodbye: 'Goodbye.',
};
