import { engineOf } from '../core/engine/engine-of';
import type { Game } from '../core/game';
import type { AnyGameTypes, GameEvent } from '../core/types';
import { type AnyMove, type Plan, planOf } from '../define/definition/plan';
import { schemasOf } from '../define/schemas';
import { plainEvent } from '../define/words';
import { isRulesError } from '../input/rules-error';
import { guarded, reject } from '../input/untrusted';
import { lineOf, withoutRepeats } from './repeats';
import type { Worded } from './story/steps';
import { storyOf } from './story/story';

/** Far more than the longest game has. */
const mostEvents = 10_000_000;

/**
 * Sentences for a list of events, in the words of `game.describeEvent`. Cards that make the same move,
 * or are shown, one after another share a sentence, as in "The king gives up 4 cards". Where a defined
 * game has no words of its own, each thing that happened gets one line, as in "East plays 7♥", and
 * bookkeeping gets none. The wording may change in any release.
 *
 * @example
 * ```ts
 * import { crisisIn4D as game } from 'standard-deck-rules';
 * import { describeEvents } from 'standard-deck-rules/text';
 *
 * const state = game.setup();
 * console.log(describeEvents(game, game.events(state, game.legalMoves(state)[0]!, 'spectator')));
 * ```
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-options` for anything but a list
 * of the game's events.
 * @category Text
 */
export function describeEvents<T extends AnyGameTypes>(
  game: Game<T>,
  events: readonly T['event'][],
): string[] {
  const { origin } = engineOf(game);
  const count = guarded('invalid-options', 'events', () =>
    Array.isArray(events) && events.length <= mostEvents
      ? events.length
      : reject('invalid-options', 'events', 'a list of events', events),
  );
  const told: (readonly [sentence: string, event: GameEvent])[] = [];
  for (let index = 0; index < count; index++) {
    const event = guarded('invalid-options', 'events', () => events[index]) as T['event'];
    told.push([game.describeEvent(event), event]);
  }
  const plan = planOf(origin);
  const lines = plan
    ? storyOf(
        plan,
        told.map((each) => wordedIn(plan, ...each)),
      )
    : told.map((each) => guarded('invalid-options', 'events', () => lineOf(...each)));
  return withoutRepeats(lines.filter(({ sentence }) => sentence !== ''));
}

const schemasByPlan = /* @__PURE__ */ new WeakMap<Plan, ReturnType<typeof schemasOf>>();

/** A sentence is the author's if it is not the library's, be it from a definition or from a copy of its game. */
function wordedIn(plan: Plan, sentence: string, given: GameEvent): Worded {
  const schemas = schemasByPlan.get(plan) ?? schemasOf(plan);
  schemasByPlan.set(plan, schemas);
  try {
    const event = schemas.readEvent(given) as AnyMove;
    const isAuthors = sentence !== plainEvent(plan, event);
    return { event, sentence, isAuthors };
  } catch (error) {
    // A copy may add events of its own.
    if (!isRulesError(error)) throw error;
    return { event: { type: '' }, sentence, isAuthors: true };
  }
}
