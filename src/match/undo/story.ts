import { type AnyCard, isAnyCard, isJoker } from '../../cards/card';
import { cardsIn } from '../../cards/scan';
import type { Engine } from '../../core/engine/engine';
import type { GameTypes, GameView, GameEvent, Viewer } from '../../core/types';
import { type Fields, isNested } from '../../input/untrusted';
import { openingOf } from '../replay';
import type { Match } from '../types';

/** What a viewer is told at one point of a match: what led there, and the view. */
export interface Scene {
  readonly events: readonly GameEvent[];
  readonly view: GameView;
}

/** All that one viewer is told from `start` on: their view then, and a scene for each action. */
export function* storyOf<T extends GameTypes>(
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

const ownEvents = ['committed', 'acted', 'card-moved', 'shuffled', 'game-over'];
/** An announcement may have one of these names too, but has no `place`. */
const placedEvents = ['card-revealed', 'cards-lacking'];

/** Whether an event of a defined game is one that the library makes, from who sees each pile. */
function isOwn(event: GameEvent): boolean {
  return ownEvents.includes(event.type) || (placedEvents.includes(event.type) && 'place' in event);
}

/** What a defined game's author has put into a scene. It may name a card without showing it. */
export interface Words {
  readonly announcements: readonly GameEvent[];
  readonly data: unknown;
}

export function wordsIn(events: readonly GameEvent[], viewOrTable: object): Words {
  const { data } = viewOrTable as Fields;
  return { announcements: events.filter((event) => !isOwn(event)), data };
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
    const cards = events.filter(isOwn).map((event) => (event as object as Fields).card);
    return cardsIn([cards, view.hand, stack, piles, seats], players);
  }
  const repeatsAction = ({ type }: GameEvent): boolean => type === 'acted' || type === 'committed';
  const told = events.map((event) => (repeatsAction(event) ? { ...event, action: null } : event));
  const named = cardsIn([told, { ...view, rules: null, legalMoves: null, waiting: null }], players);
  return named.filter((card) => !isJoker(card) || deck.includes(card));
}

/** A card, and the one that another deal has in its place. */
export type Replacement = readonly [was: AnyCard, is: AnyCard];

export function replacementsIn(json: unknown, twin: unknown): Replacement[] {
  if (isAnyCard(json)) return isAnyCard(twin) && twin !== json ? [[json, twin]] : [];
  if (!isNested(json) || !isNested(twin)) return [];
  return Object.keys(json).flatMap((key) => replacementsIn(json[key], twin[key]));
}
