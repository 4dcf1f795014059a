import { type AnyAction, type AnyPlace, isPlace, type Plan } from '../../define/definition/plan';
import { does, nameCardList } from '../../define/phrases';
import { type Line, lineOf } from '../repeats';
import { deedOf } from './actions';
import { tellDeal, tellMove, tellReshuffle, tellShowing, tellSwap } from './cards';
import { withShortcuts } from './shortcuts';
import {
  type Cards,
  isHand,
  isOpen,
  isPlain,
  isStack,
  isSwap,
  movesFrom,
  type Moving,
  type Saying,
  type Step,
  stepsOf,
} from './steps';
import type { Worded } from './worded';

/** A line of the story. Cards that one player draws in a row share one. */
type Passage = Line | { readonly player: string; readonly drawn: Cards };

/** Bounds the search for the steps that belong together. */
const longestTurn = 1000;

const plainly = (sentence: string): Line => ({ sentence, frame: [], cards: [] });
const isAction = (step: Step | undefined): step is Saying =>
  step?.kind === 'saying' && step.type === 'acted';

/** A defined game's events as one line for each thing that happened. */
export function storyOf(plan: Plan, events: readonly Worded[]): Line[] {
  const passages: Passage[] = [];
  const turns = turnsOf(stepsOf(plan, events));
  for (const passage of turns.flatMap((turn, at) =>
    tellTurn(plan, turn, turns[at - 1]?.slice(-1)[0]),
  )) {
    const last = passages[passages.length - 1];
    if (last && 'drawn' in last && 'drawn' in passage && last.player === passage.player) {
      last.drawn.push(...passage.drawn);
    } else passages.push(passage);
  }
  return passages.map((passage) =>
    'drawn' in passage
      ? plainly(does(plan, passage.player, `draw ${nameCardList(passage.drawn)}`))
      : passage,
  );
}

/** Each list is some players' actions in a row, and what follows. Their commitments go unsaid. */
function turnsOf(steps: readonly Step[]): Step[][] {
  let turn: Step[] = [];
  const turns = [turn];
  for (const step of steps) {
    const isAnothers = (each: Step): boolean =>
      isAction(each) && each.event.player !== (step as Saying).event.player;
    if (isAction(step) && !turn.every(isAnothers)) {
      while (isPlain(turn[turn.length - 1], 'committed')) turn.pop();
      turns.push((turn = []));
    } else if (turn.length >= longestTurn) turns.push((turn = []));
    turn.push(step);
  }
  return turns;
}

function tellTurn(plan: Plan, turn: readonly Step[], before?: Step): Passage[] {
  let rest = withShortcuts(
    plan,
    turn.filter((step): boolean => !isAction(step)),
  );
  const passages: Passage[] = [];
  for (const step of turn.filter(isAction)) {
    if (step.isAuthors) {
      passages.push(plainly(step.sentence));
      continue;
    }
    const action = step.event.action as AnyAction;
    const { player } = action;
    // What follows the end of a round is no part of the action.
    const end = rest.findIndex(
      (each) => each.kind === 'saying' && each.type !== 'announcement' && each.type !== 'shuffled',
    );
    const { order, told, drawn } = deedOf(
      plan,
      action,
      end < 0 ? rest : rest.slice(0, end),
      before,
    );
    passages.push(drawn ? { player, drawn } : plainly(does(plan, player, order)));
    rest = rest.filter((each) => !told.includes(each));
  }
  for (let at = 0; at < rest.length;) {
    const [count, passage] = tellNext(plan, rest, at);
    if (passage) passages.push(passage);
    at += count;
  }
  return passages;
}

/** How many steps the next passage tells of, and that passage, unless they are bookkeeping. */
function tellNext(
  plan: Plan,
  steps: readonly Step[],
  at: number,
): [count: number, passage?: Passage] {
  const step = steps[at] as Step;
  if (step.kind === 'showing') return [1, plainly(tellShowing(plan, step))];
  if (step.kind === 'saying')
    return [1, step.isAuthors ? lineOf(step.sentence, step.event) : plainly(step.sentence)];
  const { from, to, cards } = step;

  const returned = movesFrom(steps, at, (move) => move.to === to);
  const after = steps[at + returned.length];
  if (isPlain(after, 'shuffled') && isPlace(to, (after as Saying).event.place as AnyPlace)) {
    return [returned.length + 1, plainly(tellReshuffle(plan, returned))];
  }

  const dealt = movesFrom(steps, at, (move) => isStack(move.from) && move.to.pile === to.pile);
  const goals = new Set(dealt.map((move) => move.to));
  const isFresh = steps
    .slice(0, at)
    .some((each) => each.kind === 'saying' && each.type === 'cards-gathered');
  if (goals.size > 1 && (isFresh || goals.size > 2 || dealt.length > 2 || to.index !== undefined)) {
    return [dealt.length, plainly(tellDeal(plan, dealt))];
  }

  const back = steps[at + 1];
  if (isSwap(step, back)) return [2, plainly(tellSwap(plan, step, back as Moving))];

  const before = steps[at - 1];
  const isAnnounced = before?.kind === 'saying' && before.type === 'announcement';
  if (isAnnounced && isOpen(plan, from) && !isHand(to)) {
    return [movesFrom(steps, at, (move) => move.to === to && isOpen(plan, move.from)).length];
  }
  return [
    1,
    isStack(from) && isHand(to)
      ? { player: to.player as string, drawn: cards }
      : plainly(tellMove(plan, step)),
  ];
}
