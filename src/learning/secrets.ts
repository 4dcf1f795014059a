import { type Notes, topics } from '../bots/learned/notes';
import type { Label, Sight } from '../bots/learned/scene';
import { rankNumber, suitNumber } from '../bots/learned/card-counts';
import { type AnyCard, packIndex } from '../cards/card';

const on = /* @__PURE__ */ topics('always', 'card', 'rank', 'suit', 'ranks');

/** Of a pile that is no hand, such as the stack, only the top few cards are likely to matter soon. */
const topCards = 2;

/** Notes the cards that a player cannot see, for the critic, which is used only in training. */
export function noteSecrets(notes: Notes, labels: readonly Label[], sight: Sight): void {
  notes.begin();
  notes.note(0, on.always, 0);
  labels.forEach(({ key, rowKey, isHand }, pile) => {
    const cards = sight.piles[pile] as readonly AnyCard[];
    if (!sight.memory[pile]) return;
    for (let at = isHand ? 0 : Math.max(0, cards.length - topCards); at < cards.length; at++) {
      const card = cards[at] as AnyCard;
      if (isHand) {
        notes.note(key, on.card, packIndex(card), 0.5);
        notes.note(key, on.suit, suitNumber(card), 0.25);
      } else notes.amount(rowKey + cards.length - at, on.ranks, rankNumber(card) - 7);
    }
  });
}
