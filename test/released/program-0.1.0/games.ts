// Code that plays the two games by name.
import {
  colorOf,
  createRandom,
  crisisIn4D,
  formatCard,
  fullDeck,
  isCard,
  isFace,
  isRulesError,
  parseCard,
  rankOf,
  RulesError,
  spaceStationEscape,
  suitOf,
  type Card,
  type Color,
  type CrisisAction,
  type CrisisEvent,
  type CrisisJump,
  type CrisisLocation,
  type CrisisOutcome,
  type CrisisPlayer,
  type CrisisPreview,
  type CrisisRules,
  type CrisisSeat,
  type CrisisState,
  type CrisisTypes,
  type CrisisView,
  type ErrorCode,
  type EscapeAction,
  type EscapeAttempt,
  type EscapeCommitment,
  type EscapeEvent,
  type EscapeOutcome,
  type EscapePlayer,
  type EscapePreview,
  type EscapeRoundResult,
  type EscapeRules,
  type EscapeSeat,
  type EscapeState,
  type EscapeTypes,
  type EscapeView,
  type Random,
  type Refusal,
  type Seed,
  type SetupOptions,
  type Suit,
} from 'standard-deck-rules';

const unreachable = (value: never): never => value;

const symbols: Record<Suit, string> = { spades: 's', hearts: 'h', diamonds: 'd', clubs: 'c' };
const inks: Record<Color, number> = { red: 1, black: 0 };
export function face(input: unknown): [string, string, number, number, boolean] {
  const card: Card = isCard(input) ? input : parseCard(input);
  return [formatCard(card), symbols[suitOf(card)], inks[colorOf(card)], rankOf(card), isFace(card)];
}
export const faces = fullDeck.map(face);
export const ranks: number[] = fullDeck.map(rankOf);

const seed: Seed = 'a seed';
const random: Random = createRandom(seed);
const crisisRules: CrisisRules = {
  order: ['king', 'jack', 'queen'],
  daysPass: true,
  quickActionDraw: false,
  freeDiscards: false,
};
const escapeRules: EscapeRules = { refillHands: true };
export const setups: SetupOptions<CrisisTypes>[] = [
  {},
  { seed: 1, rules: crisisRules },
  { deck: crisisIn4D.shuffle(Math.random), rules: { daysPass: undefined } },
  { seed: undefined, deck: undefined, rules: undefined },
];

export function cardOf(action: CrisisAction): Card | null {
  switch (action.type) {
    case 'play':
    case 'discard':
      return action.card;
    case 'pass':
      return null;
    default:
      return unreachable(action);
  }
}

export function committed(action: EscapeAction): EscapeCommitment {
  switch (action.type) {
    case 'commit':
      return { own: action.own, against: action.against };
    default:
      return unreachable(action.type);
  }
}

export function crisisWinners({ reason, winners }: CrisisOutcome): readonly CrisisPlayer[] {
  switch (reason) {
    case 'last-survivor':
    case 'dimensions-closed':
      return winners;
    case 'no-survivors':
    case 'time-crash':
      return [];
    default:
      return unreachable(reason);
  }
}

export function gearOf(outcome: EscapeOutcome, player: EscapePlayer): number {
  switch (outcome.reason) {
    case 'gear':
    case 'dead-heat':
      return outcome.gear[player];
    case 'lead':
    case 'wounded-twice':
      return 0;
    default:
      return unreachable(outcome);
  }
}

export function fate({ knockedOutBy }: CrisisSeat): string {
  switch (knockedOutBy) {
    case null:
      return 'alive';
    case 'collapse':
    case 'day-10':
      return knockedOutBy;
    default:
      return unreachable(knockedOutBy);
  }
}

// Kinds of event may be added, so these two switches have a default.
export function crisisCue(event: CrisisEvent): unknown {
  switch (event.type) {
    case 'card-moved':
      return { play: 1, discard: 2, draw: 3, knockout: 4 }[event.cause];
    case 'player-moved':
      return event satisfies CrisisJump;
    case 'collapse-begun':
    case 'collapse-ended':
      return symbols[event.dimension];
    case 'quick-action-begun':
    case 'passed':
      return { jack: 1, queen: 2, king: 3 }[event.player];
    case 'knocked-out':
      return { collapse: 1, 'day-10': 2 }[event.by];
    case 'turn-begun':
      return event.mustJump;
    case 'game-over':
      return crisisWinners(event.outcome);
    case 'day-passed':
    default:
      return crisisIn4D.describeEvent(event);
  }
}

export function escapeCue(event: EscapeEvent): unknown {
  switch (event.type) {
    case 'committed':
      return event.commitment?.own;
    case 'card-moved':
      return { own: 1, against: 2, draw: 3 }[event.cause];
    case 'round-resolved':
      return event.result.players.agent.value - event.ratings.agent;
    case 'player-moved':
      return event.to - event.from;
    case 'wounded':
      return event.again;
    case 'round-begun':
      return rankOf(event.obstacles.scientist);
    case 'game-over':
      return gearOf(event.outcome, 'agent');
    default:
      return spaceStationEscape.describeEvent(event);
  }
}

export function crisisTurn(state: CrisisState = crisisIn4D.setup()): CrisisState {
  const { preview, reducer, view } = crisisIn4D;
  const mine: CrisisView<'jack'> = view(state, 'jack');
  const watching: CrisisView = view<'spectator'>(state, 'spectator');
  const action: CrisisAction = { type: 'play', player: mine.viewer, card: '10H' };
  const { move }: CrisisPreview = preview(mine, action);
  const place: CrisisLocation = move?.to ?? watching.players[watching.turn];
  const wait = { turn: 0, 'quick-action': 1, over: 2 }[mine.phase];
  return place.day > wait ? [action].reduce(reducer, state) : crisisIn4D.sample(mine, random);
}

export function escapeTurn(): [EscapeState, EscapeAttempt | undefined] {
  const state = spaceStationEscape.setup({ seed, rules: escapeRules });
  const view: EscapeView<'agent'> = spaceStationEscape.view(state, 'agent');
  const seat: EscapeSeat = view.players.scientist;
  const last: EscapeRoundResult | undefined = view.results[seat.position];
  const action: EscapeAction = {
    type: 'commit',
    player: 'agent',
    round: view.round,
    own: view.hand,
    against: [],
  };
  const { passes }: EscapePreview = spaceStationEscape.preview(view, action);
  return [passes ? spaceStationEscape.reducer(state, action) : state, last?.players.agent];
}

// Literals, as in a user's own tests.
export const blankView: EscapeTypes['view'] = {
  game: 'space-station-escape',
  viewer: 'spectator',
  rules: escapeRules,
  outcome: { winners: [], reason: 'dead-heat', gear: { agent: 0, scientist: 0 } },
  activePlayers: [],
  actionCount: 0,
  stackSize: 0,
  hand: [],
  legalMoves: [],
  round: 1,
  wounded: false,
  commitment: null,
  results: [],
  players: {
    agent: { position: 0, obstacles: [], handSize: 0, committed: false },
    scientist: { position: 0, obstacles: [], handSize: 0, committed: false },
  },
};
export const refusal: Refusal = { code: 'not-your-turn', message: 'Wait.' };
export const advice: Partial<Record<ErrorCode, string>> = { 'invalid-save': 'Start again.' };
export const plain = new RulesError(refusal.code, refusal.message);
export const errorAsRefusal: Refusal = plain;

export class SeatError extends RulesError {
  override readonly name = 'SeatError';
  constructor(
    readonly seat: number,
    cause: unknown,
  ) {
    super('wrong-player', `Seat ${seat} is taken.`, { cause });
  }
}

export function codeOf(error: unknown): ErrorCode | undefined {
  if (error instanceof RulesError) return error.code;
  return isRulesError(error) ? error.code : undefined;
}

// @ts-expect-error A state belongs to one game.
crisisIn4D.outcome(spaceStationEscape.setup());
// @ts-expect-error There is no such card.
formatCard('1S');
