import type { Presentation } from 'standard-deck-rules/define';
import type { Scene } from 'standard-deck-rules/ui';
import { capital } from '../../../common/text';
import type { Known } from './memory';
import { keyOf } from './places';
import type { AnyCard, ScenePile } from './types';

export interface DrawnCard {
  readonly key: string;
  /** Where it is in the scene's pile. */
  readonly at: number;
  /** Its face, if that is to be drawn. */
  readonly card: AnyCard | null;
  /** It lies face down, but the viewer knows it. */
  readonly isGlimpsed: boolean;
  /** It has just come from another pile. */
  readonly isArriving: boolean;
  readonly by: string | undefined;
}

/** A pile of a scene, with all that drawing it takes. */
export interface DrawnPile {
  readonly key: string;
  readonly source: ScenePile;
  readonly role: ScenePile['role'];
  readonly isHand: boolean;
  readonly isSeen: boolean;
  /** It holds tricks, which lie face down though anyone may look through them. */
  readonly isPutAside: boolean;
  /** Such as "Column 3". */
  readonly label: string;
  /** Such as "Column". */
  readonly rowLabel: string;
  /** How many cards it has in the view. */
  readonly sizeAtRest: number;
  /** It is already as the view has it. */
  readonly isAtRest: boolean;
  /** In the order in which they are drawn. */
  readonly cards: readonly DrawnCard[];
  /** Cards known to be somewhere among those face down. */
  readonly somewhere: readonly AnyCard[];
}

export interface Sight {
  readonly presentation: Presentation;
  readonly before: Scene | null;
  readonly rest: Scene;
  /** What is to be shown of each pile at rest. */
  readonly known: readonly Known[];
  readonly order: readonly AnyCard[];
  /** The round or the game has ended, so cards that are known lie face up. */
  readonly hasEnded: boolean;
}

const keysOf = (pile: ScenePile | undefined): string[] => pile?.cards.map(({ key }) => key) ?? [];

function without(cards: readonly AnyCard[], taken: readonly (AnyCard | null)[]): AnyCard[] {
  return taken.reduce<AnyCard[]>(
    (left, card) => (card && left.includes(card) ? left.toSpliced(left.indexOf(card), 1) : left),
    [...cards],
  );
}

export function drawnPiles(scene: Scene, sight: Sight): DrawnPile[] {
  const { presentation, before, rest, order, hasEnded } = sight;
  const knownAt = new Map(sight.known.map((pile) => [keyOf(pile.place), pile]));
  const hasTricks = scene.piles.some(({ role }) => role === 'trick');
  const rankOf = ({ card }: DrawnCard): number => (card ? order.indexOf(card) : -1);

  return scene.piles.map((source, index) => {
    const { place, role } = source;
    const key = keyOf(place);
    const known = knownAt.get(key);
    // What is known holds of the view, so it waits until the pile is as the view has it.
    const last = keysOf(rest.piles[index]);
    const isAtRest = keysOf(source).join() === last.join();
    const memory = (hasEnded ? scene === rest : isAtRest) ? known : undefined;
    const isHand = place.pile === 'hand';
    // Where a card lies in a hand means nothing at a table.
    const inPlace = isHand ? [] : (memory?.cards ?? []);
    const placed = source.cards.map(({ card }, at) => card ?? inPlace[at] ?? null);
    const loose = without(memory?.certain ?? [], placed);
    const isAllKnown = loose.length === placed.filter((card) => !card).length;
    const isTurnedUp = hasEnded && isAllKnown && role === 'fan';
    const faces = isTurnedUp ? placed.map((card) => card ?? loose.pop() ?? null) : placed;
    const earlier = before && new Set(keysOf(before.piles[index]));
    const cards = source.cards.map((each, at): DrawnCard => {
      const card = faces[at] ?? null;
      return {
        key: each.key,
        at,
        card,
        isGlimpsed: card !== null && !each.card && !hasEnded,
        isArriving: earlier !== null && !earlier.has(each.key),
        by: each.by,
      };
    });
    const rowLabel = capital(presentation.labels.piles[place.pile] ?? place.pile);
    return {
      key,
      source,
      role,
      isHand,
      isPutAside: role === 'won' && place.player !== null && hasTricks,
      isSeen: known?.isSeen ?? false,
      label: place.index === undefined ? rowLabel : `${rowLabel} ${place.index + 1}`,
      rowLabel,
      sizeAtRest: last.length,
      isAtRest,
      cards: isHand ? cards.toSorted((a, b) => rankOf(a) - rankOf(b)) : cards,
      somewhere: place.player === null ? [] : loose,
    };
  });
}

export type Row = readonly [DrawnPile, ...DrawnPile[]];

export const isInRow = ({ source }: DrawnPile): boolean => source.place.index !== undefined;

/** Some piles in their order, with those of a row together. A lone pile is a row of one. */
export function inRows(piles: readonly DrawnPile[]): Row[] {
  const rows = new Map<string, [DrawnPile, ...DrawnPile[]]>();
  for (const pile of piles) {
    const { pile: name, player } = pile.source.place;
    const row = keyOf({ pile: name, player });
    if (!rows.get(row)?.push(pile)) rows.set(row, [pile]);
  }
  return [...rows.values()];
}
