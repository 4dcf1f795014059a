import type { Game } from 'standard-deck-rules';
import { presentationOf } from 'standard-deck-rules/define';
import { capital } from './text';

/** The name to show for a player: a defined game's label, or else the name with a capital. */
export const playerLabel = (game: Game, player: string): string =>
  presentationOf(game)?.labels.players[player] ?? capital(player);

/** A search's value of a move in a game that is played for score, such as "+1.5". */
export const points = new Intl.NumberFormat('en-GB', {
  signDisplay: 'exceptZero',
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
}).format;

/** What those points measure. A lead is as true of penalties as of points. */
export const pointsMeaning = (game: Game): string =>
  game.players.length === 1 ? 'Your score' : 'Your lead in this round over your rivals’ average';
