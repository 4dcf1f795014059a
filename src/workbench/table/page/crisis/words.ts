import {
  type CrisisEvent,
  type CrisisPlayer,
  type CrisisTypes,
  type CrisisView,
  suitOf,
} from 'standard-deck-rules';
import type { Prompt } from '../HandPanel';
import { capital, listed } from '../../../common/text';
import { nameFor, nothingSaves } from '../wording';

export type View = CrisisView<CrisisPlayer>;

const falling = (view: View): string => `${capital(view.collapsed.at(-1) ?? '')} is collapsing.`;

/** What the person is asked, when they have a move. */
export function asked(view: View): Prompt {
  const due = view.mustJump && view.turn === view.viewer;
  if (view.phase === 'quick-action') {
    const text = `Quick action! ${falling(view)} Play a face card, or pass.`;
    return { text, tone: 'danger' };
  }
  return due
    ? { text: 'Day 10! Jump this turn, or be caught.', tone: 'danger' }
    : { text: 'Your turn. Choose a card.', tone: 'ready' };
}

/** The prompt when every move is fatal. */
export function doomed(view: View): Prompt {
  const cause = view.phase === 'quick-action' ? falling(view) : view.mustJump && 'Day 10!';
  return { text: cause ? `${cause} ${nothingSaves}` : nothingSaves, tone: 'danger' };
}

/** Why a player is out, or `null` if they are not. */
export function whyOut(
  view: View,
  events: readonly CrisisEvent[],
  player: CrisisPlayer,
): string | null {
  const { knockedOutBy, dimension } = view.players[player];
  if (!knockedOutBy) return null;
  const name = nameFor(view.viewer, player);
  const [is, was] = player === view.viewer ? ['are', 'were'] : ['is', 'was'];
  const out = `${capital(name)} ${is} out`;
  if (knockedOutBy === 'day-10')
    return `${out}: ${name} began a turn on day 10, and ${was} not moved before it ended.`;
  const ace = events
    .filter((event) => event.type === 'card-moved')
    .find(({ to, card }) => to === 'collapsed' && card && suitOf(card) === dimension);
  const culprit = ace ? nameFor(view.viewer, ace.player) : 'an ace';
  return `${out}: ${culprit} collapsed ${dimension}, and ${name} ${was} still there after the quick actions.`;
}

export function whyEnded(view: View, { reason, winners }: CrisisTypes['outcome']): string {
  const names = listed(winners.map((player) => nameFor(view.viewer, player)));
  switch (reason) {
    case 'forfeit':
      if (winners.length === 0) return 'Nobody who was still playing survived, so nobody wins.';
      return winners.some((player) => view.players[player].knockedOutBy)
        ? `Of those who stayed, ${names} lasted longest, so ${names} won.`
        : `That left only ${names} in the game, so ${names} won.`;
    case 'last-survivor':
      return `The game ends when only one scientist is left alive, and that was ${names}.`;
    case 'dimensions-closed':
      return `${capital(listed(view.collapsed))} have collapsed. That ends the crisis, and ${names} lived through it.`;
    case 'no-survivors':
      return 'The last collapse took everyone who was left, so nobody wins.';
    case 'time-crash':
      return 'The stack and every hand ran out before the crisis was over. Time crashed, so nobody wins.';
  }
}
