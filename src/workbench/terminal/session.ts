import type { Forfeit, Game, GameTypes, Random, ViewFor } from 'standard-deck-rules';
import type { Level, Model } from 'standard-deck-rules/bots';
import type { Room, RoomUpdate } from 'standard-deck-rules/room';
import type { GameSource } from '../command/load-game';
import type { Language, Voice } from './language';
import type { Screen } from './screen';

/** One person's sitting at one game. */
export interface Session {
  readonly game: Game;
  readonly seat: string;
  readonly level: Level;
  /** The model that plays in place of `level`, and its file. */
  readonly trained?: { readonly model: Model; readonly path: string };
  /** Where the game came from, if from an author's file. */
  readonly source?: GameSource;
  readonly language: Language;
  readonly voice: Voice;
  readonly screen: Screen;
  /** What a typed path is relative to. */
  readonly folder: string;
  /** What seeds each room of a seeded sitting. Without one, deals are cryptographic. */
  readonly luck: Random | undefined;
  /** It holds every secret. Only the `update` may reach the screen. */
  room: Room;
  /** What the person was last told. */
  update: RoomUpdate;
  /** Whether the person has moved since the deal, or since they last saved. */
  isUnsaved: boolean;
  hasQuit: boolean;
}

export const viewOf = ({ update }: Session): ViewFor<GameTypes> =>
  update.view as ViewFor<GameTypes>;

/** How the person left the match, if they have. A resumed save may say that they ran out of time. */
export const forfeitOf = ({ update, seat }: Session): Forfeit | undefined =>
  (update.result ?? update.view)?.forfeits?.find(({ player }) => player === seat);
