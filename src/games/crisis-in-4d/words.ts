import { cardSuit, isAce } from '../../cards/card';
import { formatCard } from '../../cards/spelling';
import type { Own } from '../../core/types';
import { inWords, nameCard } from '../../core/words';
import { destinationOf, isFreeDiscard, travellerOf } from './effects';
import type { CrisisTable } from './table';
import type { CrisisAction, CrisisEvent, CrisisLocation, CrisisOutcome } from './types';

function nameLocation({ dimension, day }: CrisisLocation): string {
  return `day ${day} in ${dimension}`;
}

export function describeAction(table: CrisisTable, action: CrisisAction): string {
  if (action.type === 'pass') return 'Pass';
  const { card, player } = action;
  if (action.type === 'discard') {
    return `Discard ${formatCard(card)}${isFreeDiscard(table, card) ? ' for free' : ''}`;
  }
  if (isAce(card)) return `Collapse ${cardSuit(card)}`;
  const traveller = travellerOf(card, player);
  const verb = traveller === player ? 'Jump' : `Send the ${traveller}`;
  return `${verb} to ${nameLocation(destinationOf(card))}`;
}

export function describeEvent(event: Own<CrisisEvent>): string {
  switch (event.type) {
    case 'card-moved': {
      const verb = { play: 'plays', discard: 'discards', draw: 'draws', knockout: 'gives up' };
      const facing = event.cause === 'discard' ? ` ${event.to.replace('-', ' ')}` : '';
      return `The ${event.player} ${verb[event.cause]} ${nameCard(event.card)}${facing}`;
    }
    case 'player-moved':
      return `The ${event.player} moves to ${nameLocation(event.to)}`;
    case 'collapse-begun':
      return `The ${event.dimension} dimension begins to collapse`;
    case 'quick-action-begun':
      return `The ${event.player} may take a quick action`;
    case 'passed':
      return `The ${event.player} passes`;
    case 'collapse-ended':
      return `The ${event.dimension} dimension is gone`;
    case 'knocked-out':
      return `The ${event.player} is caught ${event.by === 'collapse' ? 'in the collapse' : 'on day 10'}`;
    case 'day-passed':
      return 'A day passes';
    case 'turn-begun':
      return `The ${event.player}'s turn begins${event.mustJump ? ' on day 10: jump or be caught' : ''}`;
    case 'game-over':
      return describeOutcome(event.outcome as Own<CrisisOutcome>);
  }
}

export function describeOutcome({ winners, reason }: Own<CrisisOutcome>): string {
  switch (reason) {
    case 'last-survivor':
      return `The ${inWords(winners)} wins as the last survivor`;
    case 'dimensions-closed':
      return `The ${inWords(winners)} win: three dimensions are closed`;
    case 'no-survivors':
      return 'Nobody wins: the collapse left no survivors';
    case 'time-crash':
      return 'Nobody wins: the cards ran out, and time crashed';
  }
}

export function actionKey(action: CrisisAction): string {
  return `${action.player}:${action.type}${action.type === 'pass' ? '' : `:${action.card}`}`;
}
