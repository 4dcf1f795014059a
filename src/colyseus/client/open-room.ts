import type { Game } from '../../core/game';
import type { GameTypes, NoInfer } from '../../core/types';
import { readSettings } from '../../input/settings';
import type { RoomOptions } from '../../room/types';
import type { HostError } from '../protocol';
import { noAnswer, post, readHosts } from './post';
import { keptToken } from './token';

/**
 * The options of {@link openRoom}.
 *
 * @category Clients
 */
export interface OpenOptions<T extends GameTypes = GameTypes> extends Pick<
  RoomOptions<T>,
  'rules' | 'turnSeconds'
> {
  /** Who asks, as for {@link joinRoom}. */
  readonly token?: string | undefined;
}

/**
 * Asks the first host that answers for a new room, and gives its id. Whoever has the id can join.
 *
 * @param hosts - The URL of a host, or of each of its processes.
 * @param game - The game, or its id.
 * @throws {@link HostError} if no host opens the room;
 * {@link standard-deck-rules!RulesError RulesError} `invalid-options` for a bad URL or an unknown option.
 * @category Clients
 */
export async function openRoom<T extends GameTypes = GameTypes>(
  hosts: string | readonly string[],
  game: Game<T> | string,
  options?: NoInfer<OpenOptions<T>>,
): Promise<string> {
  const given = readSettings('options', ['rules', 'turnSeconds', 'token'], options);
  const { rules, turnSeconds, token = keptToken() } = given;
  const wish = { game: typeof game === 'string' ? game : game.id, rules, turnSeconds, token };
  let failure = noAnswer();
  for (const host of readHosts(hosts)) {
    try {
      return ((await post(`${host}/rooms`, wish)) as { id: string }).id;
    } catch (error) {
      failure = error as HostError;
      if (failure.code !== 'unavailable') break;
    }
  }
  throw failure;
}
