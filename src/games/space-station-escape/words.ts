import { formatCard } from '../../cards/spelling';
import type { Own } from '../../core/types';
import { inWords, nameCard } from '../../core/words';
import { type EscapeTable, opponentOf, players } from './table';
import type {
  EscapeAction,
  EscapeCommitment,
  EscapeEvent,
  EscapeOutcome,
  EscapePlayer,
} from './types';

function nameCommitment(player: EscapePlayer, { own, against }: EscapeCommitment): string {
  const sabotage =
    against.length > 0 && `${inWords(against.map(formatCard))} against the ${opponentOf(player)}`;
  return [inWords(own.map(formatCard)), sabotage].filter(Boolean).join(', with ') || 'no cards';
}

export function describeAction(_table: EscapeTable, action: EscapeAction): string {
  return `Commit ${nameCommitment(action.player, action)}`;
}

export function describeEvent(event: Own<EscapeEvent>): string {
  switch (event.type) {
    case 'committed': {
      const { player, commitment } = event;
      return `The ${player} commits ${commitment ? nameCommitment(player, commitment) : 'in secret'}`;
    }
    case 'card-moved': {
      const { player, cause, card } = event;
      const side = cause === 'against' ? ` against the ${opponentOf(player)}` : '';
      return `The ${player} ${cause === 'draw' ? 'draws' : 'shows'} ${nameCard(card)}${side}`;
    }
    case 'round-resolved': {
      const { faster, players: attempts } = event.result;
      const scores = players.map((player) => {
        const { passed, value } = attempts[player];
        return `the ${player} ${passed ? 'passes' : 'fails'} with ${value} against ${event.ratings[player]}`;
      });
      return `Round ${event.round}: ${inWords(scores)}; ${faster ? `the ${faster}` : 'nobody'} is faster`;
    }
    case 'player-moved':
      return `The ${event.player} moves up to position ${event.to}`;
    case 'wounded':
      return `Both are wounded${event.again ? ' again' : ''}`;
    case 'round-begun': {
      const faced = players.map(
        (player) => `the ${player} faces ${formatCard(event.obstacles[player])}`,
      );
      return `Round ${event.round} begins: ${inWords(faced)}`;
    }
    case 'game-over':
      return describeOutcome(event.outcome as Own<EscapeOutcome>);
  }
}

export function describeOutcome(outcome: Own<EscapeOutcome>): string {
  const winner = inWords(outcome.winners);
  switch (outcome.reason) {
    case 'lead':
      return `The ${winner} wins, first to the escape pod`;
    case 'gear': {
      const { agent, scientist } = outcome.gear;
      return `The ${winner} wins on gear, ${Math.max(agent, scientist)} to ${Math.min(agent, scientist)}`;
    }
    case 'dead-heat':
      return `Nobody wins: a dead heat, with gear worth ${outcome.gear.agent} each`;
    case 'wounded-twice':
      return 'Nobody wins: both were wounded twice';
  }
}

export function actionKey({ player, round, own, against }: EscapeAction): string {
  return `${player}:${round}:${own.join()}/${against.join()}`;
}
