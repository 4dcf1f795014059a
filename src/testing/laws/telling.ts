import type { AnyCard } from '../../cards/card';
import { createRandom } from '../../cards/random';
import type { GameAction } from '../../core/types';
import { cardsNamedBy } from '../../define/actions';
import { type Plan, planOf } from '../../define/definition/plan';
import { asMessage } from '../../input/message';
import { findDisclosure, type Kind, type Search } from '../disclosures';
import type { Failure } from '../examine';
import type { LawId } from '../law-ids';
import { type Played, saveOf } from '../play';
import { type Step, stepTo } from '../step';
import type { Subject } from '../subject';
import type { Watched } from '../trial';
import { pick } from '../values';
import { firstOf, type Law } from './law';

/**
 * What can be inferred about unseen cards from a move's being legal, and no memory holds. Declare it
 * with `lacks` or `reveal`, or where neither can say it, list its type in `allowTells`.
 *
 * To find one, cards are swapped that a viewer cannot tell apart before or after an action. It is a
 * tell if the action is then illegal. If the viewer is given something else instead, that is a leak,
 * which breaks the law `no-unseen-card-leaks`.
 *
 * @category Testing
 */
export interface Tell<Type extends string = string> {
  /** The type of action that gives it away. */
  readonly type: Type;
  /** Which card is given away and how to cure it, in one line of under 500 characters. */
  readonly message: string;
  /** For `loadMatch`: the position in which the action is taken. */
  readonly save: string;
  /** The action to take there. */
  readonly action: GameAction | undefined;
}

/** Looks for leaks and tells at every step of the games that it is shown. */
export interface DisclosureFinder {
  /** Gives a game's leak, if it is the first of all, and its tells of the types that had none yet. */
  search(played: Played): Failure[];
  readonly tells: readonly Tell[];
}

const lawOf: Readonly<Record<Kind, LawId>> = {
  leak: 'no-unseen-card-leaks',
  tell: 'nothing-is-told',
};

/** The first steps of each sort get every viewer and more pairings, since the sort may be rare. */
const closeLooks = 12;
const closePairings = 6;

export function createDisclosureFinder(
  subject: Subject,
  allowed: readonly string[],
  seed: string,
): DisclosureFinder {
  const plan = planOf(subject.internals);
  const random = createRandom(`tells ${seed}`);
  const tells: Tell[] = [];
  const looks = new Map<string, number>();
  let hasLeaked = false;

  function isStillNew(...sort: string[]): boolean {
    const key = JSON.stringify([...new Set(sort)]);
    const count = looks.get(key) ?? 0;
    looks.set(key, count + 1);
    return count < closeLooks;
  }

  /** A spectator knows least, and so has most to learn. */
  function viewersFor(type: string): readonly string[] {
    if (isStillNew(type)) return [...subject.viewers].reverse();
    return random() < 0.2 ? ['spectator', pick(subject.game.players, random)] : ['spectator'];
  }

  const isWanted = (kind: Kind, type: string): boolean =>
    kind === 'leak'
      ? !hasLeaked
      : !allowed.includes(type) && !tells.some((tell) => tell.type === type);

  function searchStep(plan: Plan, played: Played, reached: number): Failure[] {
    const step = stepTo(plan, played, reached);
    const index = Math.max(0, reached - 1);
    const action = played.actions[reached - 1];
    const sort = action?.type ?? '';
    const guessers = guessersIn(plan, step);
    return [...new Set([...viewersFor(sort), ...guessers])].flatMap((viewer) => {
      const isKeen = viewer === 'spectator' || guessers.includes(viewer);
      const pairingsFor = (events: readonly string[]): number =>
        isKeen && isStillNew(viewer, sort, ...events) ? closePairings : 1;
      const found = findDisclosure(
        { plan, step, viewer, copy: copyIn(subject) },
        { isWanted, pairingsFor, random },
      );
      if (!found) return [];
      const { kind, type, fault } = found;
      if (kind === 'leak') hasLeaked = true;
      else {
        const save = saveOf(subject, played, index);
        tells.push({ type, message: asMessage(fault), save, action });
      }
      const checker = lawAgainst(plan, kind, allowed);
      return { played, checker, breach: { law: checker.id, fault, index, action, viewer } };
    });
  }

  return {
    tells,
    search: (played) =>
      plan ? played.states.flatMap((_, reached) => searchStep(plan, played, reached)) : [],
  };
}

/** The players whose actions name a card that they do not see. Only they can tell what the answer means. */
function guessersIn(plan: Plan, { actions, piles }: Step): string[] {
  const sees = (player: string, card: AnyCard): boolean =>
    plan.allPiles.some(
      ({ seenBy }, pile) => seenBy.includes(player) && piles[pile]?.includes(card),
    );
  return actions
    .filter((action) => cardsNamedBy(plan, action).some((card) => !sees(action.player, card)))
    .map(({ player }) => player);
}

function copyIn({ given, internals }: Subject): Watched['copy'] {
  return given.events === internals?.game.events ? undefined : given;
}

/** The same search at one position, with which a failure is shortened. */
function lawAgainst(plan: Plan, wanted: Kind, allowed: readonly string[]): Law {
  const isWanted: Search['isWanted'] = (kind, type) =>
    kind === wanted && (kind === 'leak' || !allowed.includes(type));
  return {
    id: lawOf[wanted],
    check(moment) {
      const { played, index, action, viewers, random, meter } = moment;
      const reached = [...(index === 0 ? [0] : []), ...(action ? [index + 1] : [])];
      return firstOf(reached, (at) =>
        firstOf([...viewers].reverse(), (viewer) => {
          meter.charge(3);
          const search = { isWanted, pairingsFor: () => 1, random };
          const step = stepTo(plan, played, at);
          const found = findDisclosure({ plan, step, viewer, copy: copyIn(moment) }, search);
          return found && { fault: found.fault, viewer, action: played.actions[at - 1] };
        }),
      );
    },
  };
}
