import { isCard } from '../cards/card';
import type { AnyGameTypes, AnyGameView } from '../core/types';
import type { Plan } from '../define/definition/plan';
import type { Knowledge } from '../define/ledger/knowledge';
import { knowledgeIn } from '../define/piles-of';
import type { AnyView } from '../define/view';
import { factLines, moveLines, ruleLines } from './facts';
import { countOf, type Line, nameCards } from './page';
import { rememberedLines } from './remembered';
import type { Wording } from './style';

function nameContent({ place, isSeen, cards }: Knowledge): string {
  if (place.pile === 'stack' && place.player === null) return countOf(cards.length, 'card');
  return isSeen || cards.length === 0 ? nameCards(cards.filter(isCard)) : `${cards.length} hidden`;
}

export function definedBoard(
  plan: Plan,
  given: AnyGameView,
  wording: Wording<AnyGameTypes>,
): Line[] {
  const view = given as AnyView;
  const piles = knowledgeIn(plan, view);
  const pileLines = (owner: string | null): Line[] =>
    piles
      .filter(({ place }) => place.player === owner)
      .flatMap((pile) => [
        `  ${pile.place.pile}: ${nameContent(pile)}`,
        ...rememberedLines(plan, piles, pile),
      ]);
  const hasOrder = Object.values(view.piles).some((pile) => pile.length > 1 && pile[0]);
  return [
    '',
    hasOrder ? 'Table (top cards last)' : 'Table',
    ...pileLines(null),
    ...plan.players.flatMap((player) => [
      player === view.viewer ? `${player} (you)` : player,
      ...pileLines(player),
    ]),
    '',
    ...factLines(view.data),
    ...ruleLines(view),
    '',
    ...(view.waiting ? [`You chose: ${wording.write(view.waiting)}`] : []),
    ...moveLines(view, wording),
  ];
}
