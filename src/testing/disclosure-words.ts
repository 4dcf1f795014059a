import { formatCard } from '../cards/spelling';
import type { AnyAction, Plan, PileSpec } from '../define/definition/plan';
import { type Lists, type Piece, pileOf, type Swap } from './swaps';
import type { Leg } from './trace';
import type { Effect } from './trial';
import { brief } from './values';

/** Some swaps of a leg, and what they do. */
export interface Evidence {
  readonly leg: Leg;
  /** The first piece of the first swap is the one that is given away. */
  readonly swaps: readonly Swap[];
  readonly effect: Extract<Effect, { kind: 'leak' | 'tell' }>;
}

/** As in "north's pit[1]" or "the stack". */
export function pileInWords({ allPiles }: Plan, number: number): string {
  const { pile, player, index } = allPiles[number] as PileSpec;
  return `${player === null ? 'the' : `${player}'s`} ${index === undefined ? pile : `${pile}[${index}]`}`;
}

function pieceInWords(plan: Plan, pieces: Lists<Piece>, piece: Piece): string {
  const pile = pileOf(pieces, piece);
  const isTop = pile === 0 && pieces[0]?.[pieces[0].length - 1] === piece;
  return `${formatCard(piece.card)} ${isTop ? 'on top of' : 'in'} ${pileInWords(plan, pile)}`;
}

/** Which card is given away, to whom and through what, and the cure. */
export function explain(
  plan: Plan,
  { leg, swaps, effect }: Evidence,
  action: AnyAction | undefined,
  viewer: string,
): string {
  const [first, ...rest] = swaps as [Swap, ...Swap[]];
  const { pieces } = leg.isDealt ? leg.after : leg.before;
  const [card, other] = first.map((piece) => pieceInWords(plan, pieces, piece)) as [string, string];
  const more = rest.length > 0 ? `, and ${2 * rest.length} more unseen cards with each other` : '';
  const swapped = `had it changed places with ${other}${more}`;
  const when = action ? `${action.player}'s "${action.type}"` : 'the deal';
  if (effect.kind === 'tell') {
    return `${when} tells ${viewer} about ${card}: the move would be illegal ${swapped}. Declare what it shows with table.lacks or table.reveal, or list it in allowTells if neither can`;
  }
  const { path, one, other: instead } = effect.change;
  return `${card} leaks to ${viewer} through ${path}, in ${when}: they get ${brief(one, 50)}, and would get ${brief(instead, 80)} ${swapped}. Keep it secret, or declare it with table.reveal or table.lacks`;
}
