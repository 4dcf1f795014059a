import { leader, raceOutcome } from './endings';
import { moveUp, refillHand, showCards, type Watcher } from './pieces';
import { ratingOf, scoreRound } from './scoring';
import {
  byPlayer,
  type EscapeTable,
  obstacleOf,
  opponentOf,
  players,
  rounds,
  runnerOf,
} from './table';
import type { EscapeAction, EscapeCommitment, EscapeOutcome, EscapePlayer } from './types';

export function apply(table: EscapeTable, action: EscapeAction, witness?: Watcher): void {
  const { player, own, against } = action;
  const commitment = { own, against };
  table.actionCount++;
  witness?.events.push({
    type: 'committed',
    player,
    commitment: witness.viewer === player ? commitment : null,
  });
  const opponent = runnerOf(table, opponentOf(player));
  const pending = opponent.commitment;
  if (pending === null) {
    runnerOf(table, player).commitment = commitment;
    return;
  }
  opponent.commitment = null;
  if (player === 'agent') resolveRound(table, commitment, pending, witness);
  else resolveRound(table, pending, commitment, witness);
}

function reveal(
  table: EscapeTable,
  player: EscapePlayer,
  laid: EscapeCommitment,
  witness: Watcher,
): void {
  showCards(table, player, laid.own, 'own', witness);
  showCards(table, player, laid.against, 'against', witness);
}

function resolveRound(
  table: EscapeTable,
  agent: EscapeCommitment,
  scientist: EscapeCommitment,
  witness: Watcher,
): void {
  reveal(table, 'agent', agent, witness);
  reveal(table, 'scientist', scientist, witness);
  const result = scoreRound(table, agent, scientist);
  table.results.push(result);
  witness?.events.push({
    type: 'round-resolved',
    round: table.round,
    ratings: byPlayer((player) => ratingOf(obstacleOf(table, player))),
    result,
  });

  if (result.faster) advancePawns(table, result.faster, witness);
  const bothFailed = !result.players.agent.passed && !result.players.scientist.passed;
  const woundedTwice = bothFailed && table.wounded;
  if (bothFailed) {
    table.wounded = true;
    witness?.events.push({ type: 'wounded', again: woundedTwice });
  }

  if (woundedTwice) endGame(table, { winners: [], reason: 'wounded-twice' }, witness);
  else if (table.round === rounds) endGame(table, raceOutcome(table), witness);
  else beginNextRound(table, witness);
}

function advancePawns(table: EscapeTable, faster: EscapePlayer, witness: Watcher): void {
  const wasAhead = leader(table) === faster;
  moveUp(table, faster, witness);
  if (wasAhead) moveUp(table, opponentOf(faster), witness);
}

function beginNextRound(table: EscapeTable, witness: Watcher): void {
  table.round++;
  witness?.events.push({
    type: 'round-begun',
    round: table.round,
    obstacles: byPlayer((player) => obstacleOf(table, player)),
  });
  if (table.rules.refillHands) for (const player of players) refillHand(table, player, witness);
}

function endGame(table: EscapeTable, outcome: EscapeOutcome, witness: Watcher): void {
  table.outcome = outcome;
  witness?.events.push({ type: 'game-over', outcome });
}
