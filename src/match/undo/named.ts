import type { AnyCard } from '../../cards/card';
import { cardsOtherThan, findDuplicate } from '../../cards/deck';
import { cardsIn } from '../../cards/scan';
import type { Engine } from '../../core/engine/engine';
import type { GameTypes, Viewer } from '../../core/types';
import { readJson, swapped } from '../../input/json';
import { withoutMemory } from '../../define/stored';
import { isRulesError } from '../../input/rules-error';
import { type Fields, isNested } from '../../input/untrusted';
import { replacementsIn, type Scene, wordsIn } from './story';

// A defined game's `data` and announcements may name a card, as in "Q♠ is the bonus", or show one,
// as in "the top card is Q♠". To tell which, the card changes places with another: what is shown
// follows the place, and a mere name does not.

/** How many other cards are tried, until the action is still legal with one. */
const mostPartners = 4;

/** One action, and the scenes before and after it. */
export interface Step<T extends GameTypes> {
  state(): T['state'];
  readonly action: T['action'];
  readonly before: Scene;
  readonly after: Scene;
}

/** The cards that the author's own words show a viewer in a step, of the hidden ones, with all their copies. */
export function cardsToldIn<T extends GameTypes>(
  engine: Engine<T>,
  step: Step<T>,
  viewer: Viewer<T>,
  findHidden: () => readonly AnyCard[],
): AnyCard[] {
  const words = wordsIn(step.after.events, step.after.view);
  const fresh = cardsIn(
    [words.announcements, changeOf(wordsIn([], step.before.view).data, words.data)],
    engine.game.players,
  );
  if (fresh.length === 0) return [];
  const hidden = findHidden();
  const named = cardsIn(words, engine.game.players);
  const partners = [...new Set(cardsOtherThan(named, hidden))];
  return fresh.filter((card) => {
    if (!hidden.includes(card)) return false;
    const exchanges = (findDuplicate(hidden) ? exchangesOutOfSight : exchangesByName)(
      step,
      card,
      partners,
    );
    for (const exchange of exchanges) {
      const twin = sceneAfter(engine, exchange, viewer);
      if (!twin) continue;
      return replacementsIn(words, wordsIn(twin.events, twin.view)).some(([was]) => was === card);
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

/** A step's state and action, with a card elsewhere. */
type Exchange<T extends GameTypes> = readonly [T['state'], T['action']];

function* exchangesByName<T extends GameTypes>(
  step: Step<T>,
  card: AnyCard,
  partners: readonly AnyCard[],
): Generator<Exchange<T>, undefined> {
  const state = withoutMemory(step.state());
  const { stack, piles, players, waiting } = state as object as Fields;
  for (const partner of partners.slice(0, mostPartners)) {
    yield [
      { ...state, ...swapped({ stack, piles, players, waiting }, card, partner) },
      swapped(step.action, card, partner),
    ];
  }
}

/** Where cards repeat, the copies that the viewer sees stay. The action is tried as it is, and with each new card. */
function exchangesOutOfSight<T extends GameTypes>(
  step: Step<T>,
  card: AnyCard,
  partners: readonly AnyCard[],
): Exchange<T>[] {
  const state = withoutMemory(step.state());
  const { stack, piles, players } = state as object as Fields;
  const table = readJson({ stack, piles, players }, 'invalid-state', 'state') as object;
  const places = placesOutOfSight(table, step.before.view);
  const others = places.filter(({ pile, at }) => partners.includes(pile[at] as AnyCard));
  const actions = [step.action];
  for (const { pile, at } of places.filter((place) => place.pile[place.at] === card)) {
    const other = others.shift();
    if (!other) break;
    const partner = other.pile[other.at] as AnyCard;
    [pile[at], other.pile[other.at]] = [partner, card];
    actions.push(swapped(step.action, card, partner));
  }
  return actions.map((action) => [{ ...state, ...table }, action]);
}

/** The places in some piles at which a view of them has no card. */
function placesOutOfSight(piles: object, view: unknown): { pile: AnyCard[]; at: number }[] {
  return Object.entries(piles).flatMap(([key, part]: [string, unknown]) => {
    const seen = (view as Fields | null | undefined)?.[key];
    if (isNested(part)) return placesOutOfSight(part, seen);
    return seen === part ? [] : [{ pile: piles as AnyCard[], at: Number(key) }];
  });
}

function sceneAfter<T extends GameTypes>(
  engine: Engine<T>,
  [state, action]: Exchange<T>,
  viewer: Viewer<T>,
): Scene | undefined {
  try {
    const position = engine.open(state);
    const clean = engine.readAction(action);
    if (engine.attempt(engine.copy(position), clean)) return undefined;
    const events = engine.watch(position, clean, viewer);
    return { events, view: engine.view(position, viewer) };
  } catch (error) {
    if (isRulesError(error)) return undefined;
    throw error;
  }
}
