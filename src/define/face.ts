import type { Card } from '../cards/card';
import { removeCard, shuffled } from '../cards/deck';
import type { GameEvent } from '../core/types';
import { readJson } from '../input/json';
import { fail, recoded } from '../input/rules-error';
import { readOption, text } from '../input/schema';
import { type Fields, isRecord, reject, show } from '../input/untrusted';
import { readFields } from './actions';
import { type AnyMove, arrange, type Face, misuse, type Plan, type Spot } from './plan';
import { ownEvents } from './read-plan';
import { secretRandom } from './secret-random';
import type { Working } from './working';

// The only calls that move a card, so that no move can go without its event.

/** The table as an author's functions get it. */
export function createFace(plan: Plan, table: Working, data: unknown): Face {
  const { stack, piles, players } = arrange(plan, (_, index) => table.lists[index] as Card[]);
  return {
    stack,
    piles,
    players,
    rules: table.rules,
    data,
    move: (cards, to) => {
      move(plan, table, cards, to);
    },
    draw: (to, count = 1, from = stack) => {
      draw(plan, table, to, count, from);
    },
    shuffle: (pile) => {
      shufflePile(plan, table, pile);
    },
    announce: (event) => {
      announce(plan, table, event);
    },
    end: (outcome) => {
      end(plan, table, outcome);
    },
  };
}

function checkChanging(table: Working, call: string): void {
  if (!table.isChanging) misuse(`table.${call} may be called only while deal or apply runs`);
  if (table.outcome) misuse(`table.${call} was called after table.end`);
}

function indexOfPile({ lists }: Working, pile: unknown, call: string): number {
  const index = lists.indexOf(pile as Card[]);
  if (index >= 0) return index;
  return misuse(`table.${call} needs one of the table's own piles; found ${show(pile)}`);
}

function move(plan: Plan, table: Working, cards: unknown, to: unknown): void {
  checkChanging(table, 'move');
  const target = indexOfPile(table, to, 'move');
  // The list may be a pile, which empties as its cards move.
  const list: unknown[] = Array.isArray(cards) ? cards.slice() : [cards];
  const sources = list.map((card) => moveOne(plan, table, card, target));
  if (table.witness && list.length > 1) hideOrder(table.witness.events, sources);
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
function moveOne(plan: Plan, table: Working, card: unknown, target: number): number {
  const { lists } = table;
  // The stack is the longest pile and the least likely, so it comes last.
  for (let source = lists.length - 1; source >= 0; source--) {
    if (!(lists[source] as unknown[]).includes(card)) continue;
    transfer(plan, table, card as Card, source, target);
    return source;
  }
  return misuse(`table.move needs a card of this game; found ${show(card)}`);
}

function draw(plan: Plan, table: Working, to: unknown, count: number, from: unknown): void {
  checkChanging(table, 'draw');
  const target = indexOfPile(table, to, 'draw');
  const source = indexOfPile(table, from, 'draw');
  if (!(count >= 0 && Math.floor(count) === count)) {
    misuse(`table.draw needs a count of 0 or more; found ${show(count)}`);
  }
  const pile = from as Card[];
  for (let left = Math.min(count, pile.length); left > 0; left--) {
    transfer(plan, table, pile[pile.length - 1] as Card, source, target);
  }
}

function transfer(plan: Plan, table: Working, card: Card, source: number, target: number): void {
  const { lists, witness } = table;
  removeCard(lists[source] as Card[], card);
  lists[target]?.push(card);
  if (!witness) return;
  const [from, to] = [plan.spots[source], plan.spots[target]] as [Spot, Spot];
  const isSeen = from.seenBy.includes(witness.viewer) || to.seenBy.includes(witness.viewer);
  tell(table, {
    type: 'card-moved',
    card: isSeen ? card : null,
    from: placeOf(from),
    to: placeOf(to),
  });
}

function shufflePile(plan: Plan, table: Working, pile: unknown): void {
  checkChanging(table, 'shuffle');
  const spot = plan.spots[indexOfPile(table, pile, 'shuffle')] as Spot;
  if (spot.seenBy.length > 0) {
    misuse(
      `table.shuffle needs a pile that nobody sees, and "${spot.pile}" is seen; move its cards first`,
    );
  }
  const cards = pile as Card[];
  const random = secretRandom(table.shuffleKey, table.shuffleCount++);
  cards.splice(0, cards.length, ...shuffled(cards, random));
  tell(table, { type: 'shuffled', place: placeOf(spot) });
}

function announce(plan: Plan, table: Working, given: unknown): void {
  checkChanging(table, 'announce');
  tell(
    table,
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

function end(plan: Plan, table: Working, given: unknown): void {
  checkChanging(table, 'end');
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
  table.outcome = { ...outcome, winners };
  tell(table, { type: 'game-over', outcome: table.outcome });
}

function placeOf({ pile, player }: Spot): Fields {
  return { pile, player };
}

export function tell({ witness }: Working, event: AnyMove): void {
  witness?.events.push(event);
}
