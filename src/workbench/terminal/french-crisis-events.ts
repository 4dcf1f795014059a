import type { CrisisEvent, CrisisLocation, CrisisOutcome } from 'standard-deck-rules';
import { departure, forfeitOutcome, whoWins } from './french-forfeits';
import { agreeing, ofThe, suitNames, the, theCards } from './french-words';
import { type EventGroup, grouped } from './event-groups';
import { capital } from '../common/text';

export const place = ({ dimension, day }: CrisisLocation): string =>
  `au jour ${day} de la dimension ${suitNames[dimension]}`;

export function crisisOutcome(outcome: CrisisOutcome): string {
  const { winners } = outcome;
  const win = whoWins(winners);
  switch (outcome.reason) {
    case 'last-survivor':
      return `${win}, ${agreeing('seul', winners[0] ?? '')} à avoir survécu`;
    case 'dimensions-closed':
      return `${win} : trois dimensions se sont effondrées`;
    case 'no-survivors':
      return "Personne ne gagne : l'effondrement n'a laissé aucun survivant";
    case 'time-crash':
      return "Personne ne gagne : les cartes sont épuisées, et le temps s'écroule";
    case 'forfeit':
      return forfeitOutcome(outcome);
  }
}

function cardMove({
  event,
  cards,
}: EventGroup<Extract<CrisisEvent, { type: 'card-moved' }>>): string {
  const [who, what] = [capital(the(event.player)), theCards(cards)];
  switch (event.cause) {
    case 'play':
      return `${who} joue ${what}`;
    case 'discard':
      return `${who} défausse ${what} face ${event.to === 'face-up' ? 'visible' : 'cachée'}`;
    case 'draw':
      return `${who} pioche ${what}`;
    case 'knockout':
      return `${who} perd ${what}`;
  }
}

function sentence({ event, cards }: EventGroup<CrisisEvent>): string {
  switch (event.type) {
    case 'card-moved':
      return cardMove({ event, cards });
    case 'player-moved':
      return `${capital(the(event.player))} arrive ${place(event.to)}`;
    case 'collapse-begun':
      return `La dimension ${suitNames[event.dimension]} commence à s'effondrer`;
    case 'quick-action-begun':
      return `${capital(the(event.player))} a droit à une action rapide`;
    case 'passed':
      return `${capital(the(event.player))} passe`;
    case 'collapse-ended':
      return `La dimension ${suitNames[event.dimension]} a disparu`;
    case 'knocked-out': {
      const how = event.by === 'collapse' ? "par l'effondrement" : 'faute de saut au jour 10';
      return `${capital(the(event.player))} est ${agreeing('éliminé', event.player)} ${how}`;
    }
    case 'day-passed':
      return "Un jour s'écoule";
    case 'turn-begun':
      return `C'est le tour ${ofThe(event.player)}${event.mustJump ? ', au jour 10 : il faut sauter ou périr' : ''}`;
    case 'forfeited':
      return departure(event);
    case 'game-over':
      return crisisOutcome(event.outcome);
  }
}

export const crisisEvents = (events: readonly CrisisEvent[]): string[] =>
  grouped(events).map(sentence);
