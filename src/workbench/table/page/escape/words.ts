import {
  type EscapeExplanation,
  type EscapePlayer,
  type EscapeRoundReport,
  type EscapeTypes,
  type EscapeView,
  type EscapeWorth,
  formatCard,
  isFace,
} from 'standard-deck-rules';
import { capital, listed } from '../../../common/text';
import type { Naming } from '../naming';
import { isWatching, nameFor, whoLeft } from '../wording';

export type View = EscapeView<EscapePlayer>;

/** The player who is shown first: the viewer, or for a spectator the agent. */
export const nearOf = (view: View): EscapePlayer => (isWatching(view) ? 'agent' : view.viewer);

export const rivalOf = (view: View): EscapePlayer =>
  nearOf(view) === 'agent' ? 'scientist' : 'agent';

/** A seat's heading. */
export const seatName = ({ viewer }: View, { nameOf }: Naming, player: EscapePlayer): string =>
  `${nameOf(player)}${player === viewer ? ' (you)' : ''}`;

/** A number with a true minus sign, which a screen reader says. */
export const figure = (number: number): string => String(number).replace('-', '−');

export const signed = (number: number): string => (number > 0 ? `+${number}` : figure(number));

/** What a card shares with an obstacle, as far as that matters to its worth. */
export function match({ card, shares }: EscapeWorth): string {
  if (shares === 'nothing') return 'other colour';
  return shares === 'suit' && !isFace(card) ? 'same suit' : 'same colour';
}

/** How a card that matches is counted. */
export function counting({ card, shares }: EscapeWorth): string | null {
  if (shares === 'nothing') return null;
  if (isFace(card)) return 'face card';
  return shares === 'suit' ? 'full rank' : 'rank less 1';
}

/** Why a card on its player's own side counted as it did, short enough for half a phone's width. */
export function reason(laid: EscapeWorth): string {
  if (laid.shares === 'nothing') return match(laid);
  if (isFace(laid.card)) return 'face, same colour';
  return laid.shares === 'suit' ? match(laid) : 'colour, rank less 1';
}

export function headline(view: View, { faster, wound }: EscapeRoundReport): string {
  if (wound) return wound === 'first' ? 'both wounded' : 'both wounded again';
  if (!faster) return 'nobody was faster';
  return faster === view.viewer ? 'you were faster' : `the ${faster} was faster`;
}

function whyFaster(view: View, { players, faster }: EscapeRoundReport): string {
  const tallies = Object.values(players);
  if (!tallies.some(({ passed }) => passed)) return 'Neither passed, so no pawn moved.';
  if (!faster) return 'Both passed by the same margin, so no pawn moved.';
  const name = nameFor(view.viewer, faster);
  return tallies.every(({ passed }) => passed)
    ? `Both passed, ${name} by the greater margin.`
    : `Only ${name} passed.`;
}

const wounds = (view: View): Record<'first' | 'second', string> => ({
  first: `That wounds ${isWatching(view) ? 'them' : 'you'} both. A second wound ends the game with no winner.`,
  second: 'That is the second wound, which ends the game.',
});

/** Why each pawn moved in a round, or why none did. */
export function story(view: View, report: EscapeRoundReport): string {
  const steps = report.steps.map(({ player, to, cause }) => {
    const moved = `${capital(nameFor(view.viewer, player))} moved up to ${to}`;
    return cause === 'faster'
      ? `${moved}.`
      : `${moved} as well, as a lead is never more than one step.`;
  });
  const wound = report.wound ? [wounds(view)[report.wound]] : [];
  return [whyFaster(view, report), ...steps, ...wound].join(' ');
}

/** Why the game ended as it did, a paragraph at a time. */
export function whyEnded(
  view: View,
  facts: EscapeExplanation,
  outcome: EscapeTypes['outcome'],
): string[] {
  const [near, rival] = [nearOf(view), rivalOf(view)];
  const [your, Yours, You] = isWatching(view)
    ? [`the ${near}’s`, `The ${near}’s`, 'They']
    : ['your', 'Yours', 'You'];
  const [yours, theirs] = [view.players[near].position, view.players[rival].position];
  const after = `After all ${facts.roundCount} rounds`;
  const winner = listed(outcome.winners.map((player) => nameFor(view.viewer, player)));
  switch (outcome.reason) {
    case 'forfeit':
      return [...whoLeft(view), `That ended the race in round ${view.round}, so ${winner} won.`];
    case 'lead':
      return [
        `${after}, ${your} pawn stood at ${yours} and the ${rival}’s at ${theirs}.`,
        `The pawn that is ahead takes the pod, so ${winner} won.`,
      ];
    case 'wounded-twice': {
      const failed = facts.rounds.filter(({ wound }) => wound).map(({ round }) => `round ${round}`);
      return [
        `${You} both failed in ${listed(failed)}, and were wounded each time.`,
        'A second wound ends the game at once, wherever the pawns stand, so nobody won.',
      ];
    }
    case 'gear':
    case 'dead-heat': {
      const cards = listed(facts.gear.cards.map(formatCard)) || 'no cards left';
      const verdict = winner
        ? `The greater gear takes the pod, so ${winner} won.`
        : 'Equal gear is a dead heat, so nobody won.';
      return [
        `${after}, the pawns were level at ${yours}. That leaves it to gear: the best sum of one suit left in hand.`,
        `${Yours} was ${outcome.gear[near]}${isWatching(view) ? '' : ` (${cards})`}, and the ${rival}’s was ${outcome.gear[rival]}. ${verdict}`,
      ];
    }
  }
}
