import { createDescriber, type Vocabulary, worthWeighing } from '../bots/learned/features';
import { mostNotes, Notes } from '../bots/learned/notes';
import type { Label } from '../bots/learned/scene';
import { fewMoves, groupByType, quotaFor } from '../bots/learned/shortlist';
import { shuffled } from '../cards/deck';
import { createRandom, type Random, randomIndex } from '../cards/random';
import { bestRated } from '../core/best-rated';
import type { AnyAction, AnyMove } from '../define/definition/plan';
import type { DefinedPosition } from '../define/position';
import { favouriteOf, ratingsOf } from '../define/strategy';
import { distinctActions } from '../define/turns';
import { standInFor } from '../define/view';
import type { Fields } from '../input/untrusted';
import { dealFor, movesOffered, playEpisode, sightOf, type GameToLearn } from './episode';
import { createArena } from './network/arena';
import { createTrainable, roomFor } from './network/trainable';
import { noteSecrets } from './secrets';
import { field, type Judged, Recorder } from './tape';
import type { Networks } from './teach';
import type { Work } from './work';

/** Some games to play and record. */
export interface Practice {
  readonly seed: string;
  readonly games: number;
  readonly rules: Fields;
  readonly vocabulary: Vocabulary;
  readonly secretKeys: readonly number[];
  readonly player: Float32Array;
  readonly critic: Float32Array;
  readonly isAdvised: boolean;
  /** Whether to play as the rules of thumb do, and to check that they read no hidden card. */
  readonly imitates: boolean;
  /** The mean and the spread of rewards, which the critic learns in units of. */
  readonly usualReward: readonly [mean: number, spread: number];
}

export interface Experience {
  readonly tape: Float32Array;
  /** Fewer than were asked for, if the tape filled up. */
  readonly games: number;
  readonly decisions: number;
  readonly rewards: readonly number[];
  readonly squaredAdvantages: number;
  /** How often each feature without a row was met: of positions, of moves and of secrets. */
  readonly unknownFeatures: readonly ReadonlyMap<number, number>[];
  /** Whether `rateMove` rated a stand-in otherwise than the true table. */
  readonly isAdviceUnfair: boolean;
}

/** Once a tape has this many floats, no more decisions are recorded on it. */
export const fullTape = 2 ** 21;
/** The share of games that are against the rules of thumb, if there are any. The rest are self-play. */
const sparringShare = 0.75;
/** How far credit looks ahead before it trusts the critic. */
const reach = 0.9;

/** The most floats that one practice can write. */
export function tapeRoom({ mostMoves }: Networks): number {
  return fullTape + field.position + (mostMoves + 2) * (2 * mostNotes + 1);
}

export function createPractice(
  game: GameToLearn,
  networks: Networks,
): (practice: Practice) => Work<Experience> {
  const { plan } = game;
  const { mostMoves } = networks;
  const room = tapeRoom(networks);
  const arena = createArena(
    room + roomFor(networks.player, mostMoves) + roomFor(networks.critic, 1),
  );
  const network = createTrainable(arena, networks.player, mostMoves);
  const critic = createTrainable(arena, networks.critic, 1);
  const recorder = new Recorder(arena, room);

  return function* (practice) {
    const { isAdvised, imitates, usualReward } = practice;
    const random = createRandom(practice.seed);
    const describer = createDescriber(plan, practice.vocabulary, recorder.sheet);
    const secretNotes = new Notes(recorder.sheet, practice.secretKeys);
    const unknownFeatures = [describer.positionNotes, describer.moveNotes, secretNotes].map(
      (notes) => (notes.unknownFeatures = new Map<number, number>()),
    );
    network.weights.set(practice.player);
    critic.weights.set(practice.critic);
    const rewards: number[] = [];
    const sums = { games: 0, decisions: 0, squaredAdvantages: 0, isAdviceUnfair: false };

    function learnerMove(position: DefinedPosition, player: string, made: Judged[][]): AnyAction {
      const listed = shortlist(game, position, player, isAdvised, random);
      if (listed.length === 1) return listed[0] as AnyAction;
      const advice = isAdvised ? ratingsOf(plan, position, listed, player) : undefined;
      if (imitates && advice) {
        const blind = ratingsOf(plan, standInFor(plan, position, player), listed, player);
        sums.isAdviceUnfair ||= blind.some((rating, move) => rating !== advice[move]);
      }
      const { moves, ratings } = worthWeighing({ moves: listed, ratings: advice });
      if (moves.length === 1) return moves[0] as AnyAction;
      const sight = sightOf(plan, position, player);
      const [record, isFull] = [recorder.sheet.length, recorder.length >= fullTape];
      const describe = (): ((move: number) => void) =>
        describer.describe(sight, { moves, ratings });
      // A full tape keeps its end free, to work out the moves that finish the episode.
      let choice = recorder.decide(network, describe, moves.length, random);
      recorder.markCrowd(record, ...crowdIn(moves));
      if (imitates && ratings) recorder.overrule(record, (choice = bestRated(ratings, random)));
      if (isFull) recorder.sheet.length = record;
      else {
        const labels = describer.labels[sight.seat] as Label[];
        const judged = recorder.judge(record, critic, () => {
          noteSecrets(secretNotes, labels, sight);
        });
        made[sight.seat]?.push(judged);
      }
      return moves[choice] as AnyAction;
    }

    for (; sums.games < practice.games && recorder.length < fullTape; sums.games++) {
      const position = dealFor(game, `${practice.seed}/${sums.games}`, practice.rules);
      const isSparring = plan.author.rateMove && random() < sparringShare;
      const learners = isSparring ? plan.teams[randomIndex(plan.teams.length, random)] : undefined;
      for (let isOver = false; !isOver && recorder.length < fullTape;) {
        const made = plan.players.map((): Judged[] => []);
        const episode = yield* playEpisode(game, position, (player) =>
          learners?.includes(player) === false
            ? favouriteOf(plan, position, movesOffered(game, position, player), player, random)
            : learnerMove(position, player, made),
        );
        made.forEach((decisions, seat) => {
          if (decisions.length === 0) return;
          const reward = episode.rewards[seat] as number;
          const inUnits = (reward - usualReward[0]) / usualReward[1];
          sums.squaredAdvantages += recorder.credit(decisions, inUnits, reach);
          sums.decisions += decisions.length;
          rewards.push(reward);
        });
        isOver = episode.isLast;
      }
      yield;
    }
    return { ...sums, tape: recorder.cut(), rewards, unknownFeatures };
  };
}

/** A player's moves or, of many, a sample, which holds the favourite of the rules of thumb. */
function shortlist(
  game: GameToLearn,
  position: DefinedPosition,
  player: string,
  isAdvised: boolean,
  random: Random,
): AnyAction[] {
  const { plan } = game;
  const given = movesOffered(game, position, player);
  if (given.length <= fewMoves) return distinctActions(plan, given, player);
  // A faulty move is put in a group like any other, for `distinctActions` to refuse.
  const groups = [...groupByType(given.map((move) => Object(move) as AnyMove)).values()];
  const sample = groups.flatMap((group) =>
    shuffled(group, random).slice(0, quotaFor(groups.length)),
  );
  const actions = distinctActions(plan, sample, player);
  if (!isAdvised) return actions;
  // To a model, the favourite is the first of the best rated. It is an action, whose sets of cards
  // are in order, so it is listed with other actions and not with moves in the author's order.
  const favourite = favouriteOf(plan, position, given, player, () => 0);
  return distinctActions(plan, [favourite, ...actions], player);
}

/**
 * The longest run of moves of one type, if it is long. Were each of 200 raises rewarded for keeping
 * play mixed, a learner would raise at random rather than fold.
 */
function crowdIn(moves: readonly AnyAction[]): [first: number, size: number] {
  let crowd: [number, number] = [0, 0];
  for (let first = 0, end = 1; end <= moves.length; end++) {
    if (moves[end]?.type === moves[first]?.type) continue;
    if (end - first > Math.max(crowd[1], fewMoves / 4)) crowd = [first, end - first];
    first = end;
  }
  return crowd;
}
