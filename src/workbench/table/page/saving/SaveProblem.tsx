import type { ReactElement } from 'react';
import { type ErrorDetails, hasCode } from 'standard-deck-rules';

const notASave = 'It is not a saved game. Choose a file that was made with Save.';
const damaged = 'It is damaged: a part of it is missing or has been changed.';
const badDeck = 'Its deck is damaged: the game cannot be dealt from these cards.';
const badRules = 'It has house rules that this table cannot play.';

const byField: Readonly<Record<string, string>> = {
  save: notASave,
  format: notASave,
  game: 'It is a save of another game, which this table does not have.',
  deck: badDeck,
  rules: badRules,
};

function inPlainWords(details: ErrorDetails['invalid-save']): string {
  switch (details.problem) {
    case 'empty':
      return 'It is empty.';
    case 'too-long':
      return 'It is far too big to be a saved game.';
    case 'too-deep':
      return notASave;
    case 'not-json':
      if (details.found === null) return 'It is cut short. Perhaps it was not copied in full.';
      return details.line === 1 && details.column === 1
        ? notASave
        : 'It is damaged, or is not a saved game.';
    case 'newer-version':
      return 'It was saved by a newer version of this table.';
    case 'wrong-cards':
    case 'face-obstacle':
    case 'impossible-deck':
      return badDeck;
    case 'refused-setup':
      return badRules;
    case 'bad-action':
      return `Move ${details.number} is damaged: the rules do not allow it.`;
    case 'bad-forfeit':
      return 'Its record of who left it is damaged.';
    case 'other-result':
      return 'The game has changed since it was saved, and it would now end differently.';
    default:
      return ('field' in details && byField[details.field.replace(/\..*/, '')]) || damaged;
  }
}

/** Why a save does not open, in a player's words. */
export function SaveProblem({ error }: { readonly error: unknown }): ReactElement {
  return (
    <p>{hasCode(error, 'invalid-save') ? inPlainWords(error.details) : 'It could not be read.'}</p>
  );
}
