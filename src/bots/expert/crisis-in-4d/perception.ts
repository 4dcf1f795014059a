import { cardRank } from '../../../cards/card';
import type { Perception } from '../perception';
import type { Sheet } from '../../sheet';
import { lastDay } from '../../../games/crisis-in-4d/table';
import type {
  CrisisAction,
  CrisisPlayer,
  CrisisSeat,
  CrisisTypes,
  CrisisView,
} from '../../../games/crisis-in-4d/types';
import {
  ace,
  buried,
  countBits,
  dead,
  held,
  hintCount,
  hintsOf,
  jump,
  lastJump,
  ownFace,
  played,
  roleOf,
  suitOf,
  type Survey,
  surveyOf,
  unseen,
} from './survey';

// No feature names a suit or a character: a suit is told by who stands there and where its ace is.

type View = CrisisView<CrisisPlayer>;

interface Scene {
  readonly view: View;
  readonly survey: Survey;
  /** By seat, then by suit. */
  readonly hints: readonly (readonly number[])[];
  /** By place in the hand. */
  readonly roles: readonly number[];
  readonly suits: readonly number[];
}

export const crisisPerception: Perception<CrisisTypes> = {
  positionSize: 250,
  moveSize: 215,
  shortlist: (_, moves) => moves,
  describe(view, sheet) {
    const survey = surveyOf(view);
    const scene = {
      view,
      survey,
      hints: [0, 1, 2].map((seat) => hintsOf(survey, seat)),
      roles: view.hand.map((card) => roleOf(survey, card)),
      suits: view.hand.map(suitOf),
    };
    describeTable(scene, sheet);
    describeHand(scene, sheet);
    for (let seat = 0; seat < 3; seat++) describeSeat(scene, seat, sheet);
    return (move) => {
      describeMove(scene, move, sheet);
    };
  },
};

function hintAt({ hints }: Scene, seat: number, suit: number): number {
  return suit < 0 ? -1 : ((hints[seat] as number[])[suit] as number);
}

function describeTable({ view, survey }: Scene, sheet: Sheet): void {
  const { names, places, crowds, aces } = survey;
  const { rules, stackSize } = view;
  const isQuick = view.phase === 'quick-action';
  sheet.flag(rules.daysPass);
  sheet.flag(rules.quickActionDraw);
  sheet.flag(rules.freeDiscards);
  sheet.oneOf(rules.daysPass ? rules.order.indexOf(view.viewer) : -1, 3);
  sheet.oneOf(isQuick ? 1 + names.indexOf(view.turn) : 0, 4);
  sheet.oneOf(view.mustJump ? names.indexOf(view.turn) : -1, 3);
  sheet.oneOf(view.collapsed.length * 3 + (places[1] === -1 ? 1 : places[2] === -1 ? 2 : 0), 12);
  sheet.amount(stackSize / 40);
  sheet.oneOf(stackSize < 4 ? stackSize : 3 + (stackSize >> 2), 14);
  const dimensions = sheet.reserve(32);
  for (let suit = 0; suit < 4; suit++)
    sheet.mark(dimensions + (aces[suit] as number) * 8 + (crowds[suit] as number));
}

function describeHand({ survey: { crowds, aces }, roles, suits }: Scene, sheet: Sheet): void {
  const byCrowd = sheet.reserve(dead * 8);
  const byAce = sheet.reserve(dead * 2);
  let deadCards = 0;
  roles.forEach((role, place) => {
    const suit = suits[place] as number;
    if (role === dead) deadCards++;
    else sheet.mark(byCrowd + role * 8 + (crowds[suit] as number));
    if (role !== dead && aces[suit] !== unseen)
      sheet.mark(byAce + role * 2 + Number(aces[suit] === buried));
  });
  sheet.amount(deadCards / 2);
}

function describeSeat(scene: Scene, seat: number, sheet: Sheet): void {
  const { seats, places, unseenFaces } = scene.survey;
  const { day, handSize, faceUp, faceDownCount } = seats[seat] as CrisisSeat;
  const place = places[seat] as number;
  const isIn = place >= 0;
  sheet.oneOf(isIn ? handSize : -1, 5);
  sheet.flag(isIn && day === lastDay);
  sheet.flag(isIn && day === 1);
  sheet.oneOf(isIn && scene.view.rules.daysPass ? day - 6 : -1, 4);
  sheet.amount(faceUp.length / 8);
  sheet.amount(faceDownCount / 8);
  sheet.oneOf(isIn ? faceDownCount : -1, 3);
  sheet.oneOf(isIn ? countBits((unseenFaces[seat] as number) & ~(1 << place)) : -1, 4);
  // Who may be about to collapse the dimension that this seat stands in.
  sheet.oneOf(Math.min(hintAt(scene, seat, place), 2), 3);
  sheet.oneOf(hintAt(scene, (seat + 1) % 3, place), hintCount);
  sheet.oneOf(hintAt(scene, (seat + 2) % 3, place), hintCount);
}

function describeMove(scene: Scene, move: CrisisAction, sheet: Sheet): void {
  const { view, survey } = scene;
  const { places, crowds, aces, unseenFaces } = survey;
  const spent = move.type === 'pass' ? -1 : view.hand.indexOf(move.card);
  const role = spent < 0 ? -1 : (scene.roles[spent] as number);
  const suit = spent < 0 ? -1 : (scene.suits[spent] as number);
  const isPlay = move.type === 'play' && role !== dead;
  const isDiscard = move.type === 'discard';
  const crowd = spent < 0 ? 0 : (crowds[suit] as number);
  const where = spent < 0 ? played : (aces[suit] as number);

  sheet.flag(move.type === 'pass');
  sheet.oneOf(isPlay ? role * 8 + crowd : -1, dead * 8);
  sheet.oneOf(isPlay ? role * 3 + where : -1, dead * 3);
  sheet.oneOf(isDiscard ? role * 2 + Number(where !== unseen) : -1, dead * 2 + 2);
  sheet.oneOf(isDiscard ? crowd : -1, 8);
  sheet.flag(isDiscard && where === played && view.rules.freeDiscards);
  sheet.oneOf(isPlay && role === ace ? view.collapsed.length : -1, 3);
  const day = isPlay && role === jump && view.rules.daysPass ? cardRank(move.card) : 0;
  sheet.amount(day / 8);
  sheet.oneOf(day - 7, 3);

  // Where everyone would stand, and what would be left in hand.
  const traveller = !isPlay || role === ace ? -1 : role < ace ? 0 : role - ownFace;
  const mine = traveller === 0 ? suit : (places[0] as number);
  const second = traveller === 1 ? suit : (places[1] as number);
  const third = traveller === 2 ? suit : (places[2] as number);
  const closing = isPlay && role === ace ? suit : -1;
  let acesLeft = 0;
  let exits = 0;
  let jumps = 0;
  let secondFaces = 0;
  let thirdFaces = 0;
  for (let place = 0; place < scene.roles.length; place++) {
    if (place === spent || scene.suits[place] === closing) continue;
    const kept = scene.roles[place] as number;
    const bit = 1 << (scene.suits[place] as number);
    if (kept === ace) acesLeft |= bit;
    else if (kept <= lastJump) jumps |= bit;
    else if (kept === ownFace) exits |= bit;
    else if (kept === ownFace + 1) secondFaces |= bit;
    else if (kept === ownFace + 2) thirdFaces |= bit;
  }
  const elsewhere = ~(1 << mine);
  const hasExit = Number((exits & elsewhere) !== 0);
  const company = Number(second === mine) + 2 * Number(third === mine);
  const myAce = aces[mine] === held && !(acesLeft & (1 << mine)) ? buried : (aces[mine] as number);
  sheet.oneOf(((closing === mine ? played : myAce) * 4 + company) * 2 + hasExit, 32);
  sheet.oneOf(countBits(exits), 3);
  sheet.oneOf(countBits(jumps & elsewhere), 3);
  sheet.oneOf(
    countBits(acesLeft) * 3 + Math.min(view.collapsed.length + Number(closing >= 0), 2),
    10,
  );
  sheet.flag((exits & acesLeft & elsewhere) !== 0);
  sheet.flag((jumps & acesLeft & elsewhere) !== 0);
  sheet.flag(view.mustJump && view.turn === view.viewer && traveller !== 0);
  sheet.flag(second === third);

  for (let seat = 1; seat < 3; seat++) {
    const place = seat === 1 ? second : third;
    const isIn = place >= 0;
    const isFalling = isIn && (place === closing || aces[place] === played);
    const isTrapped = isIn && (acesLeft & (1 << place)) !== 0;
    const waysOut = countBits((unseenFaces[seat] as number) & ~(1 << place));
    sheet.oneOf(isFalling ? waysOut : -1, 4);
    sheet.oneOf(isTrapped ? waysOut : -1, 4);
    sheet.flag(((seat === 1 ? secondFaces : thirdFaces) & acesLeft) !== 0);
    sheet.oneOf(hintAt(scene, seat, mine), hintCount);
    sheet.oneOf(traveller === seat ? hintAt(scene, 3 - seat, suit) : -1, hintCount);
    sheet.oneOf(traveller === seat ? hintAt(scene, seat, suit) : -1, hintCount);
  }
}
