import type { CardReader } from '../../cards/checked';
import { type Fields, readChoice } from '../../errors/untrusted';
import type { CrisisAction, CrisisPlayer } from './types';

const types: readonly CrisisAction['type'][] = ['play', 'discard', 'pass'];

export function readAction(
  fields: Fields,
  player: CrisisPlayer,
  readCard: CardReader,
): CrisisAction {
  const type = readChoice('malformed-action', 'type', types, fields.type);
  return type === 'pass'
    ? { type, player }
    : { type, player, card: readCard(fields.card, 'malformed-action', 'card') };
}

export function actionKey(action: CrisisAction): string {
  return `${action.player}:${action.type}${action.type === 'pass' ? '' : `:${action.card}`}`;
}
