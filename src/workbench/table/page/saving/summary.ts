// What tells one stored game from another.
import { type Card, formatCard, matchResult } from 'standard-deck-rules';
import { fieldsOf } from '../../../common/fields';
import { counted } from '../../../common/text';
import { playerLabel } from '../../../common/words';
import { readSession, rulesOf, type Session, type Unseated } from '../session';
import { howLeft } from '../wording';

export interface Summary {
  readonly title: string;
  readonly lines: readonly string[];
  /** Missing if the game cannot be restored. */
  readonly gameId?: string;
}

function progressOf(found: Unseated, session?: Session): string {
  const moves = counted(found.match.actions.length, 'move');
  const result = matchResult(found.kit.game, found.match);
  const left = session && howLeft(found.match, session.seat);
  if (left) return `You ${left}`;
  if (!result) return `${moves} made`;
  if (!session || result.winners.length === 0) return `Finished after ${moves}`;
  return `You ${result.winners.includes(session.seat) ? 'won' : 'lost'} after ${moves}`;
}

function sideOf({ kit: { game }, seat, strength }: Session): string[] {
  const rivals = strength === 'model' ? 'your model' : `${strength} bots`;
  return game.players.length > 1 ? [`${playerLabel(game, seat)}, with ${rivals}`] : [];
}

function handOf({ kit: { game }, match, seat }: Session): string[] {
  const { hand = [] } = game.view(match.state, seat) as { readonly hand?: readonly Card[] };
  return hand.length > 0 ? [`You hold ${hand.map((card) => formatCard(card)).join(' ')}`] : [];
}

function changedRules(found: Unseated): string[] {
  const { game, houseRules } = found.kit;
  return Object.entries(rulesOf(found)).flatMap(([name, value]) => {
    // An old game may have a past rule too, which nobody chose.
    if (!(name in game.defaultRules) || String(value) === String(game.defaultRules[name]))
      return [];
    const label = houseRules.find(({ rule }) => rule === name)?.label ?? name;
    return value === true ? label : `${label}: ${value === false ? 'no' : String(value)}`;
  });
}

export function summaryOf(save: string): Summary {
  const { session, unseated } = readSession(save);
  const found = session ?? unseated;
  if (!found) {
    const { game } = fieldsOf(save);
    const lines = typeof game === 'string' ? [`It was saved as ${game.slice(0, 60)}`] : [];
    return { title: 'A game that cannot be restored', lines };
  }
  const standing = [...(session ? sideOf(session) : []), progressOf(found, session)].join('. ');
  const lines = [
    standing,
    ...(session ? handOf(session) : []),
    ...changedRules(found).map((rule) => `House rule: ${rule}`),
  ];
  return { title: found.kit.game.name, lines, gameId: found.kit.game.id };
}
