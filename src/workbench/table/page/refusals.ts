// Refusals in a player's words. They are made from codes and details, since a message is for a programmer.
import { type Game, hasCode, isRulesError } from 'standard-deck-rules';
import type { HostRefusal } from 'standard-deck-rules/colyseus/client';
import { capital } from '../../common/text';
import type { Kit } from './kit';

const notAllowed = 'the rules do not allow that now';
const notUnderstood = 'the table did not understand that, so reload the page and try again';
const gameError = 'the game has an error, so nothing was changed';

const byCode: Readonly<Record<HostRefusal['code'], string>> = {
  'malformed-action': 'that is not a move of this game',
  'wrong-player': 'that move is for another seat',
  'game-over': 'the game is over',
  'not-your-turn': 'it is not your turn',
  'cannot-pass': 'you cannot pass now',
  'card-not-in-hand': 'you do not hold that card',
  'not-a-quick-action': 'you can play only a face card now',
  'dimension-collapsed': 'you cannot play this card: its dimension has collapsed',
  'target-knocked-out': 'you cannot play this card: its scientist is out',
  'wrong-round': 'that round is over',
  'already-committed': 'you have already chosen',
  'too-many-cards': 'that is too many cards, so put one back first',
  'duplicate-card': 'you can use a card only once',
  'not-a-face-card': 'only a face card can sabotage your rival',
  'illegal-move': notAllowed,
  'invalid-definition': gameError,
  'invalid-options': 'the game cannot be played with these settings',
  'invalid-deck': 'the game cannot be dealt from these cards',
  'invalid-state': gameError,
  'unknown-player': 'this game has no such seat',
  'invalid-card': 'this game has no such card',
  'invalid-save': 'the saved game is damaged',

  'malformed-request': notUnderstood,
  'room-full': 'this table has no room for anyone else to watch',
  'not-seated': 'only someone who is playing can do that',
  'seat-taken': 'someone else has that seat',
  'seat-open': 'every seat needs a person or a bot first',
  'already-dealt': 'the cards are dealt, so the seats cannot change',
  'not-dealt': 'the cards have not been dealt yet',
  'too-late': 'the game has moved on',
  'cannot-undo': 'that move cannot be taken back',
  'not-over': 'this game must end before the next can begin',

  'no-such-room': 'this table has closed',
  'no-such-game': 'that game is no longer offered here',
  'not-identified': 'the table does not know who you are, so reload the page',
  'forbidden-origin': 'the table is not open at this address, so ask for its link',
  'too-many-requests': 'the table is busy, so wait a little and try again',
  unavailable: 'the table cannot be reached just now, so try again soon',
  'host-error': 'something went wrong at the table, and nothing was changed',
  closed: 'you have left the table',
};

/** Why a move or a request was refused, to go in a sentence. It takes anything that was thrown. */
export function refusalToYou(refusal: unknown): string {
  // An author's explanation is written for the player.
  if (hasCode(refusal, 'illegal-move')) return refusal.details.explanation ?? notAllowed;
  if (hasCode(refusal, 'dimension-collapsed'))
    return `you cannot play this card: ${refusal.details.dimension} has collapsed`;
  if (hasCode(refusal, 'target-knocked-out'))
    return `you cannot play this card: the ${refusal.details.target} is out`;
  if (hasCode(refusal, 'too-many-cards'))
    return `you may commit at most ${refusal.details.most} cards, so put one back first`;
  const { code = '' } = (refusal ?? {}) as { code?: string };
  return Object.hasOwn(byCode, code) ? byCode[code as HostRefusal['code']] : 'that did not work';
}

const sentence = (words: string): string => capital(words).replace(/(?<![.!?])$/, '.');

export const refusalSentence = (refusal: unknown): string => sentence(refusalToYou(refusal));

/** Why a deal was refused. An author's own reason is kept, with the form's label for each rule. */
export function dealRefusal(
  { game, houseRules }: Pick<Kit, 'houseRules'> & { readonly game: Pick<Game, 'name'> },
  error: unknown,
): string {
  if (!isRulesError(error) || error.code !== 'invalid-options')
    return `${game.name} was not dealt, because the game has an error.`;
  const refused = `${game.name} cannot be dealt with these house rules`;
  const labelOf = (name: string): string | undefined => {
    const label = houseRules.find(({ rule }) => rule === name.replace(/^rules\./, ''))?.label;
    return label && `“${label}”`;
  };
  if (error.details) {
    const label = labelOf((error.details as { field?: string }).field ?? '');
    return sentence(label ? `${refused}: ${label} needs another value` : refused);
  }
  // A plain word is taken for a rule's name only as the subject.
  const reason = error.message
    .replace(/; found .*/, '')
    .replace(/\brules\.\w+|^\w+|\b[a-z]+[A-Z]\w*/g, (name) => labelOf(name) ?? name);
  return sentence(`${refused}: ${reason}`);
}
