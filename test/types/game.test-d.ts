import { expectTypeOf, it } from 'vitest';
import {
  type Card,
  type CrisisAction,
  crisisIn4D,
  type CrisisLocation,
  type CrisisSeat,
  type CrisisView,
  type EscapeEvent,
  type EscapeOutcome,
  type EscapeRoundResult,
  type Game,
  type GameState,
  type GameTypes,
  getGame,
  spaceStationEscape,
  advanceMatch,
  type Match,
  saveMatch,
  startMatch,
} from '../../src';

const crisis = crisisIn4D.setup();
const escape = spaceStationEscape.setup();

it('lets a server hold either game as a Game, and call everything', () => {
  expectTypeOf(crisisIn4D).toExtend<Game>();
  expectTypeOf(spaceStationEscape).toExtend<Game>();
  expectTypeOf(getGame('x')).toEqualTypeOf<Game | undefined>();

  const game: Game = crisisIn4D;
  const state = game.parseState(game.setup({ seed: 1, rules: { daysPass: true } }));
  const action = game.parseAction({}, 'jack');
  const view = game.view(state, 'jack');
  game.events(state, action, 'spectator').map(game.describeEvent);
  game.preview(view, action);
  game.describeAction(view, action);
  game.whyIllegal(view, 'anything');
  expectTypeOf(game.reducer(game.sample(view, Math.random), action)).toEqualTypeOf<GameState>();
});

it('lets generic code keep the types of its game', () => {
  function firstMove<T extends GameTypes>(game: Game<T>, state: T['state']) {
    return game.legalMoves(state)[0];
  }
  expectTypeOf(firstMove(crisisIn4D, crisis)).toEqualTypeOf<CrisisAction | undefined>();
});

it('does not mix two games, or states and views', () => {
  // @ts-expect-error the other game's state
  crisisIn4D.legalMoves(escape);
  // @ts-expect-error the other game's action
  spaceStationEscape.reducer(escape, { type: 'pass', player: 'jack' });
  // @ts-expect-error the other game's player
  crisisIn4D.view(crisis, 'agent');
  // @ts-expect-error the other game's rule
  crisisIn4D.setup({ rules: { refillHands: true } });
  // @ts-expect-error a view is no state
  crisisIn4D.outcome(crisisIn4D.view(crisis, 'jack'));
  // @ts-expect-error a state is no view
  crisisIn4D.sample(crisis, Math.random);
});

it('ties a match to its game', () => {
  const match = startMatch(crisisIn4D, { rules: { daysPass: true } });
  expectTypeOf(match.actions).toEqualTypeOf<readonly CrisisAction[]>();
  expectTypeOf(match).toExtend<Match>();
  // @ts-expect-error the other game's match
  saveMatch(spaceStationEscape, match);
  // @ts-expect-error the other game's player
  advanceMatch(crisisIn4D, match, { type: 'pass', player: 'agent' });
});

it('narrows actions and events on type, and outcomes on reason', () => {
  for (const action of crisisIn4D.legalMoves(crisis)) {
    if (action.type === 'pass') expectTypeOf(action).not.toHaveProperty('card');
    else expectTypeOf(action.card).toEqualTypeOf<Card>();
    for (const event of crisisIn4D.events(crisis, action, 'spectator')) {
      if (event.type === 'card-moved') expectTypeOf(event.card).toEqualTypeOf<Card | null>();
      if (event.type === 'player-moved') expectTypeOf(event.to).toEqualTypeOf<CrisisLocation>();
    }
  }
  const event = {} as EscapeEvent;
  if (event.type === 'round-resolved')
    expectTypeOf(event.result).toEqualTypeOf<EscapeRoundResult>();
  const outcome = {} as EscapeOutcome;
  if (outcome.reason === 'gear') expectTypeOf(outcome.gear.agent).toBeNumber();
});

it('makes a view generic in its viewer', () => {
  const view = crisisIn4D.view(crisis, 'queen');
  expectTypeOf(view).toExtend<CrisisView<'queen'>>();
  expectTypeOf(view.players[view.viewer]).toEqualTypeOf<CrisisSeat>();
  const outside = crisisIn4D.view(crisis, 'spectator');
  // @ts-expect-error a spectator has no seat
  void outside.players[outside.viewer];
});

it('is readonly all the way down, and knows the 52 cards', () => {
  const view = spaceStationEscape.view(escape, 'agent');
  // @ts-expect-error readonly
  view.hand.pop();
  // @ts-expect-error readonly
  view.players.agent.position = 5;
  // @ts-expect-error readonly
  view.results[0]?.players.agent.own.pop();
  expectTypeOf<'10H'>().toExtend<Card>();
  expectTypeOf<'1H'>().not.toExtend<Card>();
});
