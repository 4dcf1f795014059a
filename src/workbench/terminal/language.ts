import type {
  GameTypes,
  Forfeit,
  Game,
  MatchResult,
  Redeal,
  Refusal,
  ViewFor,
} from 'standard-deck-rules';
import type { RoomRefusal } from 'standard-deck-rules/room';
import type { Verdict } from '../common/hint';
import type { Level } from 'standard-deck-rules/bots';
import type { Problem } from '../common/problem';

export const commandNames = [
  'help',
  'rules',
  'moves',
  'table',
  'hint',
  'undo',
  'resign',
  'save',
  'again',
  'quit',
] as const;
export type CommandName = (typeof commandNames)[number];

/** One game in one language. A list of strings is a list of lines. */
export interface Voice<T extends GameTypes = GameTypes> {
  goal(rules: T['rules']): string;
  /** How to type a move. */
  readonly notation: readonly string[];
  /** The short rules, with the house rules that are on. */
  rules(rules: T['rules']): string[];
  /** A seat as a menu has it: "queen". */
  seat(player: T['player']): string;
  /** A seat as a sentence has it: "the queen". */
  player(player: T['player']): string;
  board(view: ViewFor<T>): string[];
  /** What one action made happen. `view` is from any time after it. */
  story(events: readonly T['event'][], view: ViewFor<T>): string[];
  /** What a legal move would do. */
  action(view: ViewFor<T>, action: T['action']): string;
}

/** What a hint says before its moves, of each move, and after them. */
export interface HintWords {
  readonly title: string;
  readonly worth: (value: number, interval: readonly [number, number]) => string;
  readonly caveat: string;
}

/** Every word that the program says. To add a language, write one of these. */
export interface Language {
  /** As `--lang` takes it. */
  readonly code: string;
  /** It is `undefined` for a game that this language does not have. */
  voiceOf(game: Game): Voice | undefined;
  refusal(refusal: Refusal): string;
  problem(problem: Problem): string[];
  /** Who left, and how the person in `seat` did. The story has told the game's own outcome. */
  result(result: MatchResult, seat: string, voice: Voice): string[];

  readonly commands: Readonly<Record<CommandName, { word: string; does: string }>>;
  readonly levels: Readonly<Record<Level, string>>;
  /** English answers are always understood too. */
  readonly yesOrNo: { prompt: string; yes: readonly string[]; no: readonly string[] };

  usage(games: readonly Game[]): string[];
  readonly whichGame: string;
  readonly whichSeat: string;
  chooseFrom(count: number): string;
  /** Marks a game that this language does not have, and then says so. */
  readonly inEnglish: string;
  readonly onlyEnglish: string;
  welcome(game: Game, player: string, level: Level | null): string;
  modelPlays(path: string): string;
  readonly helpIsNear: string;
  readonly commandsTitle: string;
  unknownCommand(typed: string): string;

  readonly prompt: string;
  thinking(player: string): string;
  readonly fatalMark: string;
  confirmFatal(move: string): string;
  readonly tryAgain: string;
  readonly afterTheEnd: string;

  readonly winHint: HintWords;
  /** For a game whose `aim` is 'score'. */
  readonly scoreHint: HintWords;
  /** In place of a figure that would not be worth showing. */
  readonly tooFewGames: string;
  readonly asGood: string;
  readonly verdicts: Readonly<Record<Verdict, string>>;
  readonly nothingToUndo: string;
  /** The person has a move to take back, and the room will not. */
  cannotUndo(refusal: RoomRefusal): string;
  readonly noUndoAfter: Readonly<Record<Forfeit['cause'], string>>;
  undone(game: Game, redeal: Redeal): string;
  readonly confirmResign: string;
  readonly confirmUnsaved: string;
  confirmOverwrite(path: string): string;
  /** The command that resumes the game follows it. */
  readonly saved: string;
  readonly notSaved: string;
  /** After a fault in play that not even a save survives. */
  readonly notRescued: string;
  readonly goodbye: string;
}
