import * as v from 'valibot';
import { type Card, fullDeck } from '../cards/card';
import { card, cards } from '../cards/schemas';
import { mostActions } from '../core/limits';
import type { Schemas } from '../core/rulebook';
import { possible, readEvent } from '../core/schemas';
import type { GameTypes, ScoredOutcome } from '../core/types';
import { isSameJson, readJson } from '../input/json';
import { finiteNumber, flag, listOf, oneOf, type Schema, text, wholeNumber } from '../input/schema';
import { guarded, isRecord } from '../input/untrusted';
import { type AnyAction, arrange, type Plan } from './definition/plan';
import type { Field } from './definition/types/layout';
import { isOwnEvent, readAnnouncement } from './events';
import { pastShufflesSchema } from './past-shuffles';
import type { Stored } from './position';

/** A schema that is a function, which refuses by throwing. */
function readBy<Output>(reader: (value: unknown) => Output): Schema<Output> {
  return v.pipe(v.unknown(), v.transform(reader));
}

function pileSchemas(plan: Plan, schemaOf: Schema<unknown>): v.ObjectEntries {
  const { stack, piles, players } = arrange(plan, () => schemaOf);
  const seats = Object.entries(players).map(([player, own]) => [player, v.strictObject(own)]);
  return {
    stack,
    piles: v.strictObject(piles),
    players: v.strictObject(Object.fromEntries(seats) as v.ObjectEntries),
  };
}

/** An action of some player, with these schemas for its cards. */
function actionSchema(plan: Plan, shown: Schema<Card | null>): Schema<AnyAction> {
  const player = oneOf(plan.players);
  const anyType = v.object({ type: oneOf([...plan.actions.keys()]) });
  const schemaOf = (kind: Field | 'number'): Schema<unknown> =>
    typeof kind !== 'string'
      ? oneOf(kind)
      : kind === 'card'
        ? shown
        : listOf(shown, fullDeck.length);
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
  const ruleSchemas = Object.entries(plan.rules).map(([name, value]) => [
    name,
    typeof value === 'boolean' ? flag() : typeof value === 'number' ? finiteNumber() : text(),
  ]);
  const rules = v.strictObject(Object.fromEntries(ruleSchemas) as v.ObjectEntries);
  const isInOrder = ({ winners }: ScoredOutcome): boolean =>
    isSameJson(
      winners,
      players.filter((name) => winners.includes(name)),
    );
  const outcome = possible(plan.outcome, isInOrder);
  const progress = {
    rules,
    actionCount: wholeNumber(0, mostActions),
    outcome: v.nullable(outcome),
  };
  const data = readBy((value) => readJson(value, 'invalid-state', 'data'));
  const action = actionSchema(plan, card());
  const maybeCard = v.nullable(card());
  const place = possible(v.object({ pile: text(), player: v.nullable(player) }), (named) =>
    plan.spots.some((spot) => spot.pile === named.pile && spot.player === named.player),
  );
  const byPlayer = (schema: Schema<AnyAction | null>): Schema<object> =>
    possible(
      v.object({ player, action: schema }),
      (event) => !event.action || event.action.player === event.player,
    );
  const count = v.exactOptional(wholeNumber(0));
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
    'cards-lacking': v.object({ place, cards: cards() }),
    shuffled: v.object({ place }),
    'game-over': v.object({ outcome }),
  };
  return {
    rules,
    table: v.strictObject({
      game: oneOf([plan.id]),
      version: wholeNumber(1),
      ...progress,
      ...pileSchemas(plan, cards()),
      data,
      waiting: listOf(action, players.length - 1),
      shuffleKey: text(),
      shuffleCount: wholeNumber(0),
      memory: v.optional(listOf(v.nullable(memory), plan.viewers.length)),
      pastShuffles: v.optional(pastShufflesSchema()),
    }) as Schema<object> as Schema<Stored>,
    view: v.object({
      game: oneOf([plan.id]),
      viewer: oneOf(plan.viewers),
      ...progress,
      activePlayers: listOf(player, players.length),
      stackSize: wholeNumber(0),
      hand: cards(),
      data,
      waiting: v.nullable(action),
      ...pileSchemas(plan, listOf(maybeCard, fullDeck.length)),
      memory: v.optional(memory),
    }),
    outcome,
    readEvent: (value) =>
      guarded('invalid-options', 'event', () =>
        isRecord(value) && !isOwnEvent(plan, value)
          ? readAnnouncement(plan, value)
          : readEvent(events, value),
      ),
  };
}
