import { isCard } from '../cards/card';
import { findCard, formatCard } from '../cards/spelling';
import type { CrisisSeat, CrisisTypes, CrisisView } from '../games/crisis-in-4d/types';
import { columns, countOf, type Line, listLine, nameCards } from './page';
import type { Notation, Style, Wording } from './style';
import { retold } from './voice/voice';
import { cardAt, isOneOf } from './words';

const notation: Notation<CrisisTypes> = {
  example: 'play 7H',
  write: (action) => (action.type === 'pass' ? 'pass' : `${action.type} ${action.card}`),
  read(words) {
    if (words.length === 1 && isOneOf(words[0], 'pass')) return [{ type: 'pass' }];
    const type = ['play', 'discard'].find((verb) => isOneOf(words[0], verb));
    const [card, end] = cardAt(words, type ? 1 : 0, findCard) ?? [];
    return end === words.length ? [{ type: type ?? 'play', card }] : [];
  },
  readKey(text) {
    const [, player, type = 'pass', card] =
      /^(jack|queen|king):(?:pass|(play|discard):(\w+))$/.exec(text) ?? [];
    if (!player) return undefined;
    if (type === 'pass') return { type, player };
    return isCard(card) ? { type, player, card } : undefined;
  },
};

function whereabouts({ knockedOutBy, dimension, day }: CrisisSeat): string {
  if (!knockedOutBy) return `${dimension}, day ${day}`;
  return knockedOutBy === 'collapse' ? 'out (collapse)' : 'out (day 10)';
}

function demands({ phase, turn, mustJump, collapsed }: CrisisView): string[] {
  const lines: string[] = [];
  if (phase === 'quick-action') {
    lines.push(
      `Quick actions, in the ${turn}'s turn: play a face card or pass. Whoever is left in ${collapsed.slice(-1).join()} is then out.`,
    );
  }
  if (mustJump) lines.push(`The ${turn} began on day 10, and must jump this turn or be out.`);
  return lines;
}

function choices(view: CrisisView, wording: Wording<CrisisTypes>): Line[] {
  if (view.legalMoves.length === 0) return [];
  const rows = view.legalMoves.map((move) => {
    const [typed, effect] = [wording.write(move), wording.describe(move)];
    const repeats = move.type === 'pass' ? 'Pass' : `Discard ${formatCard(move.card)}`;
    return [`  ${typed}`, effect === repeats ? '' : effect];
  });
  return ['Your moves:', ...columns(rows)];
}

function board(view: CrisisView, wording: Wording<CrisisTypes>): Line[] {
  const seats = view.rules.order.map((player) => [player, view.players[player]] as const);
  const own = [`Your hand: ${nameCards(view.hand)}`];
  if (view.faceDown.length > 0) own.push(`Your face-down cards: ${nameCards(view.faceDown)}`);
  return [
    ...demands(view).map((line) => retold(wording.voice, line)),
    '',
    ...columns([
      ['In turn order', 'Where', 'Hand', 'Face down'],
      ...seats.map(([player, seat]) => [
        wording.heading(player),
        whereabouts(seat),
        String(seat.handSize),
        String(seat.faceDownCount),
      ]),
    ]),
    '',
    listLine('Collapsed', view.collapsed),
    `Stack: ${countOf(view.stackSize, 'card')}`,
    ...seats
      .filter(([, { faceUp }]) => faceUp.length > 0)
      .map(([player, { faceUp }]) => `Face up, ${wording.name(player)}: ${nameCards(faceUp)}`),
    listLine(
      'House rules',
      Object.entries(view.rules).flatMap(([rule, value]) => (value === true ? rule : [])),
    ),
    '',
    ...(view.viewer === 'spectator' ? [] : own),
    ...choices(view, wording),
  ];
}

export const crisisStyle: Style<CrisisTypes> = { notation, board };
