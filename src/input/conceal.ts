// Messages get logged and sent on, so those about a whole table must not name its cards.

const placeholder = '[hidden card]';

/**
 * A card as the library writes it, or as a loose spelling that a message quotes. The first group is
 * the example in "a card, such as …", which is nobody's.
 */
const anyCard =
  /(such as "10H")|"(?:(?:10|[2-9AJQKTajqkt])[SHDCshdc]|[RB]J) ?"|\b(?:(?:10|[2-9AJQK])[SHDC]|[RB]J)+\b|\b(?:10|[2-9AJQK])[♠♥♦♣]|\b(?:red|black) joker\b|\b\w+ of (?:[Ss]pades|[Hh]earts|[Dd]iamonds|[Cc]lubs)\b(?=")/g;

const foundCard = /found "(?:(?:10|[2-9AJQK])[SHDC]|[RB]J)"$/;

export function withoutCards(message: string): string {
  return message.replace(anyCard, (_, example?: string) => example ?? placeholder);
}

/** For a bad argument, which the rules may have taken from anywhere on the table. */
export function withoutFoundCard(message: string): string {
  return message.replace(foundCard, `found ${placeholder}`);
}
