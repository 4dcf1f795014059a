import { escapeExpertise } from '../bots/expert/space-station-escape';
import type { Sheet } from '../bots/sheet';
import { type Card, cardRank, isFaceCard } from '../cards/card';
import { spaceStationEscape } from '../games/space-station-escape';
import { gearOf, marginOf, totalWorth } from '../games/space-station-escape/scoring';
import { opponentOf, players, rounds } from '../games/space-station-escape/table';
import type { EscapeAction, EscapeTypes, EscapeView } from '../games/space-station-escape/types';
import { careless, type Course, type Style } from './course';

function marginWith(cards: readonly Card[], obstacle: Card): number {
  return Math.max(0, marginOf(totalWorth(cards, obstacle), obstacle));
}

/** It rates a commitment by its margin, its sabotage and how many cards it takes. */
function byMargin(
  rate: (margin: number, sabotage: number, cards: number, view: EscapeView) => number,
): Style<EscapeTypes> {
  return (view, random) => {
    const mine = view.players[view.viewer].obstacles.at(-1) as Card;
    const theirs = view.players[opponentOf(view.viewer)].obstacles.at(-1) as Card;
    const moves = escapeExpertise.perception.shortlist(view, view.legalMoves);
    const ratings = moves.map(({ own, against }) => {
      const cards = own.length + against.length;
      return rate(marginWith(own, mine), totalWorth(against, theirs), cards, view) + random() / 10;
    });
    return moves[ratings.indexOf(Math.max(...ratings))] as EscapeAction;
  };
}

/** What lies ahead of one player. */
interface Prospects {
  readonly hand: readonly Card[];
  readonly obstacle: Card;
  /** What the whole hand would pass by, in this round and the next four. It is -1 after the last. */
  readonly margins: readonly number[];
}

function prospectsOf({ viewer, hand, round }: EscapeView, deck: readonly Card[]): Prospects {
  const seat = Number(viewer !== players[0]);
  const obstacleIn = (number: number): Card => deck[2 * (number - 1) + seat] as Card;
  const margins = Array.from({ length: rounds }, (_, ahead) =>
    round + ahead > rounds ? -1 : marginWith(hand, obstacleIn(round + ahead)),
  );
  return { hand, obstacle: obstacleIn(round), margins };
}

function describeProspects(sheet: Sheet, { hand, margins }: Prospects, rival: Prospects): void {
  for (const margin of margins) sheet.oneOf(margin < 0 ? -1 : Math.ceil(margin / 3), 4);
  sheet.oneOf(margins[0] as number, 10);
  const ranks = sheet.reserve(13);
  for (const card of hand) sheet.mark(ranks + cardRank(card) - 1);
  sheet.amount(gearOf(hand) / 15);
  sheet.amount(totalWorth(hand.filter(isFaceCard), rival.obstacle) / 2);
}

export const escapeCourse: Course<EscapeTypes> = {
  game: spaceStationEscape,
  expertise: escapeExpertise,
  gamesPerShard: 128,
  rules: (random) => ({ refillHands: random() < 0.2 }),
  styles: [
    careless(),
    // Goes as fast as it can.
    byMargin((margin, sabotage, cards) => margin + sabotage - cards / 2),
    // Passes with room to spare, and sabotages.
    byMargin((margin, sabotage, cards) => 3 * Math.min(margin, 3) + sabotage - cards - margin / 4),
    // Saves its cards until it is wounded or the end is near.
    byMargin((margin, _, cards, { wounded, round }) =>
      margin > 0 && (wounded || round > 3) ? 9 - cards + (margin * (round - 4.5)) / 4 : -cards,
    ),
  ],
  secretSize: 2 * (5 * 4 + 10 + 13 + 2) + 5 * 4 + 4,
  describeSecrets(sheet, view, viewOf, deck) {
    const own = prospectsOf(view, deck);
    const rival = prospectsOf(viewOf(opponentOf(view.viewer)), deck);
    describeProspects(sheet, own, rival);
    describeProspects(sheet, rival, own);
    let wounds = Number(view.wounded);
    own.margins.forEach((mine, ahead) => {
      const theirs = rival.margins[ahead] as number;
      const isWound = mine === 0 && theirs === 0;
      sheet.oneOf(mine < 0 ? -1 : isWound ? 3 : 1 + Math.sign(mine - theirs), 4);
      wounds += Number(isWound);
    });
    sheet.oneOf(wounds, 3);
    sheet.amount(Math.sign(gearOf(own.hand) - gearOf(rival.hand)));
  },
};
