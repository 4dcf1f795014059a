import { formatCard } from 'standard-deck-rules';
import { presentationOf } from 'standard-deck-rules/define';
import { counted, eitherOf, listed } from '../../../common/text';
import type { PlainAction } from '../felt/types';
import { labelOf } from '../felt/words';
import { howLeft, type Names } from '../wording';
import { type Choice, markedWith, movesFor, targetsOf } from './choice';
import { byType, cardsOf, fieldsOf } from './fields';
import { nameOf } from './labels';
import type { Turn } from './turn';

/** Such as "discard or knock". A type's name may be no verb, so the author's description has the last word. */
function verbs({ game, view }: Turn, moves: readonly PlainAction[]): string {
  const words = byType(moves).map(([move]) => {
    const name = labelOf(move.type).toLowerCase();
    const described = game.describeAction(view, move).toLowerCase();
    return described.startsWith(name) || !fieldsOf(move)[0]
      ? name
      : (described.split(' ')[0] ?? name);
  });
  return eitherOf([...new Set(words)]);
}

/** What the person is to do or to wait for, in a sentence. */
export function promptOf(turn: Turn, choice: Choice, over: boolean, names?: Names): string {
  const { game, view } = turn;
  const left = howLeft(view, view.viewer);
  if (left) return `You ${left}.`;
  if (over) return view.outcome ? 'The game is over.' : 'The round is over.';
  if (!turn.canMove) {
    const chosen = view.waiting ? `You chose: ${game.describeAction(view, view.waiting)}. ` : '';
    const others = view.activePlayers.map((player) => nameOf(turn, names, player));
    return `${chosen}Waiting for ${listed(others)}…`;
  }
  if (choice.hint) return `Suggested: ${game.describeAction(view, choice.hint)}.`;
  const request = choice.cards.length > 0 ? withCards(turn, choice) : withNoCards(turn, choice);
  return `Your turn: ${request}.`;
}

/** How many cards the listed moves of sets take. */
function setSizes(turn: Turn): [least: number, most: number] {
  const sizes = turn.view.legalMoves.filter(turn.isSet).map((move) => cardsOf(move).length);
  return [Math.max(1, Math.min(...sizes)), Math.max(...sizes)];
}

function withCards(turn: Turn, choice: Choice): string {
  const { cards } = choice;
  const moves = movesFor(turn, choice);
  const canGrow = turn.partnersOf(cards).length > 0;
  if (moves.length === 0) {
    const [least, most] = setSizes(turn);
    const more = least - cards.length;
    return least === most && more > 0 ? `pick ${counted(more, 'more card')}` : 'pick another card';
  }
  if (canGrow || moves.some(turn.isSet))
    return `${counted(cards.length, 'card')} picked. ${canGrow ? 'Add more, or confirm' : 'Confirm'}`;
  const named = listed(cards.map(({ card }) => formatCard(card)));
  const ways = new Set(moves.map((move) => turn.aimsOf(move).join()));
  const isByPlace = ways.size === moves.length && !ways.has('');
  return isByPlace ? `choose where ${named} goes` : `choose what to do with ${named}`;
}

function withNoCards(turn: Turn, choice: Choice): string {
  const { legalMoves } = turn.view;
  const withSome = legalMoves.filter((move) => cardsOf(move).length > 0);
  const targets = targetsOf(turn, choice);
  if (choice.marks.length > 0) {
    const wider = markedWith(turn, choice.marks).filter(({ marks }) => marks[choice.marks.length]);
    if (wider.length === 0) return 'choose a move';
    const more = `pick ${things(turn, targets, choice.marks)} to ${verbs(
      turn,
      wider.map(({ move }) => move),
    )}`;
    return movesFor(turn, choice).length > 0 ? `choose a move, or ${more}` : more;
  }
  if (withSome.some(turn.isSet)) {
    const [least, most] = setSizes(turn);
    const count = `${least === most ? '' : `${least} ${most - least > 1 ? 'to' : 'or'} `}${counted(most, 'card')}`;
    const isOrdered = Object.values(turn.kinds[withSome[0]?.type ?? ''] ?? {}).includes('sequence');
    return `pick ${count} to ${verbs(turn, withSome)}${isOrdered ? ', in order' : ''}`;
  }
  if (withSome.length > 0)
    return turn.isPatience ? 'move a card' : `pick a card to ${verbs(turn, withSome)}`;

  const onTable = turn.cardless.filter(
    ({ move, marks }) => marks[0] && legalMoves.filter(({ type }) => type === move.type)[1],
  );
  if (onTable.length === 0) return verbs(turn, legalMoves);
  const marks = new Set(onTable.flatMap((each) => each.marks));
  return `pick ${things(turn, marks, [])} to ${verbs(
    turn,
    onTable.map(({ move }) => move),
  )}`;
}

/** Such as "a rank in your hand and a player", or "another slot". */
function things(turn: Turn, marks: ReadonlySet<string>, had: readonly string[]): string {
  const labels = presentationOf(turn.game)?.labels.piles ?? {};
  function nounOf(mark: string): string {
    const pile = turn.piles.get(mark)?.place.pile;
    if (pile !== undefined) return (labels[pile] ?? pile).toLowerCase();
    return mark.startsWith('seat:') ? 'player' : 'rank in your hand';
  }
  const nouns = [...new Set([...marks].map(nounOf))];
  const articleOf = (noun: string): string =>
    had.map(nounOf).includes(noun) ? 'another' : /^[aeiou]/.test(noun) ? 'an' : 'a';
  const phrases = nouns.map((noun) => `${articleOf(noun)} ${noun}`);
  return nouns.includes('rank in your hand') ? listed(phrases) : eitherOf(phrases);
}
