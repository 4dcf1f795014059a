import {
  advanceMatch,
  type AnyGameTypes,
  type Match,
  saveMatch,
  startMatch,
} from 'standard-deck-rules';
import { describeEvents, formatView } from 'standard-deck-rules/text';
import { describeFault } from '../command/failure';
import { botKinds } from '../common/bots';
import { GameFileError, UsageError } from '../common/mistakes';
import { indented } from '../common/text';
import { playerLabel } from '../common/words';
import type { PlaytestFlags } from './flags';
import { gamePlayer } from './games/play-game';
import type { BotName } from './games/players';
import { prepareOut } from './out-file';
import { quoted, type Variant } from './variants';

interface Replay {
  /** As far as the game got. It is missing if the deal failed. */
  readonly match?: Match<AnyGameTypes>;
  readonly lines: readonly string[];
  readonly fault?: string;
}

/** Plays one game again, and tells it as a spectator would see it, with each move in full. */
function replay(variant: Variant, seed: string, seats: readonly BotName[]): Replay {
  const { game, rules } = variant;
  const actions: AnyGameTypes['action'][] = [];
  const lines: string[] = [];
  let match: Match<AnyGameTypes> | undefined;
  let fault: string | undefined;
  try {
    gamePlayer(variant)(seed, seats, { onAction: (action) => actions.push(action) });
  } catch (error) {
    fault = describeFault(error);
  }
  try {
    match = startMatch(game, { seed, rules });
    lines.push(formatView(game, game.view(match.state, 'spectator')), '');
    for (const [at, action] of actions.entries()) {
      const move = game.describeAction(game.view(match.state, action.player), action);
      lines.push(`${at + 1}. ${playerLabel(game, action.player)}: ${move}`);
      const events = game.events(match.state, action, 'spectator');
      lines.push(...describeEvents(game, events).map(indented));
      match = advanceMatch(game, match, action);
    }
  } catch (error) {
    fault ??= describeFault(error);
  }
  return { match, lines, fault };
}

function readSeats({ game, model }: Variant, typed: string): BotName[] {
  const seats = typed.split(',').map((name) => name.trim().toLowerCase());
  const names: readonly string[] = model ? [...botKinds, 'model'] : botKinds;
  const isBot = (name: string): boolean => names.includes(name) || /^search:[1-9]\d*$/.test(name);
  if (seats.length === game.players.length && seats.every(isBot)) return seats as BotName[];
  throw new UsageError(
    `--seats: give ${game.players.length} of ${names.join(', ')} or search:<games>, with commas between.`,
  );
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
  const file = flags.out ?? `${game.id}.${seed.replace(/[^\p{L}\d]+/gu, '-')}.save.json`;
  const write = await prepareOut(file, '"deck"');
  const { match, lines, fault } = replay(variant, seed, seats);
  if (!match) throw new GameFileError(fault);
  await write(`${saveMatch(game, match)}\n`);
  const { actions, state } = match;
  const open = ['play', source.typed, '--resume', file].map(quoted).join(' ');
  const ending = [
    '',
    `Wrote ${file}. Load it on the table, or run: npx standard-deck-rules ${open}`,
  ];
  console.log(
    flags.json
      ? JSON.stringify({ file, seed, outcome: game.outcome(state), actions, fault }, null, 2)
      : [...lines, ...ending].join('\n'),
  );
  if (fault !== undefined) throw new GameFileError(fault);
}
