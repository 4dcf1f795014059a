import {
  advanceMatch,
  type GameTypes,
  type Match,
  saveMatch,
  startMatch,
} from 'standard-deck-rules';
import { describeEvents, formatView, printable } from 'standard-deck-rules/text';
import { failureOf } from '../command/failure';
import { commandFor } from '../command/invocation';
import { keepSave } from '../command/keep-save';
import { botKindsOf } from '../common/bots';
import { GameFileError, UsageError } from '../common/mistakes';
import { indented } from '../common/text';
import { playerLabel } from '../common/words';
import type { PlaytestFlags } from './flags';
import { gamePlayer } from './playing/play-game';
import type { BotName } from './playing/players';
import { finishInTime, secondsFor, type Steps } from './playing/time-limit';
import { prepareOut } from '../command/prepare-out';
import type { Variant } from './variants';

interface Replay {
  /** As far as the game got. It is missing if the deal failed. */
  readonly match?: Match;
  readonly lines: readonly string[];
  readonly fault?: string;
}

/** Plays one game again, and tells it as a spectator would see it, with each move in full. */
function replay(variant: Variant, seed: string, seats: readonly BotName[]): Replay {
  const { game, rules } = variant;
  const actions: GameTypes['action'][] = [];
  const lines: string[] = [];
  let match: Match | undefined;
  let fault: string | undefined;
  function* tell(): Steps<void> {
    match = startMatch(game, { seed, rules });
    lines.push(...formatView(game, game.view(match.state, 'spectator')).split('\n'), '');
    for (const [at, action] of actions.entries()) {
      yield;
      const move = game.describeAction(game.view(match.state, action.player), action);
      lines.push(`${at + 1}. ${playerLabel(game, action.player)}: ${move}`);
      const events = game.events(match.state, action, 'spectator');
      lines.push(...describeEvents(game, events).map(indented));
      match = advanceMatch(game, match, action);
    }
  }
  const play = gamePlayer(variant)(seed, seats, { onAction: (action) => actions.push(action) });
  for (const steps of [play, tell()]) {
    try {
      finishInTime<unknown>(secondsFor(steps === play ? seats : []), steps);
    } catch (error) {
      fault ??= failureOf(error).text;
    }
  }
  return { match, lines, fault };
}

function readSeats({ game, model }: Variant, typed: string): BotName[] {
  const seats = typed.split(',').map((name) => name.trim().toLowerCase());
  const names: string[] = [...botKindsOf(game), ...(model ? ['model'] : [])];
  const isBot = (name: string): boolean => names.includes(name) || /^search:[1-9]\d*$/.test(name);
  if (seats.length === game.players.length && seats.every(isBot)) return seats as BotName[];
  throw new UsageError(
    `--seats: give ${game.players.length} of ${names.join(', ')} or search:<games>, with commas between.`,
  );
}

async function writeSave(text: string, name: string, out: string | undefined): Promise<string> {
  if (out === undefined) return keepSave('.', name, text);
  const write = await prepareOut(out, 'save');
  return write(text);
}

export async function runReplay(
  variant: Variant,
  bots: BotName,
  seed: string,
  flags: PlaytestFlags,
): Promise<void> {
  const { game, source } = variant;
  const seats =
    flags.seats === undefined ? game.players.map(() => bots) : readSeats(variant, flags.seats);
  const { match, lines, fault } = replay(variant, seed, seats);
  if (!match) throw new GameFileError(fault);
  const file = await writeSave(`${saveMatch(game, match)}\n`, `${game.id}.${seed}`, flags.out);
  const { actions, state } = match;
  const open = commandFor('play', source, '--resume', file);
  const ending = ['', `Wrote ${file}. Load it on the table, or run:`, indented(open)];
  console.log(
    flags.json
      ? JSON.stringify({ file, seed, outcome: game.outcome(state), actions, fault }, null, 2)
      : [...lines, ...ending].map(printable).join('\n'),
  );
  if (fault !== undefined) throw new GameFileError(fault);
}
