import * as v from 'valibot';
import { type AnyCard, fullDeck } from '../cards/card';
import { anyCard, card } from '../cards/schemas';
import { mostActions } from '../core/limits';
import { retiredRules } from '../core/past-rules';
import type { Schemas } from '../core/rulebook';
import { possible, readEvent } from '../core/schemas';
import type { GameTypes, ScoredOutcome } from '../core/types';
import { isSameJson, readJson } from '../input/json';
import {
  finiteNumber,
  flag,
  listOf,
  oneOf,
  readBy,
  recordOf,
  type Schema,
  text,
  wholeNumber,
} from '../input/schema';
import { guarded, isRecord } from '../input/untrusted';
import { type AnyAction, arrange, isPlace, type Named, type Plan } from './definition/plan';
import type { Field } from './definition/types/layout';
import { isAnnouncement, readAnnouncement } from './events';
import { pastShufflesSchema } from './past-shuffles';
import type { Stored } from './position';

function pileSchemas(plan: Plan, schemaOf: Schema<unknown>): v.ObjectEntries {
  const { stack, piles, players } = arrange(plan, () => schemaOf);
  const entries = (named: Named<Schema<unknown>>): v.ObjectEntries =>
    Object.fromEntries(
      Object.entries(named).map(([name, each]) => [
        name,
        'kind' in each ? each : v.strictTuple(each),
      ]),
    );
  const seats = Object.entries(players).map(([player, own]) => [
    player,
    v.strictObject(entries(own)),
  ]);
  return {
    stack,
    piles: v.strictObject(entries(piles)),
    players: v.strictObject(Object.fromEntries(seats) as v.ObjectEntries),
  };
}

/** A list of a game's cards. One of up to 52 is read, so that a message can name the card at fault. */
function pileOf<Item>({ pack }: Plan, item: Schema<Item>): Schema<Item[]> {
  return listOf(item, Math.max(fullDeck.length, pack.cards.length));
}

/** An action of some player, with these schemas for its cards. */
function actionSchema(plan: Plan, shown: Schema<AnyCard | null>): Schema<AnyAction> {
  const player = oneOf(plan.players);
  const anyType = v.object({ type: oneOf([...plan.actions.keys()]) });
  const named = {
    card: shown,
    cards: pileOf(plan, shown),
    sequence: pileOf(plan, shown),
    number: finiteNumber(),
    boolean: flag(),
  };
  const schemaOf = (kind: Field): Schema<unknown> =>
    typeof kind === 'string' ? named[kind] : oneOf(kind);
  return v.lazy((value) => {
    const fields = isRecord(value) && plan.actions.get(value.type as string);
    if (!fields) return anyType;
    const entries = Object.fromEntries(fields.map(([name, kind]) => [name, schemaOf(kind)]));
    return v.object({ type: text(), player, ...entries });
  }) as Schema<object> as Schema<AnyAction>;
}

export function schemasOf(plan: Plan): Schemas<GameTypes, Stored> {
  const { players } = plan;
  const player = oneOf(players);
  const rulesBy = (choices: Plan['ruleChoices']): Schema<GameTypes['rules']> => {
    const entries = Object.entries(plan.rules).map(([name, value]) => {
      const any =
        typeof value === 'boolean' ? flag() : typeof value === 'number' ? finiteNumber() : text();
      return [name, choices[name] ? oneOf(choices[name]) : any];
    });
    const retired = retiredRules(plan.rules).map((name) => {
      const values = Object.values(plan.pastRules).flatMap((rules) => rules[name] ?? []);
      return [name, v.exactOptional(oneOf(values as (boolean | number | string)[]))];
    });
    return v.strictObject(Object.fromEntries([...entries, ...retired]) as v.ObjectEntries);
  };
  const isInOrder = ({ winners }: ScoredOutcome): boolean =>
    isSameJson(
      winners,
      players.filter((name) => winners.includes(name)),
    );
  const outcome = possible(plan.outcome, isInOrder);
  const scores = recordOf(players, finiteNumber());
  const progress = {
    // A stored game plays on under a value that its author no longer offers.
    rules: rulesBy({}),
    actionCount: wholeNumber(0, mostActions),
    outcome: v.nullable(outcome),
    roundScores: v.optional(scores),
  };
  const data = readBy((value) => readJson(value, 'invalid-state', 'data'));
  const oneCard = plan.pack.hasJokers ? anyCard() : card();
  const cards = pileOf(plan, oneCard);
  const action = actionSchema(plan, oneCard);
  const maybeCard = v.nullable(oneCard);
  const count = v.exactOptional(wholeNumber(0));
  const place = possible(
    v.object({ pile: text(), player: v.nullable(player), index: count }),
    (named) => plan.allPiles.some((spec) => isPlace(spec, named)),
  );
  const byPlayer = (schema: Schema<AnyAction | null>): Schema<object> =>
    possible(
      v.object({ player, action: schema }),
      (event) => !event.action || event.action.player === event.player,
    );
  const memory = v.custom<string>((value) => typeof value === 'string', 'text');
  const events = {
    committed: byPlayer(v.nullable(action)),
    acted: byPlayer(actionSchema(plan, maybeCard)),
    'card-moved': v.object({
      card: maybeCard,
      from: place,
      to: place,
      position: count,
      isChosen: v.exactOptional(oneOf([true])),
      mixedWith: count,
    }),
    'card-revealed': v.object({
      card: maybeCard,
      place,
      to: v.nullable(listOf(player, players.length)),
      position: count,
      copy: count,
    }),
    'cards-lacking': v.object({ place, cards }),
    'cards-gathered': v.object({}),
    'totals-changed': v.object({ scores, totals: scores }),
    'round-ended': v.object({ scores, totals: scores }),
    shuffled: v.object({ place }),
    'game-over': v.object({ outcome }),
  };
  return {
    rules: rulesBy(plan.ruleChoices),
    table: v.strictObject({
      game: oneOf([plan.id]),
      version: wholeNumber(1),
      ...progress,
      ...pileSchemas(plan, cards),
      data,
      waiting: listOf(action, players.length - 1),
      shuffleKey: text(),
      shuffleCount: wholeNumber(0),
      memory: v.optional(listOf(v.nullable(memory), plan.viewers.length)),
      totals: v.optional(scores),
      roundsPlayed: v.optional(wholeNumber(0)),
      pastShuffles: v.optional(pastShufflesSchema()),
    }) as Schema<object> as Schema<Stored>,
    view: v.object({
      game: oneOf([plan.id]),
      viewer: oneOf(plan.viewers),
      ...progress,
      activePlayers: listOf(player, players.length),
      stackSize: wholeNumber(0),
      hand: cards,
      data,
      waiting: v.nullable(action),
      ...pileSchemas(plan, pileOf(plan, maybeCard)),
      totals: scores,
      roundsPlayed: wholeNumber(0),
      memory: v.optional(memory),
      isRoundEnd: v.optional(oneOf([true])),
    }),
    outcome,
    readEvent: (value) =>
      guarded('invalid-options', 'event', () =>
        isRecord(value) && isAnnouncement(value)
          ? readAnnouncement(plan, value)
          : readEvent(events, value),
      ),
  };
}
