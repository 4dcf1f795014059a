import { type AnyCard, isAnyCard } from '../cards/card';
import { recoded } from '../input/rules-error';
import { show } from '../input/untrusted';
import { countOf } from './definition/pack';
import { type AnyTable, arrange, misuse, type Plan, type PileSpec } from './definition/plan';
import { readAnnouncement, tell, tellEntry } from './events';
import type { Entry } from './ledger/entries';
import { memoryAt } from './ledger/journal';
import { type Knowledge, knowledgeOf } from './ledger/knowledge';
import { afterShuffle } from './past-shuffles';
import type { DefinedPosition } from './position';
import { end, endRound, score } from './scoring';

// The table that an author's functions get. Each call checks its arguments, and hands them to the ledger.

export function createTable(plan: Plan, position: DefinedPosition, data: unknown): AnyTable {
  const { stack, piles, players } = arrange(
    plan,
    (_, pile) => position.ledger.piles[pile] as AnyCard[],
  );
  return {
    stack,
    piles,
    players,
    rules: position.rules,
    data,
    totals: position.totals,
    roundsPlayed: position.roundsPlayed,
    actionCount: position.actionCount,
    move: (cards, to, from) => {
      tellEntry(plan, position, move(plan, position, cards, to, from));
    },
    draw: (to, count = 1, from = stack) => {
      tellEntry(plan, position, draw(position, to, count, from));
    },
    shuffle: (pile) => {
      tellEntry(plan, position, shuffle(plan, position, pile));
    },
    gather: () => {
      tellEntry(plan, position, gather(plan, position));
    },
    reveal: (cards, to, from) => {
      tellEntry(plan, position, reveal(plan, position, cards, to, from));
    },
    lacks: (pile, cards) => {
      tellEntry(plan, position, lacks(position, pile, cards));
    },
    known: (pile) => known(plan, position, pile),
    announce: (event) => {
      announce(plan, position, event);
    },
    score: (scores) => {
      checkChanging(position, 'score');
      score(plan, position, scores);
    },
    endRound: (scores) => {
      checkChanging(position, 'endRound');
      endRound(plan, position, scores);
    },
    end: (outcome) => {
      checkChanging(position, 'end');
      end(plan, position, outcome);
    },
  };
}

function checkChanging(position: DefinedPosition, call: string): void {
  if (!position.isChanging) misuse(`table.${call} may be called only while deal or apply runs`);
  if (position.outcome) misuse(`table.${call} was called after table.end`);
}

function numberOf({ ledger }: DefinedPosition, pile: unknown, call: string): number {
  const number = ledger.numberOf(pile);
  if (number >= 0) return number;
  return misuse(`table.${call} needs one of the table's own piles; found ${show(pile)}`);
}

function listOf(cards: unknown): readonly unknown[] {
  return Array.isArray(cards) ? cards : [cards];
}

/** The pile that some cards are taken from, if the call says or must say. */
function sourceOf(
  { pack }: Plan,
  position: DefinedPosition,
  cards: unknown,
  from: unknown,
  call: string,
): number | undefined {
  if (from !== undefined) return numberOf(position, from, call);
  if (!pack.hasEquals) return undefined;
  const whole = position.ledger.numberOf(cards);
  if (whole >= 0) return whole;
  if (listOf(cards).every((card) => countOf(pack, card as AnyCard) <= 1)) return undefined;
  return misuse(
    `table.${call} needs the pile to take from, as its third argument, since the deck repeats that card`,
  );
}

function move(
  plan: Plan,
  position: DefinedPosition,
  cards: unknown,
  to: unknown,
  from: unknown,
): Entry | undefined {
  checkChanging(position, 'move');
  const { ledger } = position;
  const target = numberOf(position, to, 'move');
  const source = sourceOf(plan, position, cards, from, 'move');
  const whole = Array.isArray(cards) ? ledger.numberOf(cards) : -1;
  return whole >= 0 && whole === (source ?? whole)
    ? ledger.deal(whole, 'bottom', Infinity, target)
    : ledger.move(whole < 0 ? cards : [...listOf(cards)], target, source);
}

function draw(
  position: DefinedPosition,
  to: unknown,
  count: number,
  from: unknown,
): Entry | undefined {
  checkChanging(position, 'draw');
  const target = numberOf(position, to, 'draw');
  const source = numberOf(position, from, 'draw');
  if (!(count >= 0 && Math.floor(count) === count)) {
    misuse(`table.draw needs a count of 0 or more; found ${show(count)}`);
  }
  return position.ledger.deal(source, 'top', count, target);
}

function shuffle(plan: Plan, position: DefinedPosition, pile: unknown): Entry | undefined {
  checkChanging(position, 'shuffle');
  const number = numberOf(position, pile, 'shuffle');
  const spec = plan.allPiles[number] as PileSpec;
  if (spec.seenBy.length > 0) {
    misuse(
      `table.shuffle needs a pile that nobody sees, and "${spec.pile}" is seen; move its cards first`,
    );
  }
  const order = afterShuffle(position, position.shuffleCount++, pile as AnyCard[]);
  return position.ledger.shuffle(number, order);
}

function gather({ pack }: Plan, position: DefinedPosition): Entry | undefined {
  checkChanging(position, 'gather');
  return position.ledger.gather(afterShuffle(position, position.shuffleCount++, pack.cards));
}

function reveal(
  plan: Plan,
  position: DefinedPosition,
  cards: unknown,
  to: unknown,
  from: unknown,
): Entry | undefined {
  const { players } = plan;
  checkChanging(position, 'reveal');
  const asked = to === undefined ? undefined : listOf(to);
  for (const player of asked ?? []) {
    if (!players.includes(player as string)) {
      misuse(`table.reveal needs players to show the cards to; found ${show(player)}`);
    }
  }
  const shownTo = asked ? players.filter((player) => asked.includes(player)) : null;
  return position.ledger.reveal(
    listOf(cards),
    shownTo,
    sourceOf(plan, position, cards, from, 'reveal'),
  );
}

function lacks(position: DefinedPosition, pile: unknown, cards: unknown): Entry | undefined {
  checkChanging(position, 'lacks');
  const number = numberOf(position, pile, 'lacks');
  if (typeof cards === 'function') return position.ledger.lacks(number, cards as () => unknown);
  const list = listOf(cards);
  for (const card of list) {
    if (!isAnyCard(card)) {
      misuse(`table.lacks needs cards, or a test of a card; found ${show(card)}`);
    }
  }
  return position.ledger.lacks(number, (card) => list.includes(card));
}

function known(plan: Plan, position: DefinedPosition, pile: unknown): Knowledge {
  const { asker, ledger } = position;
  if (asker === undefined) {
    misuse("table.known may be called only in rateMove, preview, facts and a player's wording");
  }
  position.hasRecalled = true;
  const memory = memoryAt(plan, ledger.audit(), asker);
  return knowledgeOf(plan, memory, numberOf(position, pile, 'known'), pile as AnyCard[]);
}

function announce(plan: Plan, position: DefinedPosition, given: unknown): void {
  checkChanging(position, 'announce');
  // Nobody hears a playout.
  if (position.playout) return;
  tell(
    position,
    recoded('invalid-definition', 'table.announce: ', () => readAnnouncement(plan, given)),
  );
}
