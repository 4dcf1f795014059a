import {
  crisisIn4D as crisis,
  forfeitMatch,
  matchLog,
  matchResult,
  spaceStationEscape as escape,
} from 'standard-deck-rules';
import { heuristicBot, playMatch, randomBot } from 'standard-deck-rules/bots';
import { expect, test } from 'vitest';
import { french } from '../../../src/workbench/terminal/french';
import { crisisEvents } from '../../../src/workbench/terminal/french-crisis-events';
import { escapeEvents } from '../../../src/workbench/terminal/french-escape-events';
import { collapse, commit, crisisAfter, discard, escapeAfter, play, twoRounds } from './harness';

test('a collapse, as the jack sees it', () => {
  expect(matchLog(crisis, crisisAfter(...collapse), 'jack').flatMap(crisisEvents)).toEqual([
    "Le valet joue l'as de pique",
    "La dimension pique commence à s'effondrer",
    'Le valet a droit à une action rapide',
    'Le valet joue le valet de cœur',
    'Le valet arrive au jour 1 de la dimension cœur',
    'La dame a droit à une action rapide',
    'La dame passe',
    'Le roi a droit à une action rapide',
    'Le roi joue le roi de carreau',
    'Le roi arrive au jour 1 de la dimension carreau',
    'La dimension pique a disparu',
    "La dame est éliminée par l'effondrement",
    'La dame perd 4 cartes',
    'Le valet pioche le 9 de cœur',
    "C'est le tour du roi",
  ]);
});

test('day 10, as the queen sees it', () => {
  const match = crisisAfter(
    ...[discard('jack', '7S'), play('queen', '10C'), discard('king', '2D')],
    ...[discard('jack', 'QD'), discard('queen', '2C')],
  );
  expect(matchLog(crisis, match, 'queen').slice(3).flatMap(crisisEvents)).toEqual([
    'Le valet défausse une carte face cachée',
    'Le valet pioche une carte',
    "C'est le tour de la dame, au jour 10 : il faut sauter ou périr",
    'La dame défausse le 2 de trèfle face cachée',
    'La dame est éliminée faute de saut au jour 10',
    'La dame perd le 3 de trèfle, le 4 de trèfle et le 8 de cœur',
    "C'est le tour du roi",
  ]);
});

test('two rounds of Escape, as the agent sees them', () => {
  const log = matchLog(escape, escapeAfter(...twoRounds, commit('agent', 3)), 'agent');
  expect(log.flatMap(escapeEvents)).toEqual([
    "L'agent pose le 4 de pique, le 9 de cœur et le 5 de carreau",
    'Le savant fait son choix en secret',
    "L'agent révèle le 4 de pique, le 9 de cœur et le 5 de carreau",
    'Le savant révèle le 7 de pique',
    'Le savant sabote son adversaire avec la dame de cœur',
    "Manche 1 : l'agent réussit avec 11 contre 3 et le savant réussit avec 7 contre 2 ; l'agent est le plus rapide",
    "L'agent avance à la case 1",
    "La manche 2 commence : l'agent affronte le 2 de cœur et le savant affronte le 4 de trèfle",
    "L'agent pose le 8 de cœur, avec le roi de pique en sabotage",
    'Le savant fait son choix en secret',
    "L'agent révèle le 8 de cœur",
    "L'agent sabote son adversaire avec le roi de pique",
    'Le savant révèle le 6 de trèfle',
    "Manche 2 : l'agent réussit avec 8 contre 2 et le savant échoue avec 4 contre 4 ; l'agent est le plus rapide",
    "L'agent avance à la case 2",
    'Le savant avance à la case 1',
    "La manche 3 commence : l'agent affronte le 10 de pique et le savant affronte l'as de trèfle",
    "L'agent ne pose aucune carte",
  ]);
});

const over = (reason, winners, gear) => ({ type: 'game-over', outcome: { reason, winners, gear } });

// prettier-ignore
test.each([
  [crisisEvents, { type: 'day-passed' }, "Un jour s'écoule"],
  [crisisEvents, { type: 'knocked-out', player: 'king', by: 'collapse' }, "Le roi est éliminé par l'effondrement"],
  [crisisEvents, { type: 'card-moved', cause: 'discard', player: 'king', card: '3S', from: 'hand', to: 'face-up' }, 'Le roi défausse le 3 de pique face visible'],
  [crisisEvents, over('last-survivor', ['queen']), 'La dame gagne, seule à avoir survécu'],
  [crisisEvents, over('last-survivor', ['king']), 'Le roi gagne, seul à avoir survécu'],
  [crisisEvents, over('dimensions-closed', ['jack', 'queen']), 'Le valet et la dame gagnent : trois dimensions se sont effondrées'],
  [crisisEvents, over('no-survivors', []), "Personne ne gagne : l'effondrement n'a laissé aucun survivant"],
  [crisisEvents, over('time-crash', []), "Personne ne gagne : les cartes sont épuisées, et le temps s'écroule"],
  [escapeEvents, { type: 'wounded', again: false }, 'Tous deux sont blessés'],
  [escapeEvents, { type: 'wounded', again: true }, 'Tous deux sont de nouveau blessés'],
  [escapeEvents, { type: 'card-moved', cause: 'draw', player: 'scientist', card: null, from: 'stack', to: 'hand' }, 'Le savant pioche une carte'],
  [escapeEvents, over('lead', ['agent']), "L'agent gagne en atteignant le premier la capsule de sauvetage"],
  [escapeEvents, over('gear', ['scientist'], { agent: 4, scientist: 13 }), 'Le savant gagne grâce à son équipement, 13 à 4'],
  [escapeEvents, over('dead-heat', [], { agent: 7, scientist: 7 }), 'Personne ne gagne : égalité parfaite, avec un équipement de 7 chacun'],
  [escapeEvents, over('wounded-twice', []), 'Personne ne gagne : tous deux ont été blessés deux fois'],
])('event %#', (word, event, sentence) => {
  expect(word([event])).toEqual([sentence]);
});

/** An event's facts, less those that another sentence has given: where from, and which cards. */
const factsOf = (event) =>
  JSON.stringify(event, (key, value) =>
    key === 'from' || (event.type === 'round-resolved' && Array.isArray(value)) ? undefined : value,
  );

// prettier-ignore
test.each([
  [crisis.name, crisis, crisisEvents, { daysPass: true, freeDiscards: true }, [
    'card-moved', 'player-moved', 'collapse-begun', 'quick-action-begun', 'passed', 'collapse-ended',
    'knocked-out', 'day-passed', 'turn-begun', 'last-survivor', 'dimensions-closed', 'no-survivors', 'time-crash',
  ]],
  [escape.name, escape, escapeEvents, { refillHands: true }, [
    'committed', 'card-moved', 'round-resolved', 'player-moved', 'wounded', 'round-begun',
    'lead', 'gear', 'dead-heat', 'wounded-twice',
  ]],
])('%s: every event and ending is reached, and other facts get another sentence', (_name, game, word, rules, kinds) => {
  const reached = new Set();
  const meanings = new Map();
  for (let seed = 0; seed < 300; seed++) {
    const bots = seed % 2 ? randomBot(game) : heuristicBot(game);
    const match = playMatch(game, { bots, seed, rules: seed % 3 ? {} : rules });
    for (const event of matchLog(game, match, game.players[0]).flat()) {
      reached.add(event.outcome?.reason ?? event.type);
      const [sentence] = word([event]);
      meanings.set(sentence, new Set(meanings.get(sentence)).add(factsOf(event)));
    }
  }
  expect(reached).toEqual(new Set(kinds));
  expect([...meanings].filter(([sentence, facts]) => !sentence || facts.size > 1)).toEqual([]);
}, 60_000);

test('a result says who left, and how the person did', () => {
  const timedOut = forfeitMatch(crisis, crisisAfter(), 'queen', 'timed-out');
  const result = matchResult(crisis, forfeitMatch(crisis, timedOut, 'jack', 'resigned'));
  expect(french.result(result, 'jack')).toEqual([
    'La dame a dépassé le temps imparti.',
    'Vous avez abandonné.',
    'Vous perdez contre le roi.',
  ]);
  expect(french.result(result, 'king').slice(1)).toEqual([
    'Le valet a abandonné.',
    'Vous gagnez !',
  ]);
  const shared = { winners: ['jack', 'queen', 'king'], forfeits: [] };
  expect(french.result(shared, 'jack')).toEqual(['Vous gagnez, avec la dame et le roi !']);
  expect(french.result({ winners: [], forfeits: [] }, 'jack')).toEqual(['Personne ne gagne.']);
});
