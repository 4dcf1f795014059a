import { animate } from 'motion/mini';
import { Component, type ReactNode, type RefObject } from 'react';
import type { Scene } from 'standard-deck-rules/ui';
import { flight } from './pace';
import { keyOf } from './places';

interface Props {
  readonly root: RefObject<HTMLElement | null>;
  readonly scene: Scene;
  /** While it is false, cards are simply where they lie. */
  readonly isMoving: boolean;
  readonly children: ReactNode;
}

/** Where each card was on the screen, by its key. */
type Spots = ReadonlyMap<string, DOMRect>;

const cardsIn = (root: HTMLElement | null): HTMLElement[] => [
  ...(root?.querySelectorAll<HTMLElement>('[data-key]') ?? []),
];

const faceOf = (card: HTMLElement): HTMLElement => card.querySelector('.card') ?? card;

/** Flies each card from where it was to where it is. Only a class can measure just before a change. */
export class Travel extends Component<Props> {
  private readonly flights = new Map<HTMLElement, ReturnType<typeof animate>>();

  override getSnapshotBeforeUpdate({ scene }: Props): Spots | null {
    const root = this.props.root.current;
    if (!root || !this.props.isMoving || scene === this.props.scene) return null;
    const spots = new Map<string, DOMRect>();
    for (const card of cardsIn(root))
      spots.set(card.dataset.key ?? '', faceOf(card).getBoundingClientRect());
    // A card that lay too deep to be drawn starts from the top of its pile.
    const tops = new Map<string, DOMRect | undefined>();
    for (const { place, cards } of scene.piles)
      tops.set(keyOf(place), spots.get(cards.findLast(({ key }) => spots.has(key))?.key ?? ''));
    for (const { place, cards } of scene.piles) {
      const top = tops.get(keyOf(place));
      for (const { key } of cards) if (top && !spots.has(key)) spots.set(key, top);
    }
    return spots;
  }

  override componentDidUpdate(_: Props, __: unknown, spots: Spots | null): void {
    if (spots || !this.props.isMoving) this.land();
    if (!spots) return;
    // Every card is measured before any is moved, so that the page is laid out once.
    const trips = cardsIn(this.props.root.current).map((card) => ({
      card,
      from: spots.get(card.dataset.key ?? ''),
      to: faceOf(card).getBoundingClientRect(),
    }));
    for (const { card, from, to } of trips) if (from) this.fly(card, from, to);
  }

  override componentWillUnmount(): void {
    this.land();
  }

  private fly(card: HTMLElement, from: DOMRect, to: DOMRect): void {
    const [x, y] = [from.x - to.x, from.y - to.y];
    if (Math.hypot(x, y) < 2 || to.height === 0) return;
    const start = `translate(${x}px, ${y}px) scale(${from.height / to.height})`;
    card.toggleAttribute('data-flying', Math.hypot(x, y) > to.width);
    this.flights.set(
      card,
      animate(
        card,
        { transform: [start, 'none'] },
        { duration: flight / 1000, ease: [0.2, 0.7, 0.3, 1] },
      ),
    );
  }

  private land(): void {
    for (const [card, animation] of this.flights) {
      animation.cancel();
      card.removeAttribute('data-flying');
    }
    this.flights.clear();
  }

  override render(): ReactNode {
    return this.props.children;
  }
}
