import {
  type GameTypes,
  type Forfeit,
  type Game,
  type Match,
  type MatchResult,
  matchResult,
  type Random,
  type ViewFor,
} from 'standard-deck-rules';
import type { Model } from 'standard-deck-rules/bots';
import type { GameSource } from '../command/load-game';
import type { Strength } from '../common/opponents';
import type { Language, Voice } from './language';
import type { Screen } from './screen';

/** One person's sitting at one game. */
export interface Session {
  readonly game: Game;
  readonly seat: string;
  readonly strength: Strength;
  /** The model that plays in place of `strength`, and its file. */
  readonly trained?: { readonly model: Model; readonly path: string };
  /** Where the game came from, if from an author's file. */
  readonly source?: GameSource;
  readonly language: Language;
  readonly voice: Voice;
  readonly screen: Screen;
  /** What a typed path is relative to. */
  readonly folder: string;
  /** The stream of a seeded sitting. Without one, deals are cryptographic. */
  readonly luck: Random | undefined;
  /** It holds every secret. Only `viewOf` and the seat's own log may reach the screen. */
  match: Match;
  /** Whether the person has moved since the deal, or since they last saved. */
  isUnsaved: boolean;
  hasQuit: boolean;
}

export const viewOf = ({ game, match, seat }: Session): ViewFor<GameTypes> =>
  game.view(match.state, seat);

export const resultOf = ({ game, match }: Session): MatchResult | null => matchResult(game, match);

/** How the person left the match, if they have. A resumed save may say that they ran out of time. */
export const forfeitOf = ({ match, seat }: Session): Forfeit | undefined =>
  match.forfeits?.find(({ player }) => player === seat);
