import type { ScenePile } from 'standard-deck-rules/ui';
import { markedWith } from './choice';
import type { Controls } from './context';
import { markOfPlace } from './marks';
import { press } from './press';
import { handOf, pileMark, type Spot, stock } from './spots';

/** What a pile is to the choice in the making. */
export interface PileState {
  /** A press on it means something, so its top card or its empty place is a button. */
  readonly isPressable: boolean;
  readonly isTarget: boolean;
  readonly isChosen: boolean;
  /** The Tab stop that it is part of. */
  readonly zone: 'hand' | 'table';
}

export function stateOf({ turn, choice, targets, isLive }: Controls, pile: ScenePile): PileState {
  const own = pileMark(pile.place);
  const mark = markOfPlace(pile.place, turn.view.viewer);
  // The stock of a patience is nearly always open, so it is lit only when no card can move.
  const isQuiet = turn.isPatience && own === stock && !choice.hint && turn.usable.size > 0;
  const isChosen = choice.cards.length === 0 && choice.marks.includes(mark);
  return {
    isPressable: isLive && (targets.has(mark) || markedWith(turn, [mark]).length > 0),
    isTarget: targets.has(mark) && !isQuiet,
    isChosen,
    zone: own === handOf(turn.view.viewer) ? 'hand' : 'table',
  };
}

/** For a screen reader: the move that a press on a pile or a seat would make, if it would make one. */
export function effectOf({ turn, choice }: Controls, spot: Spot): string | undefined {
  const { move } = press(turn, choice, spot);
  return move && turn.game.describeAction(turn.view, move);
}
