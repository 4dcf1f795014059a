import * as v from 'valibot';
import { longestDeck } from '../../cards/deck';
import { engineOf, refuseGame } from '../../core/engine/engine-of';
import type { Game } from '../../core/game';
import { type AnyPlace, planOf } from '../../define/definition/plan';
import { forBuiltIn } from '../../games/built-in';
import { fail } from '../../input/rules-error';
import { listOf, oneOf, readOption, text, wholeNumber } from '../../input/schema';
import { guarded, isRecord, reject, show } from '../../input/untrusted';
import { crisisSetting, escapeSetting } from './built-in';
import { definedSetting } from './defined';
import type { Piece } from './pieces';
import { type Cue, nameOf, type Setting } from './setting';

export function readSetting(game: Game, view: unknown, call: string): Setting {
  const { internals } = engineOf(game);
  const plan = planOf(internals);
  const settingOf = plan
    ? (admitted: never) => definedSetting(plan, admitted)
    : forBuiltIn<(admitted: never) => Setting>(internals?.book, {
        'crisis-in-4d': crisisSetting,
        'space-station-escape': escapeSetting,
      });
  if (!internals || !settingOf) {
    refuseGame(game, `${call} needs a game that the library made; ${show(game.id)} is not one`);
  }
  return settingOf(internals.gate.admitView(view) as never);
}

/** The cues of some events, from the last back. An event is read only when its turn comes. */
export function* cuesBackwards(setting: Setting, events: unknown, name: string): Generator<Cue> {
  const count = guarded('invalid-options', name, () =>
    Array.isArray(events) ? events.length : reject('invalid-options', name, 'a list', events),
  );
  for (let at = count - 1; at >= 0; at--) {
    const what = `${name}.${at}`;
    yield* guarded('invalid-options', what, () => {
      const event = (events as unknown[])[at];
      if (!isRecord(event)) reject('invalid-options', what, 'object', event);
      readOption(text(), event.type, `${what}.type`);
      return setting.cuesOf(event, what).reverse();
    });
  }
}

/** A copy of the cards of a caller's scene, pile by pile. */
export function readScene({ spots, pack, players }: Setting, scene: unknown): Piece[][] {
  const mark = v.optional(oneOf([true]));
  const piece = v.object({
    key: text(),
    card: v.nullable(oneOf([...new Set(pack)])),
    by: v.optional(oneOf(players)),
    wasSeen: mark,
    isLost: mark,
  });
  const place = v.object({
    pile: text(),
    player: v.nullable(text()),
    index: v.optional(wholeNumber(0)),
  });
  const pile = v.object({ place, cards: listOf(piece, longestDeck) });
  const { piles } = readOption(v.object({ piles: listOf(pile, spots.length) }), scene, 'scene');

  const hasEveryPile = spots.every(
    (spot, at) => piles[at] && nameOf(piles[at].place as AnyPlace) === nameOf(spot.place),
  );
  if (!hasEveryPile) fail('invalid-options', "scene does not have this game's piles, in order");
  const keys = piles.flatMap(({ cards }) => cards.map(({ key }) => key));
  if (keys.length !== pack.length) {
    fail('invalid-options', `scene has ${keys.length} cards, and this game has ${pack.length}`);
  }
  if (new Set(keys).size < keys.length) fail('invalid-options', 'scene has a key twice');
  return piles.map(({ cards }) => cards);
}
