// Code that serves any game, and a game of the user's own.
import {
  advanceMatch,
  crisisIn4D,
  fullDeck,
  games,
  getGame,
  loadMatch,
  matchLog,
  rewindMatch,
  saveMatch,
  spaceStationEscape,
  startMatch,
  type CrisisTypes,
  type EscapeTypes,
  type Game,
  type GameAction,
  type GameEvent,
  type GameState,
  type GameTypes,
  type GameView,
  type Match,
  type Outcome,
  type Random,
  type SetupOptions,
  type Viewer,
  type ViewFor,
} from 'standard-deck-rules';
import {
  heuristicBot,
  mergeReports,
  playMatch,
  playout,
  randomBot,
  searchBot,
  simulate,
  type Bot,
  type Bots,
  type PlayOptions,
  type Report,
  type SearchOptions,
  type Share,
  type SimulateOptions,
} from 'standard-deck-rules/bots';

export class Room<T extends GameTypes> {
  match: Match<T>;

  constructor(
    readonly game: Game<T>,
    options?: SetupOptions<T>,
  ) {
    this.match = startMatch(game, options);
  }

  receive(packet: unknown, player: T['player']): string {
    const { game, match } = this;
    const refusal = game.whyIllegal(match.state, packet);
    if (refusal) return refusal.message;
    const action = game.parseAction(packet, player);
    this.match = advanceMatch(game, match, action);
    return game.actionKey(action) + game.describeAction(game.view(match.state, player), action);
  }

  think(bot: Bot<T>, random: Random): T['action'][] {
    const { game, match } = this;
    return game
      .activePlayers(match.state)
      .map((player) => bot(game.view(match.state, player), random));
  }

  show<V extends Viewer<T>>(viewer: V): [ViewFor<T, V>, string[]] {
    const { game, match } = this;
    const log = matchLog(game, match, viewer).flat();
    return [game.view(match.state, viewer), log.map((event) => game.describeEvent(event))];
  }

  undone(): Match<T> {
    const { game, match } = this;
    return loadMatch(game, saveMatch(game, rewindMatch(game, match, match.actions.length - 1)));
  }
}

export function study<T extends GameTypes>(game: Game<T>, bots: Bots<T>): [Report<T>, string] {
  const { state } = playMatch(game, { bots, seed: 1, rules: game.defaultRules });
  const parts = [0, 10].map((first) => simulate(game, { bots, seed: 1, first, count: 10 }));
  return [mergeReports(parts), game.describeOutcome(playout(game, state, Math.random))];
}

export const logged = <T extends GameTypes>(game: Game<T>): Game<T> => ({
  ...game,
  reducer: (state, action) => game.reducer(game.parseState(state), action),
});

export const menu: readonly Game[] = [...games, crisisIn4D, logged(spaceStationEscape)];
export const studies = menu.map((game) => study(game, randomBot(game)));
export function peek(id: string, state: GameState, action: GameAction): readonly GameEvent[] {
  return getGame(id)?.events(state, action, 'spectator') ?? [];
}

// Explicit type arguments, and literals.
const effort: SearchOptions = { iterations: 10 };
const passer: Bot<CrisisTypes> = (view) => ({ type: 'pass', player: view.viewer });
export const anyBot: Bot = (view, random) => view.legalMoves[Math.floor(random())]!;
const play: PlayOptions<CrisisTypes> = {
  bots: {
    jack: passer,
    queen: heuristicBot<CrisisTypes>(crisisIn4D),
    king: searchBot<CrisisTypes>(crisisIn4D, effort),
  },
  deck: fullDeck,
  rules: { daysPass: true },
};
const literal: Match<CrisisTypes> = {
  deck: fullDeck,
  actions: [{ type: 'pass', player: 'jack' }],
  state: crisisIn4D.setup(),
};
export const matches: Match<CrisisTypes>[] = [
  playMatch<CrisisTypes>(crisisIn4D, play),
  startMatch<CrisisTypes>(crisisIn4D),
  advanceMatch<CrisisTypes>(crisisIn4D, literal, { type: 'discard', player: 'king', card: 'AS' }),
  rewindMatch<CrisisTypes>(crisisIn4D, literal, 0),
  loadMatch<CrisisTypes>(crisisIn4D, saveMatch<CrisisTypes>(crisisIn4D, literal)),
];
export const log = matchLog<CrisisTypes>(crisisIn4D, literal, 'queen');
export const ending: Outcome = playout<CrisisTypes>(crisisIn4D, literal.state, Math.random);

const share: Share = { count: 0, rate: 0, interval: [0, 1] };
const stored: Report<EscapeTypes> = {
  game: 'space-station-escape',
  seed: '1',
  rules: { refillHands: false },
  first: 0,
  count: 0,
  wins: { agent: share, scientist: share },
  noWinner: share,
  endings: { lead: share, gear: share, 'dead-heat': share, 'wounded-twice': share },
  length: { mean: 0, min: 0, max: 0, counts: [] },
};
const run: SimulateOptions<EscapeTypes> = {
  bots: randomBot<EscapeTypes>(spaceStationEscape),
  count: 1,
  seed: 1,
  first: undefined,
  rules: { refillHands: false },
  onProgress: (done, count) => done / count,
};
export const rate: number = mergeReports<EscapeTypes>([
  stored,
  simulate<EscapeTypes>(spaceStationEscape, run),
]).endings.gear.rate;

// A game written by hand.
interface SnapView extends GameView<SnapTypes> {
  readonly snapped: boolean;
}
interface SnapTypes extends GameTypes {
  readonly id: 'snap';
  readonly player: 'solo';
  readonly rules: { readonly fast: boolean };
  readonly state: GameState<'snap'> & { readonly snapped: boolean };
  readonly action: { readonly type: 'snap'; readonly player: 'solo' };
  readonly view: SnapView;
  readonly event: { readonly type: 'snapped' };
  readonly preview: { readonly wins: boolean };
  readonly outcome: Outcome<'solo', 'snapped'>;
}
const move = { type: 'snap', player: 'solo' } as const;
export const snap: Game<SnapTypes> = {
  id: 'snap',
  name: 'Snap',
  players: ['solo'],
  defaultRules: { fast: false },
  setup: () => ({ game: 'snap', version: 1, snapped: false }),
  shuffle: () => fullDeck,
  reducer: (state) => ({ ...state, snapped: true }),
  legalMoves: ({ snapped }) => (snapped ? [] : [move]),
  whyIllegal: ({ snapped }) => (snapped ? { code: 'game-over', message: 'Too late.' } : null),
  parseAction: () => move,
  activePlayers: ({ snapped }) => (snapped ? [] : ['solo']),
  outcome: ({ snapped }) => (snapped ? { winners: ['solo'], reason: 'snapped' } : null),
  view: (state, viewer) => ({
    game: 'snap',
    viewer,
    rules: snap.defaultRules,
    outcome: snap.outcome(state),
    activePlayers: snap.activePlayers(state),
    actionCount: 0,
    stackSize: 52,
    hand: [],
    legalMoves: snap.legalMoves(state),
    snapped: state.snapped,
  }),
  events: () => [{ type: 'snapped' }],
  preview: () => ({ wins: true }),
  sample: ({ snapped }) => ({ game: 'snap', version: 1, snapped }),
  parseState: () => snap.setup(),
  actionKey: ({ type }) => type,
  describeAction: () => 'Snap',
  describeEvent: ({ type }) => type,
  describeOutcome: ({ reason }) => reason,
};
export const snapRoom = new Room(snap, { rules: { fast: true } });
export const snapped: Share = study(snap, () => move)[0].endings.snapped;

// @ts-expect-error The game alone decides whose match this must be.
saveMatch(spaceStationEscape, literal);
