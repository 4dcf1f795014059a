import {
  type CrisisAction,
  crisisIn4D as game,
  type CrisisPlayer,
  type CrisisRules,
  type CrisisSeat,
  type CrisisTypes,
  type CrisisView,
} from 'standard-deck-rules';
import { formatMove } from 'standard-deck-rules/text';
import { departure } from './french-forfeits';
import { crisisEvents, crisisOutcome, place } from './french-crisis-events';
import {
  agreeing,
  and,
  cardNotation,
  count,
  ofThe,
  seatName,
  suitNames,
  symbols,
  the,
  theCard,
  toThe,
} from './french-words';
import type { Voice } from './language';
import { capital, columns, indented } from '../common/text';

const houseRules: Readonly<Record<Exclude<keyof CrisisRules, 'order'>, [string, string]>> = {
  daysPass: [
    'jours qui passent',
    "après chaque tour de table, chacun avance d'un jour, jusqu'au jour 10",
  ],
  quickActionDraw: [
    'pioche en action rapide',
    'une carte jouée en action rapide est aussitôt remplacée',
  ],
  freeDiscards: [
    'défausses gratuites',
    "une carte d'une dimension effondrée se défausse face visible, est remplacée, et ne termine pas le tour",
  ],
};

const houseRulesOf = (rules: CrisisRules): [name: string, effect: string][] =>
  Object.entries(houseRules)
    .filter(([rule]) => rules[rule as keyof CrisisRules])
    .map(([, words]) => words);

function action(view: CrisisView, action: CrisisAction): string {
  if (action.type === 'pass') return 'Passer';
  const { move, collapse, freeDiscard } = game.preview(view, action);
  if (action.type === 'discard') {
    return `Défausser ${theCard(action.card)}${freeDiscard ? ' gratuitement' : ''}`;
  }
  if (move) {
    return `${move.player === action.player ? 'Sauter' : `Envoyer ${the(move.player)}`} ${place(move.to)}`;
  }
  return collapse
    ? `Faire s'effondrer la dimension ${suitNames[collapse.dimension]}`
    : `Jouer ${theCard(action.card)}`;
}

function whereabouts(player: CrisisPlayer, { knockedOutBy, dimension, day }: CrisisSeat): string {
  if (!knockedOutBy) return `${suitNames[dimension]}, jour ${day}`;
  return `${agreeing('éliminé', player)} (${knockedOutBy === 'collapse' ? 'effondrement' : 'jour 10'})`;
}

function status({
  outcome,
  activePlayers,
  phase,
  turn,
  mustJump,
  collapsed,
  forfeits = [],
}: CrisisView): string[] {
  if (outcome) return [`Partie terminée. ${crisisOutcome(outcome)}`];
  const falling = and(collapsed.slice(-1).map((suit) => suitNames[suit]));
  return [
    ...forfeits.map((forfeit) => `${departure(forfeit)}.`),
    `C'est ${and(activePlayers.map(toThe))} de jouer.`,
    phase === 'quick-action' &&
      `Actions rapides, pendant le tour ${ofThe(turn)} : jouez une figure ou passez. Quiconque reste dans la dimension ${falling} sera éliminé.`,
    mustJump && `${capital(the(turn))} a commencé au jour 10, et doit sauter avant la fin du tour.`,
  ].filter((line) => line !== false);
}

function board(view: CrisisView): string[] {
  const { viewer, rules, players, faceDown, legalMoves } = view;
  const seats = rules.order.map((player) => [player, players[player]] as const);
  const moves = legalMoves.map((move) => [formatMove(game, move), action(view, move)]);
  return [
    `${game.name} : vous êtes ${the(viewer)}`,
    ...status(view),
    '',
    ...columns([
      ['Ordre de jeu', 'Position', 'Main', 'Face cachée'],
      ...seats.map(([player, seat]) => [
        seatName(player) + (player === viewer ? ' (vous)' : ''),
        whereabouts(player, seat),
        String(seat.handSize),
        String(seat.faceDownCount),
      ]),
    ]),
    '',
    `Dimensions effondrées : ${and(view.collapsed.map((suit) => suitNames[suit])) || 'aucune'}`,
    `Pioche : ${count(view.stackSize, 'carte')}`,
    ...seats
      .filter(([, { faceUp }]) => faceUp.length > 0)
      .map(([player, { faceUp }]) => `Pile ${ofThe(player)} : ${symbols(faceUp)}`),
    `Règles maison : ${and(houseRulesOf(rules).map(([name]) => name)) || 'aucune'}`,
    '',
    `Votre main : ${symbols(view.hand)}`,
    ...(faceDown.length > 0 ? [`Vos cartes face cachée : ${symbols(faceDown)}`] : []),
    ...(moves.length > 0 ? ['Vos coups :', ...columns(moves).map(indented)] : []),
  ];
}

export const frenchCrisis: Voice<CrisisTypes> = {
  goal: () =>
    'But : être le dernier savant en vie, ou être en vie quand trois dimensions se sont effondrées.',
  notation: [
    'Tapez « play 7H » (ou « 7H ») pour jouer le 7 de cœur, « discard QS » pour défausser la dame de pique, et « pass » pour passer.',
    cardNotation,
  ],
  rules: (rules) => [
    'Chaque savant se trouve dans une dimension (pique, cœur, carreau ou trèfle), à un jour de 1 à 10. À votre tour, jouez une carte ou défaussez-en une face cachée, puis piochez.',
    '  Du 2 au 10 : vous sautez à ce jour de cette dimension.',
    "  Valet, dame ou roi : ce personnage, s'il est en vie, va au jour 1 de cette dimension.",
    "  As : cette dimension s'effondre, et ses cartes ne peuvent plus être jouées.",
    "Après un as, chacun a droit à une action rapide, à commencer par qui l'a joué : jouer une figure, ou passer. Quiconque reste ensuite dans la dimension effondrée est éliminé.",
    "Si votre tour commence au jour 10, il faut vous déplacer avant sa fin, sous peine d'élimination.",
    'Personne ne gagne si tous sont éliminés, ou si les cartes sont épuisées.',
    ...houseRulesOf(rules).map(([, effect]) => `Règle maison : ${effect}.`),
  ],
  seat: seatName,
  player: the,
  board,
  story: crisisEvents,
  action,
};
