import type { AnyCard } from '../../cards/card';
import { cardsOtherThan } from '../../cards/deck';
import { cardsIn } from '../../cards/scan';
import type { Engine } from '../../core/engine/engine';
import type { AnyGameTypes, Viewer } from '../../core/types';
import { swapped } from '../../input/json';
import { withoutMemory } from '../../define/stored';
import { isRulesError } from '../../input/rules-error';
import type { Fields } from '../../input/untrusted';
import { cardsReplacedIn, type Scene, wordsIn } from './story';

// A defined game's `data` and announcements may name a card, as in "Q♠ is the bonus", or show one,
// as in "the top card is Q♠". To tell which, the card changes places with another: what is shown
// follows the place, and a mere name does not.

/** How many other cards are tried, until the action is still legal with one. */
const mostPartners = 4;

/** One action, and the scenes before and after it. */
export interface Step<T extends AnyGameTypes> {
  state(): T['state'];
  readonly action: T['action'];
  readonly before: Scene;
  readonly after: Scene;
}

/** The cards that the author's own words show a viewer in a step, of those that are `hidden` from them. */
export function cardsToldIn<T extends AnyGameTypes>(
  engine: Engine<T>,
  step: Step<T>,
  viewer: Viewer<T>,
  hidden: readonly AnyCard[],
): AnyCard[] {
  const words = wordsIn(step.after.events, step.after.view);
  const named = cardsIn(words, engine.game.players);
  const fresh = cardsIn(
    [words.announcements, changeOf(wordsIn([], step.before.view).data, words.data)],
    engine.game.players,
  );
  const partners = cardsOtherThan(named, hidden).slice(0, mostPartners);
  return fresh.filter((card) => {
    if (!hidden.includes(card)) return false;
    for (const partner of partners) {
      const twin = sceneWithExchange(engine, step, viewer, card, partner);
      if (twin) return cardsReplacedIn(words, wordsIn(twin.events, twin.view)).includes(card);
    }
    // What cannot be tested is safer counted as shown.
    return true;
  });
}

/** The parts of some JSON that an earlier value did not have in the same place. */
function changeOf(before: unknown, after: unknown): unknown {
  if (typeof after !== 'object' || after === null) return before === after ? null : after;
  const changes = Object.entries(after).map(([key, part]) => [
    key,
    changeOf((before as Fields | null | undefined)?.[key], part),
  ]);
  return Array.isArray(after) ? changes.map(([, part]) => part) : Object.fromEntries(changes);
}

function sceneWithExchange<T extends AnyGameTypes>(
  engine: Engine<T>,
  step: Step<T>,
  viewer: Viewer<T>,
  one: AnyCard,
  other: AnyCard,
): Scene | undefined {
  const state = step.state();
  const { stack, piles, players, waiting } = state as object as Fields;
  try {
    const twin = {
      ...withoutMemory(state),
      ...swapped({ stack, piles, players, waiting }, one, other),
    };
    const action = swapped(step.action, one, other);
    const events = engine.game.events(twin, action, viewer);
    return { events, view: engine.game.view(engine.game.reducer(twin, action), viewer) };
  } catch (error) {
    if (isRulesError(error)) return undefined;
    throw error;
  }
}
