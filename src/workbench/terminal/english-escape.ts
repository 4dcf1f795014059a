import {
  type EscapeGear,
  type EscapePlayer,
  type EscapeRoundReport,
  type EscapeTally,
  type EscapeTypes,
  type EscapeWorth,
  explainEscape,
  formatCard,
  spaceStationEscape as game,
} from 'standard-deck-rules';
import { describeEvents, formatView } from 'standard-deck-rules/text';
import { escapeStory, type EscapeTeller } from './escape-story';
import type { Voice } from './language';

const shared = { suit: 'same suit', color: 'same colour', nothing: 'other colour' };

function contribution({ card, shares, worth }: EscapeWorth, verb: string): string {
  return `${formatCard(card)} ${verb} ${worth} (${shared[shares]})`;
}

function sum(
  player: EscapePlayer,
  { obstacle, own, sabotage, value, rating }: EscapeTally,
): string {
  const parts = [
    ...(own.length > 0 ? own.map((each) => contribution(each, 'adds')) : ['no cards']),
    ...sabotage.map((each) => `sabotage by ${contribution(each, 'takes')}`),
  ];
  return `The ${player}, at ${formatCard(obstacle)}: ${parts.join(', ')}. That makes ${value}, with ${rating} to beat.`;
}

function verdict({ players, faster, wound }: EscapeRoundReport): string {
  const { agent, scientist } = players;
  if (wound === 'first') return 'Neither passed, so both are wounded. A second time ends the game.';
  if (wound === 'second') return 'Neither passed, for the second time.';
  if (!faster) return `Both passed by ${agent.margin}, so no pawn moves.`;
  if (!agent.passed || !scientist.passed) return `Only the ${faster} passed, and so is faster.`;
  return `The agent passed by ${agent.margin} and the scientist by ${scientist.margin}, so the ${faster} is faster.`;
}

function gear({ cards, total }: EscapeGear): string {
  return cards.length > 0 ? `${total} (${cards.map(formatCard).join(' ')})` : '0';
}

const teller: EscapeTeller = {
  events: (events) => describeEvents(game, events),
  round: (report) => [
    ...game.players.map((player) => sum(player, report.players[player])),
    verdict(report),
    ...report.steps
      .filter(({ cause }) => cause === 'kept-up')
      .map(
        ({ player }) => `The ${player} was behind and moves too: a lead is never more than one.`,
      ),
  ],
  ending(outcome, explanation) {
    switch (outcome.reason) {
      case 'lead':
        return ['That pawn was ahead after the last round.'];
      case 'wounded-twice':
      case 'forfeit':
        return [];
      case 'gear':
      case 'dead-heat':
        return [
          `The pawns ended level, so gear decides: the best sum of one suit left in hand. Yours is ${gear(explanation.gear)}.`,
        ];
    }
  },
};

export const englishEscape: Omit<Voice<EscapeTypes>, 'seat' | 'player'> = {
  goal: () =>
    'Goal: be ahead after five rounds. In each, lay cards in secret to beat your obstacle by more than your rival beats theirs.',
  notation: [
    'Type up to three cards, like "9S 3C". Put face cards after "vs" to sabotage: "9S vs KH". Type "none" to keep your cards. The suits are S ♠, H ♥, D ♦ and C ♣.',
  ],
  rules: ({ refillHands }) => [
    "Each round, both players commit up to three cards in secret. You pass if their value is above your obstacle's rating, which is its rank. An ace is 1.",
    "  Ace to 10 of the obstacle's suit: its rank.",
    '  Ace to 10 of the other suit of that colour: its rank less 1.',
    "  A face card of the obstacle's colour: 2 more for you, or 2 less for your rival if you lay it against their obstacle.",
    '  Any card of the other colour: nothing.',
    'Whoever passes by more is faster, and moves up one. If they were ahead already, the other moves up too. With equal margins nobody moves.',
    'If neither passes, both are wounded. The second time, the game ends and nobody wins.',
    'If the pawns end level, the better gear wins: the best sum of one suit left in hand, with jack 11, queen 12 and king 13. With equal gear nobody wins.',
    refillHands
      ? 'House rule: before each new round, both draw back up to five cards.'
      : 'Nobody draws: your five cards must last the whole race.',
  ],
  board: (view) => [
    ...formatView(game, view).split('\n'),
    ...(view.outcome
      ? []
      : [
          `Your gear, which breaks a tie at the end: ${gear(explainEscape(view).gear)}`,
          view.rules.refillHands ? 'Hands are refilled each round.' : 'No cards are drawn.',
        ]),
  ],
  story: (events, view) => escapeStory(teller, events, view),
  action(view, action) {
    const { value, rating, passes, sabotage } = game.preview(view, action);
    const harm = action.against.length > 0 ? `; sabotage ${sabotage}` : '';
    return `${passes ? 'Passes' : 'Fails'} with ${value} against ${rating}${harm}`;
  },
};
