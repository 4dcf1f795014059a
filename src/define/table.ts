import { type Card, isCard } from '../cards/card';
import type { ScoredOutcome } from '../core/types';
import { readJson } from '../input/json';
import { recoded } from '../input/rules-error';
import { readOption } from '../input/schema';
import { type Fields, show } from '../input/untrusted';
import { type AnyTable, arrange, misuse, type Plan, type Spot } from './definition/plan';
import { readAnnouncement, tell, tellEntry } from './events';
import type { Entry } from './ledger/entries';
import { memoryAt } from './ledger/journal';
import { type Knowledge, knowledgeOf } from './ledger/knowledge';
import { afterShuffle } from './past-shuffles';
import type { DefinedPosition } from './position';

// The table that an author's functions get. Each call checks its arguments, and hands them to the ledger.

export function createTable(plan: Plan, position: DefinedPosition, data: unknown): AnyTable {
  const { stack, piles, players } = arrange(
    plan,
    (_, pile) => position.ledger.piles[pile] as Card[],
  );
  return {
    stack,
    piles,
    players,
    rules: position.rules,
    data,
    move: (cards, to) => {
      tellEntry(plan, position, move(position, cards, to));
    },
    draw: (to, count = 1, from = stack) => {
      tellEntry(plan, position, draw(position, to, count, from));
    },
    shuffle: (pile) => {
      tellEntry(plan, position, shuffle(plan, position, pile));
    },
    reveal: (cards, to) => {
      tellEntry(plan, position, reveal(plan, position, cards, to));
    },
    lacks: (pile, cards) => {
      tellEntry(plan, position, lacks(plan, position, pile, cards));
    },
    known: (pile) => known(plan, position, pile),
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

function numberOf({ ledger }: DefinedPosition, pile: unknown, call: string): number {
  const number = ledger.numberOf(pile);
  if (number >= 0) return number;
  return misuse(`table.${call} needs one of the table's own piles; found ${show(pile)}`);
}

function listOf(cards: unknown): readonly unknown[] {
  return Array.isArray(cards) ? cards : [cards];
}

function move(position: DefinedPosition, cards: unknown, to: unknown): Entry | undefined {
  checkChanging(position, 'move');
  const { ledger } = position;
  const target = numberOf(position, to, 'move');
  const source = Array.isArray(cards) ? ledger.numberOf(cards) : -1;
  return source < 0 ? ledger.move(cards, target) : ledger.deal(source, 'bottom', Infinity, target);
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
  const spot = plan.spots[number] as Spot;
  if (spot.seenBy.length > 0) {
    misuse(
      `table.shuffle needs a pile that nobody sees, and "${spot.pile}" is seen; move its cards first`,
    );
  }
  const order = afterShuffle(position, position.shuffleCount++, pile as Card[]);
  return position.ledger.shuffle(number, order);
}

function reveal(
  { players }: Plan,
  position: DefinedPosition,
  cards: unknown,
  to: unknown,
): Entry | undefined {
  checkChanging(position, 'reveal');
  const asked = to === undefined ? undefined : listOf(to);
  for (const player of asked ?? []) {
    if (!players.includes(player as string)) {
      misuse(`table.reveal needs players to show the cards to; found ${show(player)}`);
    }
  }
  const shownTo = asked ? players.filter((player) => asked.includes(player)) : null;
  return position.ledger.reveal(listOf(cards), shownTo);
}

function lacks(
  { pack }: Plan,
  position: DefinedPosition,
  pile: unknown,
  cards: unknown,
): Entry | undefined {
  checkChanging(position, 'lacks');
  const number = numberOf(position, pile, 'lacks');
  if (typeof cards === 'function') return position.ledger.lacks(number, cards as () => unknown);
  const list = listOf(cards);
  for (const card of list) {
    if (!pack.copiesOf(card as Card) && !isCard(card)) {
      misuse(`table.lacks needs cards, or a test of a card; found ${show(card)}`);
    }
  }
  return position.ledger.lacks(number, (card) => list.includes(card));
}

function known(plan: Plan, position: DefinedPosition, pile: unknown): Knowledge {
  const { asker, ledger } = position;
  if (asker === undefined) {
    misuse('table.known may be called only in rateMove, preview, describeAction or explainRefusal');
  }
  const memory = memoryAt(plan, ledger.audit(), asker);
  return knowledgeOf(plan, memory, numberOf(position, pile, 'known'), pile as Card[]);
}

function announce(plan: Plan, position: DefinedPosition, given: unknown): void {
  checkChanging(position, 'announce');
  // Nobody hears a playout.
  if (position.dataParts) return;
  tell(
    position,
    recoded('invalid-definition', 'table.announce: ', () => readAnnouncement(plan, given)),
  );
}

function end(plan: Plan, position: DefinedPosition, given: unknown): void {
  checkChanging(position, 'end');
  const stated = (given ?? {}) as Omit<ScoredOutcome, 'scores'> & { scores?: unknown };
  const scores = stated.scores === undefined ? undefined : scoresFrom(plan, stated.scores);
  // A playout stores nothing, so it leaves this check to real play.
  if (!position.dataParts) {
    const whole = typeof stated.scores === 'function' ? { ...stated, scores } : given;
    recoded('invalid-definition', 'table.end: ', () =>
      readOption(plan.outcome, readJson(whole, 'invalid-options', 'outcome'), 'outcome'),
    );
  }
  const { reason } = stated;
  const winners = plan.players.filter((player) => stated.winners.includes(player));
  position.outcome = scores ? { winners, reason, scores } : { winners, reason };
  tell(position, { type: 'game-over', outcome: position.outcome });
}

/** Each player's score, from a record or a function. They are still to be checked. */
function scoresFrom({ players }: Plan, given: unknown): Record<string, number> {
  const scores: Record<string, number> = {};
  for (const player of players) {
    const score =
      typeof given === 'function'
        ? (given as (player: string) => unknown)(player)
        : (given as Fields | null)?.[player];
    // As in JSON, there is no -0.
    scores[player] = score === 0 ? 0 : (score as number);
  }
  return scores;
}
