import type { Bot } from '../bots/bot';
import { botFor, type Level } from '../bots/bot-for';
import type { Engine } from '../core/engine/engine';
import type { GameAction } from '../core/types';
import { hasLeft } from '../match/absence';
import { movesForAbsent } from '../match/autopilot';
import { resultOf } from '../match/forfeit';
import type { Forfeit } from '../match/types';
import { type Change, seatOf } from './change';
import { type Play, playersToAct, quickLuckOf, withAction, withForfeit } from './play';

// How the match in a room goes on, and whose turn that leaves it.

/** The level of a bot that plays a person's seat. */
export const standInLevel: Level = 'normal';

/** After so many moves in a row for seats that have forfeited, their bot is taken to be going round. */
const patience = 100;

const botsByGame = /* @__PURE__ */ new WeakMap<object, Partial<Record<Level, Bot>>>();

export function botOf({ game }: Engine, level: Level): Bot {
  const bots = botsByGame.get(game) ?? {};
  botsByGame.set(game, bots);
  return (bots[level] ??= botFor(game, level));
}

/** Moves on to `play`. A seat that was to act and still is keeps its turn, unless it is among `done`. */
function goOnTo({ engine, room, now }: Change, play: Play, done: readonly string[]): void {
  room.play = play;
  const active = playersToAct(engine, play);
  for (const player of engine.game.players) {
    const seat = seatOf(room, player);
    const isActive = active.includes(player);
    if (isActive === (seat.turnBegan !== null) && !done.includes(player)) continue;
    seat.turnRevision = room.revision;
    seat.turnBegan = isActive ? now : null;
  }
}

/** Begins on a new deal, or after an undo. Nothing that was sent before it counts. */
export function beginPlay(change: Change, play: Play): void {
  const { room } = change;
  room.dealRevision = room.revision;
  dropUndos(change);
  for (const seat of Object.values(room.seats)) seat.wantsRematch = false;
  goOnTo(change, play, Object.keys(room.seats));
  playForLeavers(change);
}

export function dropUndos({ room }: Change): void {
  room.undoRevision = room.revision;
  for (const seat of Object.values(room.seats)) seat.undo = null;
}

function takeOne(change: Change, action: GameAction): void {
  const play = change.room.play as Play;
  const next = withAction(change.engine, play, action);
  change.happenings.push({ before: play.state, action, after: next.state });
  goOnTo(change, next, [action.player]);
}

export function take(change: Change, action: GameAction): void {
  takeOne(change, action);
  playForLeavers(change);
}

/** All of these players forfeit in turn, for as long as the match is on. */
export function forfeit(change: Change, players: readonly string[], cause: Forfeit['cause']): void {
  const { engine, room } = change;
  dropUndos(change);
  for (const player of players) {
    const play = room.play as Play;
    if (resultOf(engine, play)) break;
    const made = { player, cause, actionCount: play.actionCount };
    const next = withForfeit(engine, play, made);
    change.happenings.push({ forfeit: made, outcome: engine.game.outcome(next.state) });
    goOnTo(change, next, []);
  }
  playForLeavers(change);
}

export function botMove({ engine, room }: Change, player: string, bot: Bot): GameAction {
  const { state, actionCount } = room.play as Play;
  const random = quickLuckOf(`${room.dealRevision ?? 0}/${room.secret}`, actionCount);
  return engine.readAction(bot(engine.game.view(state, player), random), player);
}

/** As in any match, it is never left as the turn of a seat that has forfeited. */
function playForLeavers(change: Change): void {
  const { engine, room } = change;
  if (room.play?.forfeits.length === 0) return;
  for (let moves = 0; ; moves++) {
    const { state, forfeits } = room.play as Play;
    const due = engine.game.players.find(
      (player) => seatOf(room, player).turnBegan !== null && hasLeft(forfeits, player),
    );
    if (due === undefined) return;
    const actions =
      moves < patience
        ? [botMove(change, due, botOf(engine, standInLevel))]
        : movesForAbsent(engine, engine.open(state), forfeits);
    for (const action of actions) takeOne(change, action);
  }
}
