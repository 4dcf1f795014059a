import type { Internals } from '../../core/internals';
import type { GameAction, GameState } from '../../core/types';
import type { Plan } from '../../define/definition/plan';
import { open } from '../../define/open';
import type { Stored } from '../../define/position';
import { displayAt } from '../../define/presentation';
import type { AnyView } from '../../define/view';
import { attempt } from '../breach';
import { sampledOpenings } from '../open-moves';
import { thrownRefusal } from '../refusals';
import { asTable } from '../subject';
import { difference, pick } from '../values';
import { candidates } from './candidates';
import {
  finding,
  findingOrError,
  firstOf,
  type Law,
  lawOfPiles,
  lawOfPlans,
  type Moment,
} from './law';

// What a viewer gets must be the same in every world that they cannot tell from the real one.

/** The position with all that is hidden from a viewer drawn afresh, if a sample can be had. */
function twinFor(
  { game, internals, state, random }: Moment,
  viewer: string,
): GameState | undefined {
  const sampler = internals?.game ?? game;
  return attempt(() => sampler.sample(sampler.view(state, viewer), random));
}

export const hiddenCardsDecideNothing: Law = {
  id: 'hidden-cards-decide-nothing',
  effort: 150,
  check(moment) {
    const { game, engine, internals, state, action, viewers, random } = moment;
    const viewer = action && random() < 0.6 ? action.player : pick(viewers, random);
    const twin = twinFor(moment, viewer);
    if (!twin) return undefined;
    const isPlayer = viewer !== 'spectator';
    const tried = isPlayer && random() < 0.3 ? candidates(moment, viewer, 2) : [];
    const refused = tried.filter((each) => game.whyIllegal(state, each));
    const shown = (world: GameState): object => ({
      activePlayers: game.activePlayers(world),
      isOut: internals && game.players.filter((player) => engine.isOut(engine.open(world), player)),
      legalMoves: isPlayer ? game.legalMoves(world, viewer) : [],
      openMoves: sampledOpenings(moment, world, viewer).map(({ ranges }) => ranges),
      whyIllegal: tried.map((each) => game.whyIllegal(world, each)),
      reducer: refused.map((each) => thrownRefusal(game, world, each)),
      // Without piles, a view that differs may as well be the fault of `sample`.
      view: internals && game.view(world, viewer),
    });
    const real = shown(state);
    const claim = `moving the cards that are hidden from ${viewer} changes what they get`;
    return findingOrError(claim, () => difference('game', real, shown(twin)), { viewer });
  },
};

export const adviceIgnoresHiddenCards = lawOfPiles(
  'advice-ignores-hidden-cards',
  (moment, internals) => {
    const { state, action, meter } = moment;
    const twin = action && twinFor(moment, action.player);
    if (!action || !twin) return undefined;
    moment.tried = action;
    meter.charge(4);
    return finding(
      `advice to ${action.player} reads a card that is hidden from them`,
      difference('definition', advice(internals, state, action), advice(internals, twin, action)),
      { action, viewer: action.player },
    );
  },
);

/** In use these get made-up cards, so one that reads them leaks nothing, but talks nonsense. */
function advice({ book }: Internals, state: GameState, action: GameAction): object {
  const table = book.storage.open(asTable(state));
  return {
    rateMove: book.strategy?.rateMoves(table, action.player),
    preview: book.sight.preview(table, action),
    describeAction: book.words.describeAction(table, action),
  };
}

/** It is a kind of advice, which every viewer gets, at the end too. */
export const displayIgnoresHiddenCards = lawOfPlans(
  'advice-ignores-hidden-cards',
  (moment, plan, internals) => {
    const { state, viewers, random, meter } = moment;
    if (!hasDisplay(plan)) return undefined;
    const viewer = pick(viewers, random);
    const twin = twinFor(moment, viewer);
    if (!twin) return undefined;
    meter.charge(4);
    const view = internals.game.view(state, viewer) as AnyView;
    const shown = (world: GameState): object => {
      const { facts, playerFacts, order } = displayAt(plan, open(plan, world as Stored), view);
      return { facts, playerFacts, handOrder: order };
    };
    return finding(
      `what is shown to ${viewer} reads a card that is hidden from them`,
      difference('definition', shown(state), shown(twin)),
      { viewer },
    );
  },
  { effort: 100 },
);

function hasDisplay({ author }: Plan): boolean {
  return Boolean(author.facts ?? author.playerFacts ?? author.handOrder);
}

export const waitingActionsAreSecret = lawOfPiles('waiting-actions-are-secret', (moment) => {
  const { game, state, action, viewers, random } = moment;
  if (!action || game.activePlayers(state).length < 2) return undefined;
  const other = pick(game.legalMoves(state, action.player), random);
  const shown = (move: GameAction, viewer: string): object => {
    moment.tried = move;
    return {
      events: game.events(state, move, viewer),
      view: game.view(game.reducer(state, move), viewer),
    };
  };
  const others = viewers.filter((viewer) => viewer !== action.player);
  return firstOf(others, (viewer) =>
    finding(
      `${viewer} can tell a waiting action from ${JSON.stringify(other)}`,
      difference('game', shown(action, viewer), shown(other, viewer)),
      { action, viewer },
    ),
  );
});
