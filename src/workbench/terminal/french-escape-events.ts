import {
  type EscapeCommitment,
  type EscapeEvent,
  type EscapeOutcome,
  spaceStationEscape as game,
} from 'standard-deck-rules';
import { departure, forfeitOutcome, whoWins } from './french-forfeits';
import { and, the, theCard, theCards } from './french-words';
import { type EventGroup, grouped } from './event-groups';
import { capital } from '../common/text';

function laid({ own, against }: EscapeCommitment): string {
  const sabotage = against.length > 0 ? `${theCards(against)} en sabotage` : '';
  return [theCards(own), sabotage].filter(Boolean).join(', avec ');
}

export function escapeOutcome(outcome: EscapeOutcome): string {
  const win = whoWins(outcome.winners);
  switch (outcome.reason) {
    case 'lead':
      return `${win} en atteignant le premier la capsule de sauvetage`;
    case 'gear': {
      const totals = Object.values(outcome.gear);
      return `${win} grâce à son équipement, ${Math.max(...totals)} à ${Math.min(...totals)}`;
    }
    case 'dead-heat':
      return `Personne ne gagne : égalité parfaite, avec un équipement de ${outcome.gear.agent} chacun`;
    case 'wounded-twice':
      return 'Personne ne gagne : tous deux ont été blessés deux fois';
    case 'forfeit':
      return forfeitOutcome(outcome);
  }
}

function cardMove({
  event,
  cards,
}: EventGroup<Extract<EscapeEvent, { type: 'card-moved' }>>): string {
  const [who, what] = [capital(the(event.player)), theCards(cards)];
  switch (event.cause) {
    case 'own':
      return `${who} révèle ${what}`;
    case 'against':
      return `${who} sabote son adversaire avec ${what}`;
    case 'draw':
      return `${who} pioche ${what}`;
  }
}

function sentence({ event, cards }: EventGroup<EscapeEvent>): string {
  switch (event.type) {
    case 'committed': {
      const who = capital(the(event.player));
      if (!event.commitment) return `${who} fait son choix en secret`;
      const what = laid(event.commitment);
      return what ? `${who} pose ${what}` : `${who} ne pose aucune carte`;
    }
    case 'card-moved':
      return cardMove({ event, cards });
    case 'round-resolved': {
      const { faster, players } = event.result;
      const scores = game.players.map((player) => {
        const { passed, value } = players[player];
        return `${the(player)} ${passed ? 'réussit' : 'échoue'} avec ${value} contre ${event.ratings[player]}`;
      });
      const race = faster ? `${the(faster)} est le plus rapide` : "aucun n'est plus rapide";
      return `Manche ${event.round} : ${and(scores)} ; ${race}`;
    }
    case 'player-moved':
      return `${capital(the(event.player))} avance à la case ${event.to}`;
    case 'wounded':
      return `Tous deux sont ${event.again ? 'de nouveau ' : ''}blessés`;
    case 'round-begun': {
      const faced = game.players.map(
        (player) => `${the(player)} affronte ${theCard(event.obstacles[player])}`,
      );
      return `La manche ${event.round} commence : ${and(faced)}`;
    }
    case 'forfeited':
      return departure(event);
    case 'game-over':
      return escapeOutcome(event.outcome);
  }
}

export const escapeEvents = (events: readonly EscapeEvent[]): string[] =>
  grouped(events).map(sentence);
