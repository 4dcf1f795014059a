import { type AnyCard, isJoker } from '../../cards/card';
import { findDuplicate } from '../../cards/deck';
import { cardsIn } from '../../cards/scan';
import type { Engine } from '../../core/engine/engine';
import { refuseGame } from '../../core/engine/engine-of';
import type { GameTypes, GameView, GameEvent, Viewer } from '../../core/types';
import { isAnnouncement } from '../../define/events';
import { type Fields, show } from '../../input/untrusted';
import { openingOf } from '../replay';
import type { Match } from '../types';

// Where there is no ledger to ask, a card is known by its face, and is seen once a view or a log has it.

/** Faces cannot tell equal cards apart, nor follow a card through a defined game's shuffle. */
export function canFollowByFace({ deck, state }: Pick<Match, 'deck' | 'state'>): boolean {
  return !findDuplicate(deck) && !(state as { shuffleCount?: number }).shuffleCount;
}

/** Refuses a spread or wrapped defined game, if the match needs the ledger that this has cut off. */
export function checkFollowable<T extends GameTypes>(engine: Engine<T>, match: Match<T>): void {
  if (engine.internals || match.shuffleKey === undefined || canFollowByFace(match)) return;
  const fault = `${show(engine.game.id)} shuffles or repeats cards, which cannot be traced`;
  refuseGame(engine.game, `${fault}; pass the defined game itself, or change it with variantOf`);
}

/** What a viewer is told at one point of a match: what led there, and the view. */
export interface Scene {
  readonly events: readonly GameEvent[];
  readonly view: GameView;
}

/** All that one viewer is told from `start` on: their view then, and a scene for each action. */
export function* scenesOf<T extends GameTypes>(
  engine: Engine<T>,
  match: Match<T>,
  viewer: Viewer<T>,
  start = 0,
): Generator<Scene, void> {
  const position = engine.deal(openingOf(engine, match));
  for (const action of match.actions.slice(0, start)) engine.apply(position, action);
  yield { events: [], view: engine.view(position, viewer) };
  for (const action of match.actions.slice(start)) {
    const events = engine.watch(position, action, viewer);
    yield { events, view: engine.view(position, viewer) };
  }
}

/**
 * The cards that a scene of a match shows, in order, each once. To name a card is not to see it, so
 * the rules, the viewer's own choices and an author's own words do not count.
 */
export function cardsShownIn(
  { events, view }: Scene,
  { shuffleKey, deck }: Match,
  players: readonly string[],
): AnyCard[] {
  if (shuffleKey !== undefined) {
    const { stack, piles, players: seats } = view as object as Fields;
    const cards = events.map((event) => !isAnnouncement(event) && (event as object as Fields).card);
    return cardsIn([cards, view.hand, stack, piles, seats], players);
  }
  const repeatsAction = ({ type }: GameEvent): boolean => type === 'acted' || type === 'committed';
  const told = events.map((event) => (repeatsAction(event) ? { ...event, action: null } : event));
  const named = cardsIn([told, { ...view, rules: null, legalMoves: null, waiting: null }], players);
  return named.filter((card) => !isJoker(card) || deck.includes(card));
}
