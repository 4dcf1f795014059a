import type { AnyCard } from '../../cards/card';
import { shuffled } from '../../cards/deck';
import { cardsNamedIn, mentionsIn } from '../../cards/scan';
import type { GameState } from '../../core/types';
import type { AnyAction, Plan } from '../../define/definition/plan';
import { isAnnouncement } from '../../define/events';
import { blankMemory } from '../../define/ledger/memory';
import { close, open } from '../../define/open';
import { answer, type Stored } from '../../define/position';
import { standInFor } from '../../define/view';
import { attempt } from '../breach';
import type { Played } from '../play';
import { afterCalls, deckOf, ownEvents, type Step, stepTo, tryToTake, type Taken } from '../step';
import {
  actionAfter,
  piecesOf,
  pileOf,
  pilesAfter,
  type Scene,
  sceneIn,
  sceneOf,
  stateAfter,
  type Swap,
  swapsOf,
} from '../swaps';
import { isSame } from '../values';
import type { Moment } from './law';
import type { Suspect } from './suspect';

// A card is swapped only where the viewer's memory allows it and the ledger then shows them the
// same. So one that they remember is known, and one that has been shuffled back is unseen again.

/** Whether a card is still named after a swap, or `undefined` if the viewer would notice the swap. */
type Verdict = boolean | undefined;

export function leaksFromDefined(moment: Moment, plan: Plan, suspect: Suspect): boolean {
  const { channel } = suspect;
  if (channel === 'events') return leaksInEvents(moment, plan, suspect);
  const isAuthors = channel === 'answers' ? leaksInAnswer : leaksInData;
  // The library's own members read no hidden card, but those of a spread copy may.
  return (
    isAuthors(moment, plan, suspect) ||
    (!moment.engine.internals && leaksInMember(moment, plan, suspect))
  );
}

/** Whether one of the first few swaps takes the name away, before two have left it. */
function followsPlace<Item>(swaps: readonly Item[], verdictOn: (swap: Item) => Verdict): boolean {
  let agreeing = 0;
  for (const swap of swaps.slice(0, 5)) {
    const isNamed = attempt(() => verdictOn(swap));
    if (isNamed === false) return true;
    if (isNamed && ++agreeing === 2) break;
  }
  return false;
}

function leaksInMember(moment: Moment, plan: Plan, suspect: Suspect): boolean {
  const { card, viewer, action } = suspect;
  const state = moment.state as Stored;
  const scene = sceneIn(plan, state, viewer);
  return followsPlace(swapsOf(scene, card, moment.random), (swap) => {
    const twin = moment.game.parseState(stateAfter(plan, state, scene, [swap], viewer));
    return suspect.namedIn(twin, action).includes(card);
  });
}

/** An answer is worded from made-up cards, so it is those that are swapped. */
function leaksInAnswer(moment: Moment, plan: Plan, { card, viewer, action }: Suspect): boolean {
  const { author } = plan;
  const isNamed = (state: Stored): boolean =>
    (['explainRefusal', 'describeAction', 'preview'] as const).some((name) => {
      const words = attempt(() => answer(open(plan, state), action as AnyAction, author[name]));
      return cardsNamedIn(words).includes(card);
    });
  moment.meter.spent += 2 * moment.meter.price;
  const madeUp = attempt(() =>
    close(plan, standInFor(plan, open(plan, moment.state as Stored), viewer)),
  );
  if (!madeUp || !isNamed(madeUp)) return false;
  const scene = sceneIn(plan, madeUp, viewer);
  return followsPlace(swapsOf(scene, card, moment.random), (swap) =>
    scene.allows([swap]) ? isNamed(stateAfter(plan, madeUp, scene, [swap], viewer)) : undefined,
  );
}

/** How to see whether a step names a card: through the game's members, and as the rules took it. */
interface Reading {
  inMembers(state: GameState, action: AnyAction | undefined): boolean;
  inRules(taken: Taken): boolean;
}

function leaksInEvents(moment: Moment, plan: Plan, suspect: Suspect): boolean {
  const { card } = suspect;
  return leaksInStep(moment, plan, stepTo(plan, moment.played, moment.index + 1), suspect, {
    inMembers: (state, action) => suspect.namedIn(state, action).includes(card),
    inRules: ({ events }) => cardsNamedIn(events.filter(isAnnouncement)).includes(card),
  });
}

/** The cards in some `data`, by path. The board prints keys too, so it is also read as one text. */
function notesIn(data: unknown): Map<string, AnyCard[]> {
  return mentionsIn({ data, text: JSON.stringify(data) }, '');
}

const notes = /* @__PURE__ */ new WeakMap<GameState, Map<string, AnyCard[]>>();
/** For each game, the writings of a card into `data` that have been judged. */
const judged = /* @__PURE__ */ new WeakMap<Played, Map<string, boolean>>();

function notesOf(state: GameState): Map<string, AnyCard[]> {
  const found = notes.get(state) ?? notesIn((state as Stored).data);
  notes.set(state, found);
  return found;
}

/** `data` may recall a card that was once in sight, so the step that wrote it down is judged. */
function leaksInData(moment: Moment, plan: Plan, suspect: Suspect): boolean {
  const { game, played, state } = moment;
  const { card, viewer } = suspect;
  const verdicts = judged.get(played) ?? new Map<string, boolean>();
  judged.set(played, verdicts);
  return [...notesOf(state).keys()].some((path) => {
    const isIn = (found: Map<string, AnyCard[]>): boolean =>
      found.get(path)?.includes(card) === true;
    if (!isIn(notesOf(state))) return false;
    let index = moment.index;
    while (index > 0 && isIn(notesOf(played.states[index - 1] as GameState))) index--;
    const key = `${index} ${card} ${path} ${viewer}`;
    const leaks =
      verdicts.get(key) ??
      leaksInStep(moment, plan, stepTo(plan, played, index), suspect, {
        inMembers: (twin, action) => isIn(notesOf(action ? game.reducer(twin, action) : twin)),
        inRules: ({ position }) => isIn(notesIn(position.table.data)),
      });
    verdicts.set(key, leaks);
    return leaks;
  });
}

/** Swaps the card at the start of a step, and again as the step last shuffles it. */
function leaksInStep(
  { game, meter, random }: Moment,
  plan: Plan,
  step: Step,
  { card, viewer }: Suspect,
  reading: Reading,
): boolean {
  const shuffles: AnyCard[][] = [];
  const noting = afterShuffles(plan, (pile) => shuffles.push([...pile]));
  meter.charge(1);
  const real = tryToTake(noting, step, viewer);
  if (!real) return false;
  const shown = ownEvents(real.events);

  /** The step as other rules or cards take it, if the ledger shows the viewer the same. */
  function lookalike(rules: Plan, twin: Step): Taken | undefined {
    meter.charge(1);
    const tried = tryToTake(rules, twin, viewer);
    return tried && isSame(ownEvents(tried.events), shown) ? tried : undefined;
  }

  const { state, setup } = step;
  const scene: Scene = state
    ? sceneIn(plan, state, viewer)
    : sceneOf(plan, piecesOf(step.piles), blankMemory(plan, step.piles, viewer), viewer);

  function atStart(swap: Swap): Verdict {
    const piles = pilesAfter(scene.pieces, [swap]);
    const actions = step.actions.map((action) => actionAfter(plan, action, scene.pieces, [swap]));
    // A guess may name a card whichever pile it is in, and the rules may then repeat it.
    const [from, to] = swap.map((piece) => pileOf(scene.pieces, piece));
    const isRenamed = from !== to && !isSame(actions, step.actions);
    if (isRenamed && tryToTake(plan, { ...step, piles }, viewer)) return true;
    if (!lookalike(plan, { ...step, piles, actions })) return undefined;
    const twin = state
      ? game.parseState(stateAfter(plan, state, scene, [swap], viewer))
      : game.setup({ ...setup, deck: deckOf(piles) });
    return reading.inMembers(twin, actions[actions.length - 1]);
  }

  const last = shuffles.map((pile) => pile.includes(card)).lastIndexOf(true);

  function inShuffle(other: AnyCard): Verdict {
    let count = 0;
    const swapping = afterShuffles(plan, (pile) => {
      if (count++ !== last) return;
      const [from, to] = [pile.indexOf(card), pile.indexOf(other)];
      [pile[from], pile[to]] = [other, card];
    });
    const twin = lookalike(swapping, step);
    return twin && reading.inRules(twin);
  }

  const others = (shuffles[last] ?? []).filter((other) => other !== card);
  return (
    followsPlace(swapsOf(scene, card, random), atStart) ||
    (reading.inRules(real) && followsPlace(shuffled(others, random), inShuffle))
  );
}

/** The same plan, in which each pile that is shuffled is then handed to `visit`. */
function afterShuffles(plan: Plan, visit: (pile: AnyCard[]) => void): Plan {
  return afterCalls(plan, ['shuffle', 'gather'], (table, pile = table.stack) => {
    visit(pile as AnyCard[]);
  });
}
