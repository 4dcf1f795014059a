import { canWin } from '../../core/forfeit/outcome';
import type { Game } from '../../core/game';
import { rosterOf } from '../../match/absence';
import { playForAbsent } from '../../match/autopilot';
import { forfeitMatch, matchResult } from '../../match/forfeit';
import { advanceMatch, matchLog } from '../../match/match';
import { replay } from '../../match/replay';
import { loadMatch, saveMatch } from '../../match/save';
import type { Match } from '../../match/types';
import { difference, pick, viaJson } from '../values';
import { finding, findingOrError, type Law, type Moment } from './law';

export const playSurvivesAForfeit: Law = {
  id: 'play-survives-a-forfeit',
  check({ engine, state, action, index, meter }) {
    if (!action) return undefined;
    const { player } = action;
    meter.charge(8);
    const forfeit = { player, cause: 'resigned', actionCount: index } as const;
    return findingOrError(`play stops if ${player} resigns here`, () => {
      playForAbsent(engine, engine.open(state), [forfeit]);
      return undefined;
    });
  },
};

/** How many actions those who stay go on for. */
const playedOn = 6;

/** At a game's end, it is a winner who leaves, one action earlier: that is when the result changes. */
export const forfeitsTellOneStory: Law = {
  id: 'forfeits-tell-one-story',
  effort: 0,
  check(moment) {
    const { engine, played, state, action, index, random, meter } = moment;
    const { game } = engine;
    const count = action ? index : index - 1;
    // The states of a game written by hand cannot hold a forfeit.
    if (!engine.internals || count < 0) return undefined;
    const player = game.outcome(state)?.winners[0] ?? pick(game.players, random);
    const cause = pick(['resigned', 'timed-out'] as const, random);
    meter.charge(10 + count / 2);
    const before = replay(engine, played.setup, { actions: played.actions.slice(0, count) });
    let match = forfeitMatch(game, before, player, cause);
    for (let more = 0; more < playedOn && !matchResult(game, match); more++) {
      match = advanceMatch(game, match, pick(game.legalMoves(match.state), random));
    }
    const claim = `the calls disagree if ${player} forfeits after ${count} actions`;
    return finding(claim, disagreement(moment, game, match));
  },
};

function disagreement(
  { engine, viewers, random }: Moment,
  game: Game,
  match: Match,
): string | undefined {
  const { state, forfeits = [] } = match;
  const outcome = game.outcome(state);
  const viewer = pick(viewers, random);
  const view = game.view(state, viewer);
  const result = matchResult(game, match);
  const ends = matchLog(game, match, viewer)
    .flat()
    .filter(({ type }) => type === 'game-over');
  const leaver = outcome?.winners.find((each) => !canWin(rosterOf(engine), forfeits, each));
  if (leaver !== undefined) return `${leaver} wins`;
  const offered = [game.activePlayers(state), game.legalMoves(state), view.legalMoves].flat();
  if (outcome && offered.length > 0) return 'there are moves after the end';
  return (
    difference('view', view, { ...view, outcome, forfeits }) ??
    difference('matchResult', result, outcome && { winners: outcome.winners, outcome, forfeits }) ??
    difference('the ends in the log', ends, outcome ? [{ ...ends[0], outcome }] : []) ??
    difference('the parsed state', game.parseState(viaJson(state)), state) ??
    difference('the loaded state', loadMatch(game, saveMatch(game, match)).state, state)
  );
}
