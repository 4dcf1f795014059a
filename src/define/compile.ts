import type { AnyCard } from '../cards/card';
import { readDeck } from '../cards/deck';
import type { Random } from '../cards/random';
import { refuse } from '../core/details';
import type { Rulebook } from '../core/rulebook';
import { readDeal, readShuffleKey, secretOptions, setupOptions } from '../core/setup';
import type { GameTypes, ScoredOutcome } from '../core/types';
import { inWords } from '../core/words';
import { readJson } from '../input/json';
import type { Refusal } from '../input/rules-error';
import { readSettings } from '../input/settings';
import { actionFrom, keyOf, readDefinedAction } from './actions';
import { type AnyAction, type AnyMove, misuse, pileAt, type Plan } from './definition/plan';
import { namePlayer } from './labels';
import { close, copy, open } from './open';
import { readPastShuffles } from './past-shuffles';
import { nameScores } from './phrases';
import { apply, deal, possibleDeck } from './play';
import { playOn } from './playout';
import { answer, type DefinedPosition, type Stored } from './position';
import { schemasOf } from './schemas';
import { checkStored, migrate, openView } from './stored';
import { strategyOf } from './strategy';
import { actionsOf, isListed, movesGiven, playersToAct } from './turns';
import { type AnyView, sample, standIn, standInFor, viewOf } from './view';
import { describeAction, describeEvent, describeOutcome, illegalMove } from './words';

/** A plan as a rulebook, which the core plays as it does a built-in game's. */
export function compile(plan: Plan): Rulebook<GameTypes, DefinedPosition, Stored> {
  const { author } = plan;
  return {
    id: plan.id,
    name: plan.name,
    players: plan.players,
    defaultRules: plan.rules,
    endings: plan.endings,
    teams: plan.teams,
    aim: plan.aim,
    plan,
    strategy: author.rateMove ? strategyOf(plan) : null,

    dealing: {
      readSetup(options, readRules) {
        const given = readSettings('options', [...setupOptions, ...secretOptions], options);
        const rules = readRules(given.rules);
        const key = readShuffleKey(given);
        const shuffle = (random: Random): AnyCard[] => possibleDeck(plan, random, rules, key);
        const deck = readDeal(given, shuffle, (value) => readDeck(value, plan.pack.cards));
        return { deck, rules, shuffleKey: key, ...readPastShuffles(given.pastShuffles) };
      },
      shuffle: (random, rules = plan.rules) => possibleDeck(plan, random, rules),
      deal: (setup, witness) => deal(plan, setup, witness),
    },

    play: {
      activePlayers: (position) => playersToAct(plan, position),
      moves: (position, player) => actionsOf(plan, position, player),
      openings: (position, player) => movesGiven(plan, position, player).openings ?? [],
      refusal: (position, action) => refusalOf(plan, position, action as AnyAction),
      apply(position, action) {
        apply(plan, position, action as AnyAction);
      },
      playOut(position, random) {
        playOn(plan, position, random, 'random');
        return position.outcome as ScoredOutcome;
      },
      playOn(position, random, policy, stop) {
        playOn(plan, position, random, policy, stop);
      },
      isOut: (position, player) => Boolean(author.isOut?.(position.table, player)),
      absentMove: (position, player) => absentMove(plan, position, player),
    },

    sight: {
      piles: (state) =>
        plan.allPiles.map((spec) => ({ cards: pileAt(state, spec), seenBy: spec.seenBy })),
      view: (position, common) => viewOf(plan, position, common),
      sample: (view, random) => sample(plan, view as AnyView, random),
      standIn: (view) => standIn(plan, view as AnyView),
      openView: (view) => openView(plan, view as AnyView),
      preview(position, action) {
        const preview = answer(copy(plan, position), action as AnyAction, author.preview) ?? {};
        return readJson(preview, 'invalid-definition', 'the result of preview') as object;
      },
    },

    storage: {
      version: plan.version,
      schemas: () => schemasOf(plan),
      migrate: (given) => migrate(plan, given),
      checkTable(state) {
        checkStored(plan, state);
      },
      open: (state) => open(plan, state),
      copy: (position) => copy(plan, position),
      close: (position, before) => close(plan, position, before),
    },

    words: {
      readAction: (fields, player, cardReader) =>
        readDefinedAction(plan, fields, player, cardReader),
      actionKey: (action) => keyOf(plan, action as AnyAction),
      describeAction: (position, action) => describeAction(plan, position, action as AnyAction),
      describeEvent: (event) => describeEvent(plan, event as AnyMove),
      describeOutcome: (outcome) => describeOutcome(plan, outcome),
      namePlayer: (player) => namePlayer(plan, player),
      nameScores: (scores) => nameScores(plan, scores),
    },
  };
}

function refusalOf(plan: Plan, position: DefinedPosition, action: AnyAction): Refusal | null {
  const { player } = action;
  const activePlayers = playersToAct(plan, position);
  if (!activePlayers.includes(player)) {
    const message = `${player} cannot act now; wait for ${inWords(activePlayers) || 'the next round'}`;
    return refuse('not-your-turn', message, { player, activePlayers });
  }
  return isListed(plan, position, action) ? null : illegalMove(plan, position, action);
}

function absentMove(plan: Plan, position: DefinedPosition, player: string): AnyAction {
  const [first] = actionsOf(plan, position, player);
  const given = plan.author.absentMove?.(standInFor(plan, position, player).table, player);
  const action = actionFrom(plan, given ?? first, player);
  return isListed(plan, position, action) ? action : misuse('absentMove gave none of the moves');
}
