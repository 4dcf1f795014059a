import { type Card, isCard, isFaceCard } from '../cards/card';
import { findCard, formatCard } from '../cards/spelling';
import { ratingOf, worthOf } from '../games/space-station-escape/scoring';
import { mostCommitted, opponentOf, players } from '../games/space-station-escape/table';
import type {
  EscapeCommitment,
  EscapePlayer,
  EscapeRoundResult,
  EscapeTypes,
  EscapeView,
} from '../games/space-station-escape/types';
import { columns, countOf, type Line, nameCards } from './page';
import type { Notation, Style, Wording } from './style';
import { retold } from './voice/voice';
import { isOneOf, listsAt, type Word } from './words';

function writeCommitment(
  { own, against }: EscapeCommitment,
  spell: (card: Card) => string,
): string {
  const sabotage = against.length > 0 ? ['vs', ...against.map(spell)] : [];
  return [...own.map(spell), ...sabotage].join(' ') || 'none';
}

/** The cards that these words list, if that is all they do. */
function listIn(words: readonly Word[]): Card[] | undefined {
  return listsAt(words, 0, findCard).find(([, end]) => end === words.length)?.[0];
}

const notation: Notation<EscapeTypes> = {
  example: '9S 3C vs KH',
  write: (action) => writeCommitment(action, String),
  read(all, { round }) {
    const commit = (own?: Card[], against?: Card[]): ReturnType<Notation['read']> =>
      own && against ? [{ type: 'commit', round, own, against }] : [];
    if (all.length === 1 && isOneOf(all[0], 'pass')) return commit([], []);
    const words = all.slice(isOneOf(all[0], 'commit', 'play') ? 1 : 0);
    const split = words.findIndex((word) => isOneOf(word, 'vs', 'vs.', 'versus', 'against'));
    if (split < 0) return commit(listIn(words), []);
    return commit(split === 0 ? [] : listIn(words.slice(0, split)), listIn(words.slice(split + 1)));
  },
  readKey(text) {
    const [, player, round, ...sides] =
      /^(agent|scientist):(-?\d+):([\w,]*)\/([\w,]*)$/.exec(text) ?? [];
    const [own, against] = sides.map((side) => (side ? side.split(',') : []));
    return own?.every(isCard) && against?.every(isCard)
      ? { type: 'commit', player, round: Number(round), own, against }
      : undefined;
  },
};

function obstacleOf(view: EscapeView, player: EscapePlayer, round = view.round): Card {
  return view.players[player].obstacles[round - 1] as Card;
}

function pastRound(
  view: EscapeView,
  result: EscapeRoundResult,
  round: number,
  wording: Wording<EscapeTypes>,
): Line[] {
  const { voice } = wording;
  const rows = players.map((player) => {
    const attempt = result.players[player];
    return [
      `  ${wording.name(player)}`,
      `at ${formatCard(obstacleOf(view, player, round))}`,
      `${attempt.passed ? 'passed' : 'failed'} with ${attempt.value}`,
      writeCommitment(attempt, formatCard),
    ];
  });
  return [
    retold(
      voice,
      `Round ${round}: ${result.faster ? `the ${result.faster}` : 'nobody'} was faster`,
    ),
    ...columns(rows),
  ];
}

function choices(view: EscapeView, player: EscapePlayer, wording: Wording<EscapeTypes>): Line[] {
  const { hand, commitment, legalMoves } = view;
  const held = `Your hand: ${nameCards(hand)}`;
  if (commitment) return [held, `You committed: ${writeCommitment(commitment, formatCard)}`];
  const example =
    legalMoves.find(({ own, against }) => own.length > 0 && against.length > 0) ??
    legalMoves[legalMoves.length - 1];
  if (!example) return [held];
  if (hand.length === 0) return [held, `Your only move: ${wording.write(example)}`];
  const [mine, theirs] = [obstacleOf(view, player), obstacleOf(view, opponentOf(player))];
  const rows = [
    ['Your hand:', ...hand.map(formatCard)],
    ['  for you', ...hand.map((card) => String(worthOf(card, mine)))],
  ];
  if (hand.some(isFaceCard)) {
    const harm = hand.map((card) => (isFaceCard(card) ? String(-worthOf(card, theirs)) : ''));
    rows.push([`  vs ${wording.voice.nameOf(opponentOf(player))}`, ...harm]);
  }
  return [
    ...columns(rows),
    `You pass with ${ratingOf(mine) + 1} or more. Commit up to ${mostCommitted} cards, or none.`,
    'Face cards after "vs" go against your opponent.',
    `For example: ${wording.write(example)}`,
  ];
}

function board(view: EscapeView, wording: Wording<EscapeTypes>): Line[] {
  const { viewer, outcome } = view;
  const seats = players.map((player) => {
    const { position, handSize, committed } = view.players[player];
    const obstacle = obstacleOf(view, player);
    const facts = [position, formatCard(obstacle), ratingOf(obstacle), handSize].map(String);
    return [wording.heading(player), ...facts, committed ? 'committed' : ''];
  });
  const warning = outcome ? '' : ': if both fail again, nobody wins';
  return [
    '',
    ...columns([[`Round ${view.round} of 5`, 'Pawn', 'Obstacle', 'Rating', 'Hand'], ...seats]),
    '',
    view.wounded ? `Both are wounded${warning}.` : 'Nobody is wounded.',
    `Stack: ${countOf(view.stackSize, 'card')}`,
    `House rules: ${view.rules.refillHands ? 'refillHands' : 'none'}`,
    '',
    ...view.results.flatMap((result, index) => pastRound(view, result, index + 1, wording)),
    '',
    ...(viewer === 'spectator' ? [] : choices(view, viewer, wording)),
  ];
}

export const escapeStyle: Style<EscapeTypes> = { notation, board };
