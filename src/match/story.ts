import { type Card, isCard } from '../cards/card';
import { cardsIn } from '../cards/scan';
import type { Engine } from '../core/engine/engine';
import type { GameEvent, GameTypes, GameView, Viewer } from '../core/types';
import { type Fields, isNested } from '../input/untrusted';
import { openingOf } from './replay';
import type { Match } from './types';

/** What a viewer is told at one point of a match: what led there, and the view. */
export interface Scene {
  readonly events: readonly GameEvent[];
  readonly view: GameView;
}

/** All that one viewer is told from `start` on: their view then, and a scene for each action. */
export function storyOf<T extends GameTypes>(
  engine: Engine<T>,
  match: Match<T>,
  viewer: Viewer<T>,
  start = 0,
): Scene[] {
  const position = engine.deal(openingOf(engine, match));
  for (const action of match.actions.slice(0, start)) engine.apply(position, action);
  const story: Scene[] = [{ events: [], view: engine.view(position, viewer) }];
  for (const action of match.actions.slice(start)) {
    const events = engine.watch(position, action, viewer);
    story.push({ events, view: engine.view(position, viewer) });
  }
  return story;
}

/** The events of a defined game that the library makes, from who sees each pile. */
const ownEvents = ['committed', 'acted', 'card-moved', 'shuffled', 'game-over'];

/** What a defined game's author has put into a scene. It may name a card without showing it. */
export function wordsIn({ events, view }: Scene): { announcements: GameEvent[]; data: unknown } {
  const announcements = events.filter(({ type }) => !ownEvents.includes(type));
  return { announcements, data: (view as { data?: unknown }).data };
}

/**
 * The cards that scenes of a match show, in order, each once. To name a card is not to see it, so
 * the rules, the viewer's own choices and an author's own words do not count.
 */
export function cardsShownIn(
  scenes: readonly Scene[],
  { shuffleKey }: Match,
  players: readonly string[],
): Card[] {
  const repeatsAction = ({ type }: GameEvent): boolean => type === 'acted' || type === 'committed';
  const shown = scenes.map(({ events, view }) => {
    const told = events.map((event) => (repeatsAction(event) ? { ...event, action: null } : event));
    const rest = { ...view, rules: null, legalMoves: null, waiting: null };
    if (shuffleKey === undefined) return [told, rest];
    const { stack, piles, players: seats } = view as object as Fields;
    const moved = events.filter(
      ({ type }) => type === 'card-moved' || type === 'card-revealed',
    ) as object[] as Fields[];
    return [moved.map(({ card }) => card), view.hand, stack, piles, seats];
  });
  return cardsIn(shown, players);
}

/** The cards of some JSON in whose place its twin has another card. */
export function cardsReplacedIn(json: unknown, twin: unknown): Card[] {
  if (isCard(json)) return isCard(twin) && twin !== json ? [json] : [];
  if (!isNested(json) || !isNested(twin)) return [];
  return Object.keys(json).flatMap((key) => cardsReplacedIn(json[key], twin[key]));
}
