import {
  type EscapeGear,
  type EscapePlayer,
  type EscapeRoundReport,
  type EscapeTally,
  type EscapeWorth,
  formatCard,
  spaceStationEscape as game,
} from 'standard-deck-rules';
import type { EscapeTeller } from './escape-story';
import { escapeEvents } from './french-escape-events';
import { symbols, the } from './french-words';
import { capital } from '../common/text';

/** "Couleur" means a suit to a French card player, so red and black are "teintes". */
export const shared = { suit: 'même couleur', color: 'même teinte', nothing: 'autre teinte' };

function contribution({ card, shares, worth }: EscapeWorth, verb: string): string {
  return `${formatCard(card)} ${verb} ${worth} (${shared[shares]})`;
}

function sum(
  player: EscapePlayer,
  { obstacle, own, sabotage, value, rating }: EscapeTally,
): string {
  const parts = [
    ...(own.length > 0 ? own.map((each) => contribution(each, 'ajoute')) : ['aucune carte']),
    ...sabotage.map((each) => `le sabotage par ${contribution(each, 'retire')}`),
  ];
  return `${capital(the(player))}, face à ${formatCard(obstacle)} : ${parts.join(', ')}. Total : ${value}, pour un seuil de ${rating}.`;
}

function verdict({ players, faster, wound }: EscapeRoundReport): string {
  const { agent, scientist } = players;
  if (wound === 'first') {
    return "Aucun n'a réussi, d'où une blessure pour chacun. Une seconde mettrait fin à la partie.";
  }
  if (wound === 'second') return "Aucun n'a réussi, pour la seconde fois.";
  if (!faster) return `Tous deux ont une marge de ${agent.margin} : aucun pion n'avance.`;
  if (!agent.passed || !scientist.passed) {
    return `Seul ${the(faster)} a réussi : il est donc le plus rapide.`;
  }
  return `L'agent a une marge de ${agent.margin} et le savant de ${scientist.margin} : ${the(faster)} est donc le plus rapide.`;
}

export function gear({ cards, total }: EscapeGear): string {
  return cards.length > 0 ? `${total} (${symbols(cards)})` : '0';
}

export const frenchTeller: EscapeTeller = {
  events: escapeEvents,
  round: (report) => [
    ...game.players.map((player) => sum(player, report.players[player])),
    verdict(report),
    ...report.steps
      .filter(({ cause }) => cause === 'kept-up')
      .map(
        ({ player }) =>
          `${capital(the(player))} était derrière et avance aussi : l'écart ne dépasse jamais une case.`,
      ),
  ],
  ending(outcome, explanation) {
    switch (outcome.reason) {
      case 'lead':
        return ['Son pion était en tête après la dernière manche.'];
      case 'wounded-twice':
      case 'forfeit':
        return [];
      case 'gear':
      case 'dead-heat':
        return [
          `Les pions finissent à égalité, et l'équipement doit les départager : c'est la meilleure somme d'une même couleur restée en main. Le vôtre vaut ${gear(explanation.gear)}.`,
        ];
    }
  },
};
