import type { Card } from '../cards/card';
import { cardsNamedIn } from '../cards/scan';
import type { Inside } from '../core/inside';
import type { GameAction, GameEvent, GameState } from '../core/types';
import { attempt } from './breach';
import type { Played } from './play';
import { cardsOf, type Subject } from './subject';

/** What one viewer has met in a game, worked out only as far as it is asked for. */
export interface Sight {
  /** Whether the card has lain in a pile that they see, or been guessed, within `index` actions. */
  knows(card: Card, index: number): boolean;
  /** The mentions of a card, each at its path, that have been shown to tell nothing. */
  readonly harmless: Set<string>;
}

const sights = /* @__PURE__ */ new WeakMap<Played, Map<string, Sight>>();

export function sightOf(subject: Subject, inside: Inside, played: Played, viewer: string): Sight {
  const byViewer = sights.get(played) ?? new Map<string, Sight>();
  const sight = byViewer.get(viewer) ?? createSight(subject, inside, played, viewer);
  sights.set(played, byViewer.set(viewer, sight));
  return sight;
}

function createSight({ meter }: Subject, inside: Inside, played: Played, viewer: string): Sight {
  const { setup, states, actions } = played;
  const since = new Map<Card, number>();
  const learn = (cards: readonly Card[], index: number): void => {
    for (const card of cards) if (index < (since.get(card) ?? Infinity)) since.set(card, index);
  };
  states.forEach((state, index) => {
    learn(cardsOf(inside, state, viewer), index);
  });

  /** The cards that pass through the viewer's sight, or are guessed, on the way to a position. */
  function metBefore(index: number): Card[] {
    meter.spent += 2 * meter.price;
    if (index === 0) {
      const events: GameEvent[] = [];
      inside.book.dealing.deal(setup, { viewer, events });
      return movedIn(events);
    }
    const [state, action] = [states[index - 1] as GameState, actions[index - 1] as GameAction];
    return [
      ...movedIn(inside.game.events(state, action, viewer)),
      ...guessed(inside, state, action),
    ];
  }

  let read = 0;
  return {
    harmless: new Set(),
    knows(card, index) {
      const isKnown = (): boolean => (since.get(card) ?? Infinity) <= index;
      for (; !isKnown() && read <= index; read++) learn(attempt(() => metBefore(read)) ?? [], read);
      return isKnown();
    },
  };
}

/** Only a defined game's events are taken on trust: the library makes them, from who sees each pile. */
function movedIn(events: readonly GameEvent[]): Card[] {
  return (events as readonly { type: string; card?: Card | null; from?: unknown }[]).flatMap(
    ({ type, card, from }) =>
      type === 'card-moved' && card && typeof from === 'object' ? card : [],
  );
}

/** The cards of an action whose player could as well have named one that they do not see. */
function guessed(inside: Inside, state: GameState, action: GameAction): Card[] {
  const inSight = new Set(cardsOf(inside, state, action.player));
  const moves = inside.game
    .legalMoves(state, action.player)
    .filter(({ type }) => type === action.type);
  return Object.entries(action).flatMap(([field, value]) => {
    const cards = field === 'player' ? [] : cardsNamedIn(value);
    const namesHidden = (move: GameAction): boolean =>
      cardsNamedIn(move[field as keyof GameAction]).some((card) => !inSight.has(card));
    return cards.length > 0 && moves.some(namesHidden) ? cards : [];
  });
}
