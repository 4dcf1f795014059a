import { engineOf } from '../../core/engine/engine-of';
import type { Game } from '../../core/game';
import type { GameTypes } from '../../core/types';
import { capitalised } from '../../core/words';
import { planOf } from '../../define/definition/plan';
import { namePlayer } from '../../define/labels';
import { readSettings } from '../../input/settings';
import { reject } from '../../input/untrusted';
import { anyMark, markOf, youMark } from './marks';
import { mentionMarker } from './mentions';
import { distinctNames, readPeople } from './people';
import { inSecondPerson } from './second-person';

/**
 * Who is at the table, and who is reading.
 *
 * @category Text
 */
export interface TextOptions<T extends GameTypes = GameTypes> {
  /**
   * People's names by seat, of up to 200 characters. A seat whose name is missing, `null` or blank
   * keeps its own. A name is never read as anything but text, and its control characters are spelt
   * out. One that could be taken for another player, for "you" or for a card is followed by its
   * seat, as in "Sam (North)".
   */
  readonly names?: Readonly<Partial<Record<T['player'], string | null | undefined>>> | undefined;
  /** The seat to call "you". With `'spectator'` there is none, so a view's `viewer` will do. */
  readonly you?: T['player'] | 'spectator' | undefined;
}

/** How one reader is told of the seats. */
export interface Voice {
  readonly you: string | undefined;
  /** No seat has a name or is you, so the game's words stand. */
  readonly isPlain: boolean;
  /** The name that was given for a seat. */
  personAt(player: string): string | undefined;
  /** What sentences call a seat that is not you. */
  nameOf(player: string): string;
  /** Marks the seats in a sentence in the game's words. */
  mark(sentence: string): string;
  /** A marked sentence as the reader gets it. */
  speak(marked: string): string;
}

const mention = /* @__PURE__ */ new RegExp(`(${anyMark})(['’]s\\b)?`, 'g');

export function voiceOf(game: Game, options: unknown): Voice {
  const { internals } = engineOf(game);
  const plan = planOf(internals);
  const { players } = game;
  const settings = readSettings('options', ['names', 'you'], options);
  const viewers = [...players, 'spectator'];
  if (settings.you !== undefined && !viewers.includes(settings.you as string)) {
    reject('invalid-options', 'options.you', viewers, settings.you);
  }
  const you = players.find((player) => player === settings.you);
  const people = readPeople(players, settings.names);
  const labelOf = (player: string): string => {
    if (plan) return namePlayer(plan, player);
    return internals ? `the ${player}` : capitalised(player);
  };
  const seats = players.map((player) => ({
    player,
    label: labelOf(player),
    mark: markOf(players, player, you),
  }));
  const names = distinctNames(new Map(seats.map(({ player, label }) => [player, label])), people);
  const nameOf = (player: string): string => names.get(player) as string;
  const isPlain = you === undefined && people.size === 0;

  function spoken(mark: string, owns: string | undefined, before: string, after: string): string {
    const player = seats.find((seat) => seat.mark === mark)?.player;
    if (player === undefined) return mark;
    const opens = (words: string): string =>
      /(^|[.!?] )$/.test(before) ? capitalised(words) : words;
    if (mark === youMark) return opens(owns ? (/^ \S/.test(after) ? 'your' : 'yours') : 'you');
    const name = people.has(player) ? nameOf(player) : opens(nameOf(player));
    return name + (owns?.slice(0, name.endsWith('s') ? 1 : 2) ?? '');
  }

  let marker: ((sentence: string) => string) | undefined;
  // After a label that ends in "s", an apostrophe alone shows an owner.
  const bareOwner = new RegExp(`(?<=${anyMark}['’])(?= )`, 'g');
  return {
    you,
    isPlain,
    personAt: (player) => people.get(player),
    nameOf,
    mark: (sentence) =>
      isPlain ? sentence : (marker ??= mentionMarker(seats))(sentence).replace(bareOwner, 's'),
    speak: (marked) =>
      isPlain
        ? marked
        : inSecondPerson(marked).replace(
            mention,
            (whole, mark: string, owns: string | undefined, at: number, all: string) =>
              spoken(mark, owns, all.slice(0, at), all.slice(at + whole.length)),
          ),
  };
}

/** A sentence in the game's words, as the reader gets it. */
export function retold(voice: Voice, sentence: string): string {
  return voice.speak(voice.mark(sentence));
}
