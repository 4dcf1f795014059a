import { crisisExpertise } from '../bots/expert/crisis-in-4d';
import { roleOf, suitOf, surveyOf } from '../bots/expert/crisis-in-4d/survey';
import { randomMove } from '../bots/simple-bots';
import { type Card, cardRank, cardSuit, isAce, isFaceCard } from '../cards/card';
import { crisisIn4D } from '../games/crisis-in-4d';
import type { CrisisPlayer, CrisisTypes, CrisisView } from '../games/crisis-in-4d/types';
import { careless, type Course, type Style } from './course';

/** On its turn it plays or discards a card that it likes, and is otherwise the heuristic. */
function fondOf(
  type: 'play' | 'discard',
  likes: (card: Card, view: CrisisView<CrisisPlayer>) => boolean,
): Style<CrisisTypes> {
  return (view, random, sensible) => {
    const liked = view.legalMoves.filter((move) => move.type === type && likes(move.card, view));
    const isFree = view.phase === 'turn' && !view.mustJump;
    return isFree && liked.length > 0 ? randomMove(liked, random) : sensible();
  };
}

export const crisisCourse: Course<CrisisTypes> = {
  game: crisisIn4D,
  expertise: crisisExpertise,
  gamesPerShard: 64,
  rules: (random) =>
    random() < 0.5
      ? {}
      : { daysPass: random() < 0.4, quickActionDraw: random() < 0.4, freeDiscards: random() < 0.4 },
  styles: [
    careless(),
    // Plays every ace that it is not standing under.
    fondOf(
      'play',
      (card, { players, viewer }) => isAce(card) && cardSuit(card) !== players[viewer].dimension,
    ),
    // Never stays put.
    fondOf('play', (card) => cardRank(card) > 1 && cardRank(card) < 10),
    // Throws its numbers away.
    fondOf('discard', (card) => cardRank(card) > 1 && !isFaceCard(card)),
  ],
  // Most quick actions can only be passed.
  forcedMove(simulator, player) {
    const moves = simulator.legalMoves(player);
    return moves.length === 1 ? moves[0] : undefined;
  },
  secretSize: 2 * 56 + 1,
  describeSecrets(sheet, view, viewOf) {
    const survey = surveyOf(view);
    sheet.flag(true);
    for (const rival of survey.names.slice(1)) {
      const cards = sheet.reserve(56);
      for (const card of viewOf(rival).hand)
        sheet.mark(cards + roleOf(survey, card) * 8 + (survey.crowds[suitOf(card)] as number));
    }
  },
};
