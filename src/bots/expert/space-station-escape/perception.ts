import { type Card, cardColor, cardRank, isFaceCard } from '../../../cards/card';
import type { Perception } from '../perception';
import type { Sheet } from '../../sheet';
import {
  isPassing,
  marginOf,
  passes,
  ratingOf,
  totalWorth,
  worthOf,
} from '../../../games/space-station-escape/scoring';
import { opponentOf, rounds } from '../../../games/space-station-escape/table';
import type {
  EscapeAction,
  EscapePlayer,
  EscapeTypes,
  EscapeView,
} from '../../../games/space-station-escape/types';
import {
  chanceOfFace,
  chancesOfObstacle,
  chancesToExceed,
  unseenCards,
  widestMargin,
} from './odds';
import { type Reserve, reserveOf } from './reserve';

// No feature names a suit or a side, or says whether the rival has committed: that tells nothing.

type View = EscapeView<EscapePlayer>;

interface Scene {
  readonly view: View;
  readonly mine: Card;
  readonly theirs: Card;
  /** By margin: the chance that the rival could exceed it. */
  readonly threats: readonly number[];
  /** What is left without some cards, given as a bit for each place in the hand. */
  readonly reserveWithout: (spent: number) => Reserve;
}

export const escapePerception: Perception<EscapeTypes> = {
  positionSize: 192,
  moveSize: 88,

  shortlist(view, moves) {
    const mine = obstacleOf(view, view.viewer);
    const theirs = obstacleOf(view, opponentOf(view.viewer));
    // Only a refill gives a reason to throw a weak card away, and the own side will do for that.
    const mayShed = view.rules.refillHands && view.round < rounds;
    const kept = moves.filter(({ own, against }) => {
      for (let at = 0; at < against.length; at++)
        if (worthOf(against[at] as Card, theirs) === 0) return false;
      const isEnough = passes(totalWorth(own, mine), mine);
      for (let at = 0; at < own.length; at++) {
        const card = own[at] as Card;
        const isWasted = !isEnough || worthOf(card, mine) === 0;
        if (isWasted && !(mayShed && isWeak(card))) return false;
      }
      return true;
    });
    return kept.length > 0 ? kept : moves;
  },

  describe(view, sheet) {
    const rival = opponentOf(view.viewer);
    const unseen = unseenCards(view);
    const obstacles = chancesOfObstacle(unseen);
    const { handSize } = view.players[rival];
    const theirs = obstacleOf(view, rival);
    const hand = [...view.hand];
    const reserves = new Array<Reserve | undefined>(1 << hand.length);
    const scene: Scene = {
      view,
      mine: obstacleOf(view, view.viewer),
      theirs,
      threats: chancesToExceed(unseen, handSize, theirs),
      reserveWithout: (spent) =>
        (reserves[spent] ??= reserveOf(
          hand.filter((_, place) => !(spent & (1 << place))),
          obstacles,
        )),
    };
    describeRace(scene, sheet);
    sheet.amount(chanceOfFace(unseen, handSize, scene.mine));
    describeReserve(scene.reserveWithout(0), sheet);
    describePast(scene, rival, sheet);
    describePast(scene, view.viewer, sheet);
    return (move) => {
      describeMove(scene, move, sheet);
    };
  },
};

function isWeak(card: Card): boolean {
  return isFaceCard(card) || cardRank(card) <= 6;
}

function obstacleOf(view: View, player: EscapePlayer, round = view.round): Card {
  return view.players[player].obstacles[round - 1] as Card;
}

function describeRace({ view, mine, theirs, threats }: Scene, sheet: Sheet): void {
  const me = view.players[view.viewer];
  const rival = view.players[opponentOf(view.viewer)];
  const lead = 1 + Math.sign(me.position - rival.position);
  const refills = Number(view.rules.refillHands);
  const wounds = Number(view.wounded);
  sheet.oneOf(refills * rounds + view.round - 1, 2 * rounds);
  sheet.oneOf((refills * 2 + wounds) * 3 + lead, 12);
  sheet.oneOf(((view.round - 1) * 2 + wounds) * 3 + lead, 6 * rounds);
  sheet.oneOf(ratingOf(mine) - 1, 10);
  sheet.oneOf(ratingOf(theirs) - 1, 10);
  sheet.amount(ratingOf(mine) / 5 - 1);
  sheet.amount(ratingOf(theirs) / 5 - 1);
  sheet.flag(cardColor(mine) === cardColor(theirs));
  sheet.oneOf(me.handSize, 6);
  sheet.oneOf(rival.handSize, 6);
  sheet.amount((me.handSize - rival.handSize) / 2);
  for (let margin = 0; margin <= 8; margin += 2) sheet.amount(threats[margin] as number);
  sheet.oneOf(Math.max(0, marginOf(totalWorth(view.hand, mine), mine)), 8);
}

/** What a player's past rounds say of their hand: who fails an easy obstacle is short of its colour. */
function describePast({ view, mine, theirs }: Scene, player: EscapePlayer, sheet: Sheet): void {
  const now = cardColor(player === view.viewer ? mine : theirs);
  // Each of these has a block for the colour that the player now faces, and one for the other.
  const failures = sheet.reserve(2 * 5);
  const passings = sheet.reserve(2 * 4);
  const spending = sheet.reserve(2 * 3);
  let wasWounded = false;
  view.results.forEach(({ players: laid }, index) => {
    const { own, against } = laid[player];
    const obstacle = obstacleOf(view, player, index + 1);
    const block = Number(cardColor(obstacle) !== now);
    const margin = marginOf(totalWorth(own, obstacle), obstacle);
    // Refills wash out what older rounds have shown.
    const weight = view.rules.refillHands ? 1 / (view.results.length - index) : 1;
    if (isPassing(margin)) {
      sheet.mark(passings + block * 4 + Math.min(margin >> 1, 3), weight);
    } else {
      sheet.mark(failures + block * 5 + Math.floor((ratingOf(obstacle) - 1) / 3), weight);
      if (wasWounded) sheet.mark(failures + block * 5 + 4, weight);
    }
    for (const card of own.concat(against)) {
      const kind = isFaceCard(card) ? 2 : Number(cardRank(card) > 5);
      sheet.mark(spending + Number(cardColor(card) !== now) * 3 + kind, weight);
    }
    wasWounded ||= !laid.agent.passed && !laid.scientist.passed;
  });
}

function describeReserve({ gear, wings }: Reserve, sheet: Sheet): void {
  sheet.amount(gear / 15);
  sheet.oneOf(gear < 6 ? 0 : gear < 15 ? gear - 5 : 7 + Math.floor(gear / 5), 13);
  for (const { chance, secondChance, strength, numbers, faces } of wings) {
    sheet.amount(chance);
    sheet.amount(secondChance);
    sheet.oneOf((strength + 2) >> 2, 7);
    sheet.oneOf(numbers - 1, 3);
    sheet.oneOf(faces - 1, 2);
  }
}

function describeMove(scene: Scene, { own, against }: EscapeAction, sheet: Sheet): void {
  const { view, mine, theirs, threats } = scene;
  const margin = Math.max(0, marginOf(totalWorth(own, mine), mine));
  const sabotage = totalWorth(against, theirs);
  const threatAt = (above: number): number => threats[Math.min(above, widestMargin)] as number;
  sheet.oneOf(margin, widestMargin);
  sheet.flag(isPassing(margin));
  sheet.amount(margin / 6);
  sheet.oneOf(sabotage > 0 ? sabotage - 2 + Number(isPassing(margin)) : -1, 4);
  // The chances of being surely faster, of being open to a faster rival, and of a wound.
  sheet.amount(isPassing(margin) ? 1 - threatAt(margin + sabotage - 1) : 0);
  sheet.amount(threatAt(margin + sabotage));
  sheet.amount(isPassing(margin) ? 0 : 1 - threatAt(sabotage));

  const count = own.length + against.length;
  sheet.oneOf(count, 4);
  sheet.oneOf(view.hand.length - count, 6);
  const ranks = sheet.reserve(13);
  let spent = 0;
  for (let at = 0; at < count; at++) {
    const card = (at < own.length ? own[at] : against[at - own.length]) as Card;
    sheet.mark(ranks + cardRank(card) - 1);
    spent |= 1 << view.hand.indexOf(card);
  }
  const before = scene.reserveWithout(0);
  const after = scene.reserveWithout(spent);
  sheet.amount((before.gear - after.gear) / 6);
  sheet.amount(readiness(before) - readiness(after));
  describeReserve(after, sheet);
}

function readiness({ wings }: Reserve): number {
  return wings[0].chance + wings[1].chance;
}
