import { findDuplicate } from '../../cards/deck';
import { isRefusal } from '../../core/referee';
import type { GameAction } from '../../core/types';
import type { Finding } from '../breach';
import { sampledOpenings, trialsOf } from '../open-moves';
import { difference, pick } from '../values';
import { candidates } from './candidates';
import { finding, firstOf, type Law, type Moment } from './law';

export const legalMeansListed: Law = {
  id: 'legal-means-listed',
  effort: 120,
  check(moment) {
    const { game, engine, state, action, random, meter } = moment;
    const player = action && random() < 0.7 ? action.player : pick(game.players, random);
    const moves = game.legalMoves(state, player);
    const { spent } = meter;
    const keys = moves.map((move) => game.actionKey(move));
    // A key costs the same however many moves there are.
    meter.spent = spent + meter.price;
    const listed = new Set(keys);
    if (listed.size < keys.length) {
      return { fault: `two listed moves have the key ${findDuplicate(keys) as string}` };
    }
    const some = moves.length > 0 ? [pick(moves, random), pick(moves, random)] : [];
    const openings = sampledOpenings(moment, state, player);
    const trials = openings.length > 0 ? trialsOf(moment, pick(openings, random), random) : [];
    // A variant or a game written by hand may keep any part of what an open move stands for.
    const isOwn = engine.internals && !engine.internals.book.original;
    const isLegal = (each: GameAction): boolean =>
      listed.has(game.actionKey(each)) ||
      (openings.some((opening) => opening.allows(each)) &&
        (Boolean(isOwn) || !game.whyIllegal(state, each)));
    return firstOf([...some, ...trials, ...candidates(moment, player, 4)], (each) =>
      checkAction(moment, each, isLegal(each)),
    );
  },
};

function checkAction(moment: Moment, action: GameAction, isListed: boolean): Finding | undefined {
  const { game, state } = moment;
  moment.tried = action;
  const refusal = game.whyIllegal(state, action);
  const code = refusalCode(moment, action);
  if (isListed !== (code === undefined)) {
    const fault = isListed ? 'refuses a listed move' : 'accepts an action that is not listed';
    return { fault: `reducer ${fault}`, action };
  }
  const viewer = action.player;
  return (
    finding('whyIllegal and reducer disagree', difference('code', refusal?.code, code), {
      action,
    }) ??
    finding(
      'whyIllegal answers a view and its state differently',
      difference('refusal', game.whyIllegal(game.view(state, viewer), action), refusal),
      { action, viewer },
    )
  );
}

function refusalCode({ game, state }: Moment, action: GameAction): string | undefined {
  try {
    game.reducer(state, action);
    return undefined;
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return error.code;
  }
}
