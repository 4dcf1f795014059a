// What the trainer knows of each game: its house rules, its sparring partners, and the secrets that
// the critic may see. A critic only judges positions in training, and is not shipped.
import { crisisIn4D, spaceStationEscape } from 'standard-deck-rules';
import internals from './internals.js';

const { crisisPerception, escapePerception, surveyOf, roleOf, suitOf } = internals;
const { cardRank, gearOf, isFaceCard, marginOf, totalWorth } = internals;

const pick = (items, random) => items[Math.floor(random() * items.length)];

function best(moves, rate, random) {
  const ratings = moves.map((move) => rate(move) + random() / 10);
  return moves[ratings.indexOf(Math.max(...ratings))];
}

/** The heuristic, but with one move in four made at random. */
const careless = (view, random, sensible) =>
  random() < 0.25 ? pick(view.legalMoves, random) : sensible();

/** A style that makes the first kind of move it likes, and is otherwise the heuristic. */
const fondOf = (likes) => (view, random, sensible) => {
  const liked = view.legalMoves.filter((move) => likes(move, view));
  return view.phase === 'turn' && !view.mustJump && liked.length > 0
    ? pick(liked, random)
    : sensible();
};

const crisis = {
  game: crisisIn4D,
  perception: crisisPerception,
  gamesPerShard: 64,
  rules: (random) =>
    random() < 0.5
      ? {}
      : { daysPass: random() < 0.4, quickActionDraw: random() < 0.4, freeDiscards: random() < 0.4 },
  styles: [
    careless,
    // Plays every ace that it is not standing under.
    fondOf(
      ({ type, card }, { players, viewer }) =>
        type === 'play' &&
        card[0] === 'A' &&
        card[1] !== players[viewer].dimension[0].toUpperCase(),
    ),
    // Never stays put.
    fondOf(({ type, card }) => type === 'play' && cardRank(card) > 1 && cardRank(card) < 10),
    // Throws its numbers away.
    fondOf(({ type, card }) => type === 'discard' && cardRank(card) > 1 && !isFaceCard(card)),
  ],
  // Most quick actions can only be passed, which needs no view.
  forcedMove(simulator, player) {
    const moves = simulator.legalMoves(player);
    return moves.length === 1 ? moves[0] : undefined;
  },
  secretSize: 2 * 56 + 1,
  describeSecrets(viewOf, view, deck, sheet) {
    const survey = surveyOf(view);
    sheet.flag(true);
    for (const rival of survey.names.slice(1)) {
      const cards = sheet.reserve(56);
      for (const card of viewOf(rival).hand)
        sheet.mark(cards + roleOf(survey, card) * 8 + survey.crowds[suitOf(card)]);
    }
  },
};

/** A style that rates a commitment by its margin, its sabotage and how many cards it takes. */
const byMargin = (rate) => (view, random) => {
  const rival = view.viewer === 'agent' ? 'scientist' : 'agent';
  const [mine, theirs] = [view.viewer, rival].map((side) => view.players[side].obstacles.at(-1));
  return best(
    escapePerception.shortlist(view, view.legalMoves),
    ({ own, against }) =>
      rate(
        Math.max(0, marginOf(totalWorth(own, mine), mine)),
        totalWorth(against, theirs),
        own.length + against.length,
        view,
      ),
    random,
  );
};

const escape = {
  game: spaceStationEscape,
  perception: escapePerception,
  gamesPerShard: 128,
  rules: (random) => ({ refillHands: random() < 0.2 }),
  styles: [
    careless,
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
  describeSecrets(viewOf, view, deck, sheet) {
    const side = view.viewer === 'agent' ? 0 : 1;
    const hands = [view.hand, viewOf(spaceStationEscape.players[1 - side]).hand];
    const obstacle = (seat, round) => deck[2 * (round - 1) + (seat ^ side)];
    const margin = (seat, round) =>
      Math.max(0, marginOf(totalWorth(hands[seat], obstacle(seat, round)), obstacle(seat, round)));
    const margins = [0, 1].map((seat) =>
      [0, 1, 2, 3, 4].map((ahead) =>
        view.round + ahead > 5 ? -1 : margin(seat, view.round + ahead),
      ),
    );
    hands.forEach((hand, seat) => {
      for (const each of margins[seat]) sheet.oneOf(each < 0 ? -1 : ((each + 2) / 3) | 0, 4);
      sheet.oneOf(margins[seat][0], 10);
      const ranks = sheet.reserve(13);
      for (const card of hand) sheet.mark(ranks + cardRank(card) - 1);
      sheet.amount(gearOf(hand) / 15);
      sheet.amount(totalWorth(hand.filter(isFaceCard), obstacle(1 - seat, view.round)) / 2);
    });
    let bothFail = 0;
    margins[0].forEach((mine, ahead) => {
      const theirs = margins[1][ahead];
      const isWound = mine === 0 && theirs === 0;
      sheet.oneOf(mine < 0 ? -1 : isWound ? 3 : 1 + Math.sign(mine - theirs), 4);
      bothFail += Number(isWound);
    });
    sheet.oneOf(bothFail + Number(view.wounded), 3);
    sheet.amount(Math.sign(gearOf(hands[0]) - gearOf(hands[1])));
  },
};

export const courses = { [crisis.game.id]: crisis, [escape.game.id]: escape };

export const networksOf = ({ perception: { positionSize, moveSize }, secretSize }) => ({
  player: { positionSize, moveSize },
  critic: { positionSize, moveSize: secretSize },
  mostMoves: 131,
});

/** The whole prize is 1, and winners split it. */
export const prize = ({ winners }, player) => (winners.includes(player) ? 1 / winners.length : 0);
