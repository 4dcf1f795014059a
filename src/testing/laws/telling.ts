import { createRandom } from '../../cards/random';
import type { GameAction } from '../../core/types';
import { type Plan, planOf } from '../../define/definition/plan';
import { asMessage } from '../../input/message';
import type { Failure } from '../examine';
import { type Played, saveOf } from '../play';
import { stepTo } from '../step';
import type { Subject } from '../subject';
import { findTell, typesOf } from '../tells';
import { pick } from '../values';
import { firstOf, type Law } from './law';

/**
 * Something that the rules give away about unseen cards, and that no memory holds. Declare it with
 * `lacks` or `reveal`, or where neither can say it, list its type in `allowTells`.
 *
 * To find one, two cards are swapped that a viewer cannot tell apart before or after an action. It is a
 * tell if the action is then illegal, or if the viewer gets other events, `data` or active players. An
 * action that ends a round or the game is exempt as far as that end.
 *
 * @category Testing
 */
export interface Tell<Type extends string = string> {
  /** The type of action that gives it away, or `'deal'`. */
  readonly type: Type | 'deal';
  /** What is given away and how to cure it, in one line of under 500 characters. */
  readonly message: string;
  /** For `loadMatch`: the position in which the action is taken, or the deal. */
  readonly save: string;
  /** The action to take there. A tell of the deal has none. */
  readonly action: GameAction | undefined;
}

/** Looks for tells at every step of the games that it is shown. */
export interface TellFinder {
  /** Notes a game's tells for the types that have none yet, and gives the first as a failure. */
  search(played: Played): Failure | undefined;
  readonly tells: readonly Tell[];
}

/** A type's first steps are tried for every viewer, since it may be rare. Later ones get one. */
const closeLooks = 12;

export function createTellFinder(
  subject: Subject,
  allowed: readonly string[],
  seed: string,
): TellFinder {
  const plan = planOf(subject.inside);
  const random = createRandom(`tells ${seed}`);
  const tells: Tell[] = [];
  const looks = new Map<string, number>();

  function viewersFor(type: string): readonly string[] {
    const count = looks.get(type) ?? 0;
    looks.set(type, count + 1);
    if (count < closeLooks) return [...subject.viewers].reverse();
    // A spectator knows least, and so has most to learn.
    return [random() < 0.5 ? 'spectator' : pick(subject.viewers, random)];
  }

  function search(plan: Plan, played: Played): Failure | undefined {
    let failure: Failure | undefined;
    for (const reached of played.states.keys()) {
      const step = stepTo(plan, played, reached);
      const known = (): string[] => tells.map(({ type }) => type);
      const open = typesOf(step).filter((type) => !known().includes(type));
      for (const viewer of open.length > 0 ? viewersFor(open.join()) : []) {
        const told = findTell(plan, step, viewer, { deductions: allowed, types: known() }, random);
        if (!told) continue;
        const { type, fault } = told;
        const index = Math.max(0, reached - 1);
        const checker = nothingIsTold(plan, allowed);
        const action = played.actions[reached - 1];
        const save = saveOf(subject, played, index);
        tells.push({ type, message: asMessage(fault), save, action });
        failure ??= { played, checker, breach: { law: checker.id, fault, index, action, viewer } };
        break;
      }
    }
    return failure;
  }

  return { tells, search: (played) => plan && search(plan, played) };
}

/** The same search at one position, with which a failure is shortened. */
function nothingIsTold(plan: Plan, deductions: readonly string[]): Law {
  return {
    id: 'nothing-is-told',
    check({ played, index, action, viewers, random, meter }) {
      const reached = [...(index === 0 ? [0] : []), ...(action ? [index + 1] : [])];
      return firstOf(reached, (at) =>
        firstOf([...viewers].reverse(), (viewer) => {
          meter.spent += 3 * meter.price;
          const step = stepTo(plan, played, at);
          const told = findTell(plan, step, viewer, { deductions, types: [] }, random);
          return told && { fault: told.fault, viewer, action: played.actions[at - 1] };
        }),
      );
    },
  };
}
