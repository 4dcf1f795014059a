import type { Card } from '../cards/card';
import { readDeck } from '../cards/deck';
import type { Random } from '../cards/random';
import { refuse } from '../core/details';
import type { Rulebook } from '../core/rulebook';
import { readDeal, readShuffleKey, setupOptions } from '../core/setup';
import type { GameTypes } from '../core/types';
import { inWords } from '../core/words';
import { readJson } from '../input/json';
import type { Refusal } from '../input/rules-error';
import { readSettings } from '../input/settings';
import { actionFrom, keyOf, readDefinedAction } from './actions';
import { audited } from './audit';
import { type AnyAction, type AnyMove, misuse, pileAt, type Plan } from './plan';
import { apply, deal, playOut, possibleDeck } from './play';
import { schemasOf } from './schemas';
import { checkStored, migrate, openView } from './stored';
import { strategyOf } from './strategy';
import { actionsOf, isListed, playersToAct } from './turns';
import { type AnyView, sample, standIn, standInFor, viewOf } from './view';
import { describeAction, describeEvent, describeOutcome, illegalMove } from './words';
import { close, copy, open, type Stored, type Working } from './working';

/** A plan as a rulebook: from here up, nothing can tell a defined game from a built-in one. */
export function compile(plan: Plan): Rulebook<GameTypes, Working, Stored> {
  const { author } = plan;
  return {
    id: plan.id,
    name: plan.name,
    players: plan.players,
    defaultRules: plan.rules,
    endings: plan.endings,
    version: plan.version,
    actionKinds: plan.actions,
    audited: () => compile(audited(plan)),

    schemas: () => schemasOf(plan),
    migrate: (given) => migrate(plan, given),
    checkTable(state) {
      checkStored(plan, state);
    },
    openView: (view) => openView(plan, view as AnyView),
    readAction: (fields, player, cardReader) => readDefinedAction(plan, fields, player, cardReader),

    readSetup(options, readRules) {
      const given = readSettings('options', [...setupOptions, 'shuffleKey'], options);
      const rules = readRules(given.rules);
      const key = readShuffleKey(given);
      const shuffle = (random: Random): Card[] => possibleDeck(plan, random, rules, key);
      const deck = readDeal(given, shuffle, (value) => readDeck(value, plan.cards));
      return { deck, rules, shuffleKey: key };
    },
    shuffle: (random, rules = plan.rules) => possibleDeck(plan, random, rules),
    deal: (setup, witness) => deal(plan, setup, witness),
    open: (state) => open(plan, state),
    copy: (table) => copy(plan, table),
    close: (table) => close(plan, table),
    piles: (state) =>
      plan.spots.map((spot) => ({ cards: pileAt(state, spot), seenBy: spot.seenBy })),

    activePlayers: (table) => playersToAct(plan, table),
    moves: (table, player) => actionsOf(plan, table, player),
    refusal: (table, action) => refusalOf(plan, table, action as AnyAction),
    apply(table, action) {
      apply(plan, table, action as AnyAction);
    },
    playOut: (table, random) => playOut(plan, table, random),
    isOut: (table, player) => Boolean(author.isOut?.(table.face, player)),
    absentMove: (table, player) => absentMove(plan, table, player),

    view: (table, common) => viewOf(plan, table, common),
    sample: (view, random) => sample(plan, view as AnyView, random),
    standIn: (view) => standIn(plan, view as AnyView),
    preview(table, action) {
      const preview = author.preview?.(copy(plan, table).face, action as AnyAction) ?? {};
      return readJson(preview, 'invalid-definition', 'the result of preview') as object;
    },
    strategy: author.rateMove ? strategyOf(plan) : null,

    actionKey: (action) => keyOf(plan, action as AnyAction),
    describeAction: (table, action) => describeAction(plan, table, action as AnyAction),
    describeEvent: (event) => describeEvent(plan, event as AnyMove),
    describeOutcome: (outcome) => describeOutcome(plan, outcome),
  };
}

function refusalOf(plan: Plan, table: Working, action: AnyAction): Refusal | null {
  const { player } = action;
  const activePlayers = playersToAct(plan, table);
  if (!activePlayers.includes(player)) {
    const message = `${player} cannot act now; wait for ${inWords(activePlayers)}`;
    return refuse('not-your-turn', message, { player, activePlayers });
  }
  return isListed(plan, table, action) ? null : illegalMove(plan, table, action);
}

function absentMove(plan: Plan, table: Working, player: string): AnyAction {
  const [first] = actionsOf(plan, table, player);
  const given = plan.author.absentMove?.(standInFor(plan, table, player).face, player);
  const action = actionFrom(plan, given ?? first, player);
  return isListed(plan, table, action) ? action : misuse('absentMove gave none of the moves');
}
