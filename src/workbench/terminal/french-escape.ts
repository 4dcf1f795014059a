import {
  type EscapeExplanation,
  type EscapePlayer,
  type EscapeRoundReport,
  type EscapeTypes,
  type EscapeView,
  explainEscape,
  formatCard,
  spaceStationEscape as game,
} from 'standard-deck-rules';
import { escapeStory } from './escape-story';
import { escapeOutcome } from './french-escape-events';
import { frenchTeller, gear, shared } from './french-escape-reasons';
import { cardNotation, count, seatName, symbols, the } from './french-words';
import type { Voice } from './language';
import { columns, indented } from '../common/text';

function pastRound({ round, faster, players }: EscapeRoundReport): string[] {
  const rows = game.players.map((player) => {
    const { obstacle, passed, value, own, sabotage } = players[player];
    return [
      seatName(player),
      `face à ${formatCard(obstacle)}`,
      `${passed ? 'réussit' : 'échoue'} avec ${value}`,
      symbols(own.map(({ card }) => card)),
      sabotage.length > 0 ? `saboté par ${symbols(sabotage.map(({ card }) => card))}` : '',
    ];
  });
  const race = faster ? `${the(faster)} a été le plus rapide` : "aucun n'a été plus rapide";
  return [`Manche ${round} : ${race}`, ...columns(rows).map(indented)];
}

function choices(view: EscapeView<EscapePlayer>, explanation: EscapeExplanation): string[] {
  const { hand, ratings, mostCards } = explanation;
  if (view.outcome) return [`Votre main : ${symbols(view.hand)}`];
  if (hand.length === 0) return ["Vous n'avez plus de cartes : tapez « none »."];
  const rows = hand.map(({ own, against }) => [
    `  ${formatCard(own.card)}`,
    own.card,
    `${own.worth} (${shared[own.shares]})`,
    against ? String(-against.worth) : '',
  ]);
  const title = ['Votre main', 'À taper', 'Pour vous'];
  return [
    ...columns([hand.some(({ against }) => against) ? [...title, 'En sabotage'] : title, ...rows]),
    `Il vous faut plus de ${ratings[view.viewer]}. Posez jusqu'à ${mostCards} cartes, ou tapez « none ».`,
    `Votre équipement, qui départage à la fin : ${gear(explanation.gear)}`,
  ];
}

function board(view: EscapeView<EscapePlayer>): string[] {
  const { viewer, outcome, rules } = view;
  const explanation = explainEscape(view);
  const seats = game.players.map((player) => {
    const { position, obstacles, handSize, committed } = view.players[player];
    const facts = [position, symbols(obstacles.slice(-1)), explanation.ratings[player], handSize];
    const name = seatName(player) + (player === viewer ? ' (vous)' : '');
    return [name, ...facts.map(String), committed ? 'a choisi' : ''];
  });
  const warning = outcome ? '' : " : s'ils échouent encore ensemble, personne ne gagne";
  const past = explanation.rounds.flatMap(pastRound);
  return [
    `${game.name} : vous êtes ${the(viewer)}`,
    ...(outcome ? [`Partie terminée. ${escapeOutcome(outcome)}`] : []),
    '',
    ...columns([
      [`Manche ${view.round} sur ${explanation.roundCount}`, 'Case', 'Obstacle', 'Seuil', 'Main'],
      ...seats,
    ]),
    '',
    view.wounded ? `Tous deux sont blessés${warning}.` : "Personne n'est blessé.",
    rules.refillHands
      ? `Règle maison : on complète sa main à chaque manche. Pioche : ${count(view.stackSize, 'carte')}`
      : 'On ne pioche jamais.',
    '',
    ...(past.length > 0 ? [...past, ''] : []),
    ...choices(view, explanation),
  ];
}

export const frenchEscape: Voice<EscapeTypes> = {
  goal: () =>
    'But : être en tête après cinq manches. À chacune, posez des cartes en secret pour franchir votre obstacle avec plus de marge que votre adversaire.',
  notation: [
    "Tapez jusqu'à trois cartes, comme « 9S 3C ». Pour saboter, mettez des figures après « vs » : « 9S vs KH ». Tapez « none » pour ne rien poser.",
    cardNotation,
  ],
  rules: ({ refillHands }) => [
    "À chaque manche, chacun pose en secret jusqu'à trois cartes. Vous réussissez si leur total dépasse le seuil de votre obstacle, c'est-à-dire sa valeur. L'as vaut 1.",
    "  De l'as au 10, de la même couleur que l'obstacle (pique sur pique) : sa valeur.",
    "  De l'as au 10, de la même teinte seulement (trèfle sur pique) : sa valeur moins 1.",
    "  Une figure de la teinte de l'obstacle : 2 de plus pour vous, ou 2 de moins pour l'adversaire si elle sabote le sien.",
    "  Toute carte de l'autre teinte (rouge sur noir, noire sur rouge) : rien.",
    "Celui qui réussit avec la plus grande marge est le plus rapide, et avance d'une case. S'il était déjà en tête, l'autre avance aussi. À marges égales, personne n'avance.",
    'Si aucun ne réussit, tous deux sont blessés. La seconde fois, la partie se termine sans vainqueur.',
    "Si les pions finissent à égalité, le meilleur équipement l'emporte : la meilleure somme d'une même couleur restée en main (valet 11, dame 12, roi 13). À équipement égal, personne ne gagne.",
    refillHands
      ? 'Règle maison : avant chaque nouvelle manche, chacun complète sa main à cinq cartes.'
      : 'On ne pioche jamais : vos cinq cartes doivent durer toute la course.',
  ],
  seat: seatName,
  player: the,
  board,
  story: (events, view) => escapeStory(frenchTeller, events, view),
  action(view, action) {
    const { value, rating, passes, sabotage } = game.preview(view, action);
    const harm = action.against.length > 0 ? ` ; sabotage ${sabotage}` : '';
    return `${passes ? 'Réussit' : 'Échoue'} avec ${value} contre ${rating}${harm}`;
  },
};
