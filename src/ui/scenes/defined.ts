import * as v from 'valibot';
import { longestDeck } from '../../cards/deck';
import { type AnyPlace, pileAt, placeOf, type Plan } from '../../define/definition/plan';
import { knowledgeIn } from '../../define/piles-of';
import type { AnyView } from '../../define/view';
import { oneOf, readOption, text, wholeNumber } from '../../input/schema';
import { reject } from '../../input/untrusted';
import { type Cue, nameOf, type RevealCue, type Setting, type Spot, stackPile } from './setting';

export function definedSetting(plan: Plan, view: AnyView): Setting {
  const spots = plan.allPiles.map((spec): Spot => {
    const others = spec.seenBy.length > 0 ? 'rival' : 'nobody';
    return {
      place: placeOf(spec),
      role: plan.roles[spec.pile] ?? (others === 'nobody' ? 'heap' : 'fan'),
      seenBy: spec.seenBy.includes(view.viewer) ? 'viewer' : others,
      faces: pileAt(view, spec),
    };
  });
  const firstLook = (): RevealCue[] =>
    (view.actionCount === 0 ? knowledgeIn(plan, view) : []).flatMap(({ cards }, pile) =>
      cards.flatMap((card, position): RevealCue[] =>
        card && spots[pile]?.seenBy === 'nobody' ? [{ type: 'reveal', card, pile, position }] : [],
      ),
    );
  const { pack, players } = plan;
  return { spots, pack: pack.cards, players, firstLook, cuesOf: cueReader(plan, spots) };
}

function cueReader({ pack }: Plan, spots: readonly Spot[]): Setting['cuesOf'] {
  const numbers = new Map(spots.map(({ place }, pile) => [nameOf(place), pile]));
  const count = v.optional(wholeNumber(0, longestDeck));
  const card = v.nullable(oneOf(pack.kinds));
  const place = v.object({ pile: text(), player: v.nullable(text()), index: count });
  const moved = v.object({ card, position: count, mixedWith: count });
  const revealed = v.object({ card, position: count, copy: count });

  return (event, what): Cue[] => {
    const pileIn = (field: string): number =>
      numbers.get(nameOf(readOption(place, event[field], `${what}.${field}`) as AnyPlace)) ??
      reject('invalid-options', `${what}.${field}`, 'a pile of this game', event[field]);
    switch (event.type) {
      case 'card-moved':
        return [
          {
            type: 'move',
            ...readOption(moved, event, what),
            from: pileIn('from'),
            to: pileIn('to'),
          },
        ];
      case 'card-revealed': {
        const { card, ...where } = readOption(revealed, event, what);
        const pile = pileIn('place');
        return card && spots[pile]?.seenBy !== 'viewer'
          ? [{ type: 'reveal', card, pile, ...where }]
          : [];
      }
      case 'shuffled':
        return [{ type: 'shuffle', pile: pileIn('place') }];
      case 'cards-gathered':
        return [{ type: 'gather' }, { type: 'shuffle', pile: stackPile }];
      case 'acted':
      case 'committed':
        return [{ type: 'action' }];
      case 'round-ended':
        return [{ type: 'round-end' }];
      default:
        return [];
    }
  };
}
