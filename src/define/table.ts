import type { Card } from '../cards/card';
import { removeCard, shuffled } from '../cards/deck';
import type { GameEvent } from '../core/types';
import { readJson } from '../input/json';
import { fail, recoded } from '../input/rules-error';
import { readOption, text } from '../input/schema';
import { type Fields, isRecord, reject, show } from '../input/untrusted';
import { readFields } from './actions';
import {
  type AnyMove,
  arrange,
  type AnyTable,
  misuse,
  type Plan,
  type Spot,
} from './definition/plan';
import { ownEvents } from './definition/read-plan';
import { secretRandom } from './secret-random';
import type { DefinedPosition } from './position';

// The only calls that move a card, so that no move can go without its event.

/** The table as an author's functions get it. */
export function createTable(plan: Plan, position: DefinedPosition, data: unknown): AnyTable {
  const { stack, piles, players } = arrange(plan, (_, index) => position.lists[index] as Card[]);
  return {
    stack,
    piles,
    players,
    rules: position.rules,
    data,
    move: (cards, to) => {
      move(plan, position, cards, to);
    },
    draw: (to, count = 1, from = stack) => {
      draw(plan, position, to, count, from);
    },
    shuffle: (pile) => {
      shufflePile(plan, position, pile);
    },
    announce: (event) => {
      announce(plan, position, event);
    },
    end: (outcome) => {
      end(plan, position, outcome);
    },
  };
}

function checkChanging(position: DefinedPosition, call: string): void {
  if (!position.isChanging) misuse(`table.${call} may be called only while deal or apply runs`);
  if (position.outcome) misuse(`table.${call} was called after table.end`);
}

function indexOfPile({ lists }: DefinedPosition, pile: unknown, call: string): number {
  const index = lists.indexOf(pile as Card[]);
  if (index >= 0) return index;
  return misuse(`table.${call} needs one of the table's own piles; found ${show(pile)}`);
}

function move(plan: Plan, position: DefinedPosition, cards: unknown, to: unknown): void {
  checkChanging(position, 'move');
  const target = indexOfPile(position, to, 'move');
  // The list may be a pile, which empties as its cards move.
  const list: unknown[] = Array.isArray(cards) ? cards.slice() : [cards];
  const sources = list.map((card) => moveOne(plan, position, card, target));
  if (position.witness && list.length > 1) hideOrder(position.witness.events, sources);
}

/** Unless the witness saw every card of a list, its events go pile by pile, so as not to show who held which. */
function hideOrder(events: GameEvent[], sources: readonly number[]): void {
  const told = events.splice(-sources.length) as AnyMove[];
  const places = [...told.keys()];
  if (told.some(({ card }) => card === null)) {
    places.sort((a, b) => (sources[a] as number) - (sources[b] as number));
  }
  events.push(...places.map((place) => told[place] as AnyMove));
}

/** Gives the pile that the card came from. */
function moveOne(plan: Plan, position: DefinedPosition, card: unknown, target: number): number {
  const { lists } = position;
  // The stack is the longest pile and the least likely, so it comes last.
  for (let source = lists.length - 1; source >= 0; source--) {
    if (!(lists[source] as unknown[]).includes(card)) continue;
    transfer(plan, position, card as Card, source, target);
    return source;
  }
  return misuse(`table.move needs a card of this game; found ${show(card)}`);
}

function draw(
  plan: Plan,
  position: DefinedPosition,
  to: unknown,
  count: number,
  from: unknown,
): void {
  checkChanging(position, 'draw');
  const target = indexOfPile(position, to, 'draw');
  const source = indexOfPile(position, from, 'draw');
  if (!(count >= 0 && Math.floor(count) === count)) {
    misuse(`table.draw needs a count of 0 or more; found ${show(count)}`);
  }
  const pile = from as Card[];
  for (let left = Math.min(count, pile.length); left > 0; left--) {
    transfer(plan, position, pile[pile.length - 1] as Card, source, target);
  }
}

function transfer(
  plan: Plan,
  position: DefinedPosition,
  card: Card,
  source: number,
  target: number,
): void {
  const { lists, witness } = position;
  removeCard(lists[source] as Card[], card);
  lists[target]?.push(card);
  if (!witness) return;
  const [from, to] = [plan.spots[source], plan.spots[target]] as [Spot, Spot];
  const isSeen = from.seenBy.includes(witness.viewer) || to.seenBy.includes(witness.viewer);
  tell(position, {
    type: 'card-moved',
    card: isSeen ? card : null,
    from: placeOf(from),
    to: placeOf(to),
  });
}

function shufflePile(plan: Plan, position: DefinedPosition, pile: unknown): void {
  checkChanging(position, 'shuffle');
  const spot = plan.spots[indexOfPile(position, pile, 'shuffle')] as Spot;
  if (spot.seenBy.length > 0) {
    misuse(
      `table.shuffle needs a pile that nobody sees, and "${spot.pile}" is seen; move its cards first`,
    );
  }
  const cards = pile as Card[];
  const random = secretRandom(position.shuffleKey, position.shuffleCount++);
  cards.splice(0, cards.length, ...shuffled(cards, random));
  tell(position, { type: 'shuffled', place: placeOf(spot) });
}

function announce(plan: Plan, position: DefinedPosition, given: unknown): void {
  checkChanging(position, 'announce');
  tell(
    position,
    recoded('invalid-definition', 'table.announce: ', () => readAnnouncement(plan, given)),
  );
}

/** A clean copy of an event of the author's own. */
export function readAnnouncement({ announcements }: Plan, given: unknown): AnyMove {
  const event = readJson(given, 'invalid-options', 'event');
  if (!isRecord(event)) reject('invalid-options', 'event', 'object', event);
  const type = readOption(text(), event.type, 'event.type');
  if (ownEvents.includes(type)) fail('invalid-options', `the type ${show(type)} is reserved`);
  return announcements
    ? readFields({ type }, announcements, event, 'invalid-options')
    : { ...event, type };
}

function end(plan: Plan, position: DefinedPosition, given: unknown): void {
  checkChanging(position, 'end');
  const { scores } = (given ?? {}) as { scores?: (player: string) => unknown };
  const whole =
    typeof scores === 'function'
      ? {
          ...(given as Fields),
          scores: Object.fromEntries(plan.players.map((player) => [player, scores(player)])),
        }
      : given;
  const outcome = recoded('invalid-definition', 'table.end: ', () =>
    readOption(plan.outcome, readJson(whole, 'invalid-options', 'outcome'), 'outcome'),
  );
  const winners = plan.players.filter((player) => outcome.winners.includes(player));
  position.outcome = { ...outcome, winners };
  tell(position, { type: 'game-over', outcome: position.outcome });
}

function placeOf({ pile, player }: Spot): Fields {
  return { pile, player };
}

export function tell({ witness }: DefinedPosition, event: AnyMove): void {
  witness?.events.push(event);
}
