import { doubleTime, reach } from '../frame/doublePress';
import type { Choice } from './choice';
import { homeMoves } from './home';
import { type Answer, lyingAt, making, press, soleUseOf } from './press';
import { type Spot, stock } from './spots';
import type { Turn } from './turn';

// Two presses can be one gesture: a double click, or a card and then the place where it has already gone.

export interface Touch {
  readonly spot: Spot;
  /** In milliseconds. */
  readonly time: number;
  readonly by: 'mouse' | 'finger' | 'key';
  readonly x: number;
  readonly y: number;
  /** The system takes it for the second of a double click, which may be a slow one. */
  readonly isSecond?: boolean;
}

/** What the last presses leave for the next. */
export interface Trail {
  /** A press that the next could double. */
  readonly last?: (Touch & { readonly hasMoved: boolean }) | undefined;
  /** Where a card went that was played by one press, and when. */
  readonly landing?: { readonly marks: readonly string[]; readonly time: number } | undefined;
}

/** For this long, in milliseconds, a press on a played card's destination ends the same gesture. */
const landingTime = { patience: 3000, withRivals: 1200 };

function doubles(last: Touch, touch: Touch): boolean {
  if (last.by !== touch.by) return false;
  if (touch.time - last.time > doubleTime && !touch.isSecond) return false;
  if (touch.by === 'key') return true;
  const radius = last.spot.pile === touch.spot.pile ? reach[touch.by] : reach.mouse;
  return Math.hypot(touch.x - last.x, touch.y - last.y) <= radius;
}

/** Answers a press in the light of those before it. */
export function follow(turn: Turn, choice: Choice, trail: Trail, touch: Touch): [Answer, Trail] {
  const { last, landing } = trail;
  const { spot, time } = touch;
  const lying = lyingAt(turn, spot);

  if (last && doubles(last, touch)) {
    const isForced = turn.view.legalMoves.length === 1;
    const drawsAgain =
      spot.pile === stock && last.spot.pile === stock && (turn.isPatience || isForced);
    if (last.hasMoved && !drawsAgain) return [{ choice }, { landing }];
    if (!last.hasMoved && lying && last.spot.key === spot.key && turn.usable.has(lying.key)) {
      const moves = turn.movesOf([lying]);
      const homes = new Set(homeMoves(turn).map((move) => turn.game.actionKey(move)));
      const home = moves.find((move) => homes.has(turn.game.actionKey(move)));
      if (home) return [making(home), {}];
      const staysUp = choice.cards.length > 0 && moves.length > 1 && !moves.some(turn.isSet);
      if (staysUp && !soleUseOf(turn, lying)) return [{ choice }, {}];
    }
  }

  const since = time - (landing?.time ?? 0);
  const isLanding = landing !== undefined && isDestination(turn, landing.marks, spot);
  if (isLanding && since <= landingTime[turn.isPatience ? 'patience' : 'withRivals'])
    return [{ choice }, { last: { ...touch, hasMoved: false } }];

  // A slow hand may still mean the destination, so such a press picks, and makes no move.
  const mayPlay = !isLanding || (!turn.isPatience && since > landingTime.patience);
  const answer = press(turn, choice, spot, mayPlay);
  const { move } = answer;
  const isAtOnce = move && lying && turn.usable.has(lying.key) && soleUseOf(turn, lying) === move;
  return [
    answer,
    {
      last: { ...touch, hasMoved: move !== undefined },
      landing: isAtOnce ? { marks: turn.aimsOf(move), time } : undefined,
    },
  ];
}

/** Among rivals a card is also laid on another, such as an attack that it beats, wherever it then goes. */
function isDestination(turn: Turn, marks: readonly string[], { pile = '' }: Spot): boolean {
  const isShared = pile !== stock && turn.piles.get(pile)?.place.player === null;
  const isPlayedFrom = [...turn.usable.values()].some((each) => each.pile === pile);
  return marks.includes(pile) || (!turn.isPatience && isShared && !isPlayedFrom);
}
