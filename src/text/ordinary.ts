import type { Word } from './words';

// Ordinary words that also spell a card.

const suitSign = /^[♠♥♦♣♤♡♢♧]/;
const oneOfSuit = /^(?:spade|heart|diamond|club)$/i;
const severalOfSuit = /^(?:spade|heart|diamond|club)s$/i;
const numberWord = /^(?:two|three|four|five|six|seven|eight|nine|ten)$/i;
/** A laugh or a sigh, which as a whole text would play the ace of hearts. */
const exclamation = /^\W*(?:[Hh]a|[Aa]h(?:!|…|\.\.))\W*$/;

/** Whether two words may say how many cards of a suit, as "a spade" and "two hearts" do. */
function mayCount(first: string, second: string, handSize: number): boolean {
  const isSeveral = severalOfSuit.test(second);
  if (first === 'A') return oneOfSuit.test(second);
  if (first === 'a') return oneOfSuit.test(second) || isSeveral || suitSign.test(second);
  if (numberWord.test(first)) return isSeveral || suitSign.test(second);
  // "7 hearts" is a card, unless the hand is large enough to hold seven.
  return isSeveral && Number(first) <= handSize;
}

/** The words of `text`, with a mark on each that may be ordinary English. */
export function markOrdinary(words: readonly Word[], text: string, handSize: number): Word[] {
  return words.map((word, at) => ({
    ...word,
    isOrdinary: exclamation.test(text) || mayCount(word.text, words[at + 1]?.text ?? '', handSize),
  }));
}
