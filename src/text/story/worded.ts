import { engineOf } from '../../core/engine/engine-of';
import type { Game } from '../../core/game';
import type { GameEvent } from '../../core/types';
import type { AnyMove, Plan } from '../../define/definition/plan';
import { schemasOf } from '../../define/schemas';
import { describeEvent } from '../../define/words';
import { guarded } from '../../input/untrusted';
import { markedPlan } from '../voice/marks';
import type { Voice } from '../voice/voice';

/** An event, and the game's sentence for it. */
export interface Worded {
  readonly event: AnyMove;
  readonly sentence: string;
  /** The story must use the sentence as it is, since it is not the library's. */
  readonly isAuthors: boolean;
}

/** The events that the story may reword, join or leave out. Of any other it reads only the type. */
const retold = ['committed', 'acted', 'card-moved', 'card-revealed', 'cards-lacking', 'shuffled'];

const schemasByPlan = /* @__PURE__ */ new WeakMap<Plan, ReturnType<typeof schemasOf>>();

export function wordedIn(game: Game, plan: Plan, sentence: string, given: GameEvent): Worded {
  const type = guarded('invalid-options', 'event', () => given.type);
  if (!retold.includes(type)) return { event: { type }, sentence, isAuthors: false };
  const schemas = schemasByPlan.get(plan) ?? schemasOf(plan);
  schemasByPlan.set(plan, schemas);
  const event = schemas.readEvent(given) as AnyMove;
  const isAuthors = plan.author.describeEvent?.(event) !== undefined;
  return { event, sentence, isAuthors: isAuthors || isReworded(game, event, sentence) };
}

/**
 * Marks the seats in the game's sentence for an event. The library's own is made again from marks, so
 * that no other word in it can be taken for a seat.
 */
export function eventMarker(
  plan: Plan,
  voice: Voice,
): (sentence: string, event: GameEvent) => string {
  const silent = (): undefined => undefined;
  const author = { ...plan.author, describeEvent: silent, describeOutcome: silent };
  const plain: Plan = { ...plan, author };
  const marked = markedPlan(plain, voice.you);
  return (sentence, given) =>
    guarded('invalid-options', 'event', () => {
      const event = given as AnyMove;
      const isOurs = event.type !== 'forfeited' && sentence === describeEvent(plain, event);
      return isOurs ? describeEvent(marked, event) : voice.mark(sentence);
    });
}

/** An app may replace a game's `describeEvent`, and pass on the events that it has no words for. */
function isReworded(game: Game, event: GameEvent, sentence: string): boolean {
  const original = engineOf(game).game.describeEvent;
  return game.describeEvent !== original && sentence !== original(event);
}
