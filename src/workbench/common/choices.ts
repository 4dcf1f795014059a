import type { Game, GameAction, GameTypes } from 'standard-deck-rules';
import { nextChoices } from 'standard-deck-rules/ui';

export interface Range {
  readonly least: number;
  readonly most: number;
}

type Choice = readonly unknown[] | Range;

interface Next {
  readonly action: GameAction | null;
  readonly choices: Readonly<Record<string, Choice | undefined>>;
}

/** `nextChoices`, for a game whose fields are not known until it runs. */
export const choicesAfter = (game: Game, view: GameTypes['view'], partial: object): Next =>
  nextChoices(game, view, partial);

export const isRange = (choice: Choice | undefined): choice is Range =>
  choice !== undefined && 'least' in choice;
