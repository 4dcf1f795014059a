import type { AnyCard } from '../../cards/card';
import { readCard } from '../../cards/checked';
import { cardsIn } from '../../cards/scan';
import type { GameEvent } from '../../core/types';
import { readDefinedAction } from '../../define/actions';
import { countOf } from '../../define/definition/pack';
import type { AnyAction, Plan } from '../../define/definition/plan';
import { Ledger } from '../../define/ledger/ledger';
import { createPosition } from '../../define/open';
import { apply, isPossible } from '../../define/play';
import type { DefinedPosition } from '../../define/position';
import { isLegal } from '../../define/trace';
import { swapped } from '../../input/json';
import { isRulesError } from '../../input/rules-error';
import { type AuthorWords, replacementsIn, wordsIn } from './author-words';
import type { CardsSeen } from './cards-seen';

// A defined game's `data` and announcements may name a card, as in "Q♠ is the bonus", or show one,
// as in "the top card is Q♠". To tell which, the card changes places with another, and the action is
// taken again: what is shown follows the place, and a mere name does not.

/** How many exchanges are tried, until the action is still legal after one. */
const mostExchanges = 4;

/** One action, the position before it, and what the author said of it. */
export interface Step {
  readonly before: DefinedPosition;
  readonly action: AnyAction;
  readonly words: AuthorWords;
}

interface Slot {
  readonly card: AnyCard;
  readonly pile: number;
  readonly at: number;
}

/** Copies of one card, each with the card that it changes places with. */
type Exchange = readonly (readonly [copy: Slot, partner: Slot])[];

/** Gives a test of whether a step's words show a player a card that is hidden from them. */
export function testOfWords(plan: Plan, step: Step): (card: AnyCard, seen: CardsSeen) => boolean {
  const named = cardsIn(step.words, plan.players);
  // The stack comes first, so that most players have the same exchanges, which are tried once.
  const slots: Slot[] = [];
  step.before.ledger.piles.forEach((cards, pile) => {
    cards.forEach((card, at) => slots.push({ card, pile, at }));
  });
  const verdicts = new Map<string, boolean | undefined>();

  return (card, seen) => {
    const isUnique = countOf(plan.pack, card) === 1;
    const copies = slots.filter(
      (slot) => slot.card === card && (isUnique || !seen.sees(slot.pile)),
    );
    if (copies.length === 0) return false;
    const isPartner = (slot: Slot): boolean =>
      !seen.sees(slot.pile) && !named.includes(slot.card) && seen.isHidden(slot.card);
    const partners: Slot[] = [];
    for (const slot of slots) {
      if (partners.length < mostExchanges + copies.length - 1 && isPartner(slot))
        partners.push(slot);
    }
    for (let first = 0; first < Math.min(mostExchanges, partners.length); first++) {
      const exchange: Exchange = partners
        .slice(first, first + copies.length)
        .map((partner, index) => [copies[index] as Slot, partner]);
      const key = exchange.map((pair) => pair.map((slot) => slots.indexOf(slot))).join();
      if (!verdicts.has(key)) {
        const other = wordsAfter(plan, step, exchange, isUnique);
        verdicts.set(key, other && replacementsIn(step.words, other).some(([was]) => was === card));
      }
      const isShown = verdicts.get(key);
      if (isShown !== undefined) return isShown;
    }
    // What cannot be tested is safer counted as shown.
    return true;
  };
}

/** The step's words after an exchange, if its action is then legal. */
function wordsAfter(
  plan: Plan,
  { before, action }: Step,
  exchange: Exchange,
  isUnique: boolean,
): AuthorWords | undefined {
  const piles = before.ledger.piles.map((pile) => [...pile]);
  for (const [copy, partner] of exchange) {
    (piles[copy.pile] as AnyCard[])[copy.at] = partner.card;
    (piles[partner.pile] as AnyCard[])[partner.at] = copy.card;
  }
  // An action that names a repeated card may mean a copy that has stayed.
  const namings: Exchange[] = isUnique ? [exchange] : [[], ...exchange.map((pair) => [pair])];
  for (const naming of namings) {
    try {
      const waiting = before.waiting.map((each) => renamed(plan, each, naming));
      const ledger = Ledger.open(plan, piles);
      const position = createPosition(plan, { ...before, waiting }, ledger, before.table.data);
      const taken = renamed(plan, action, naming);
      if (!isPossible(plan, position) || !isLegal(plan, position, taken)) continue;
      const events: GameEvent[] = [];
      position.witness = { viewer: 'spectator', events };
      apply(plan, position, taken);
      return wordsIn(events, position.table);
    } catch (error) {
      if (!isRulesError(error)) throw error;
    }
  }
  return undefined;
}

/** An action in which the names of each pair are exchanged. Reading it puts a set of cards in order. */
function renamed(plan: Plan, action: AnyAction, pairs: Exchange): AnyAction {
  if (cardsIn(action, plan.players).length === 0) return action;
  const fields = pairs.reduce((each, [one, other]) => swapped(each, one.card, other.card), action);
  return readDefinedAction(plan, fields, action.player, readCard);
}
