import {
  advanceMatch,
  crisisIn4D as crisis,
  forfeitMatch,
  loadMatch,
  parseCard,
  saveMatch,
  spaceStationEscape as escape,
} from 'standard-deck-rules';
import { defineGame } from 'standard-deck-rules/define';
import { parseMove } from 'standard-deck-rules/text';
import { expect, test } from 'vitest';
import { frenchRefusal } from '../../../src/workbench/terminal/french-refusals';
import { collapse, commit, crisisAfter, discard, escapeAfter, pass, play } from './harness';

/** The refusal that some work returns or throws, as JSON with no `message` at any depth. */
function bare(work) {
  let refusal;
  try {
    refusal = work();
  } catch (error) {
    refusal = error;
  }
  const { code, details } = refusal;
  return JSON.parse(JSON.stringify({ code, details }), (key, value) =>
    key === 'message' ? undefined : value,
  );
}

const inCrisis = (before, action) => () => crisis.whyIllegal(crisisAfter(...before).state, action);
const inEscape = (before, action) => () => escape.whyIllegal(escapeAfter(...before).state, action);
const typed = (text) => () => parseMove(crisis, crisis.view(crisisAfter().state, 'jack'), text);
const ace = collapse.slice(0, 1);
const later = [...collapse, discard('king', '2D')];
const resigned = forfeitMatch(escape, escapeAfter(), 'agent', 'resigned');

// prettier-ignore
test.each([
  ['not-your-turn', inCrisis([], pass('queen')), "La dame doit attendre : c'est au valet de jouer."],
  ['not-your-turn', inCrisis([discard('jack', '7S')], pass('king')), "Le roi doit attendre : c'est à la dame de jouer."],
  ['cannot-pass', inCrisis([], pass('jack')), 'Le valet ne peut pas passer son tour : il faut jouer ou défausser une carte.'],
  ['cannot-pass', inCrisis(collapse, pass('king')), 'Le roi ne peut pas passer son tour : il faut jouer ou défausser une carte.'],
  ['card-not-in-hand', inCrisis([], play('jack', 'AH')), "Le valet n'a pas l'as de cœur en main."],
  ['card-not-in-hand', inEscape([], commit('agent', 1, ['QC'])), "L'agent n'a pas la dame de trèfle en main."],
  ['not-a-quick-action', inCrisis(ace, play('jack', '7S')), 'Le valet ne peut pas jouer le 7 de pique en action rapide : il faut jouer une figure ou passer.'],
  ['not-a-quick-action', inCrisis(ace, discard('jack', 'JH')), 'Le valet ne peut pas défausser le valet de cœur en action rapide : il faut jouer une figure ou passer.'],
  ['dimension-collapsed', inCrisis(later, play('jack', '7S')), "Le valet ne peut pas jouer le 7 de pique : la dimension pique s'est effondrée."],
  ['target-knocked-out', inCrisis(later, play('jack', 'QD')), 'Le valet ne peut pas jouer la dame de carreau : la dame est éliminée.'],
  ['wrong-round', inEscape([], commit('agent', 3)), 'Ce coup vaut pour la manche 3, mais nous en sommes à la manche 1.'],
  ['already-committed', inEscape([commit('scientist', 1)], commit('scientist', 1)), 'Le savant a déjà fait son choix pour cette manche.'],
  ['too-many-cards', inEscape([], commit('agent', 1, ['9H', '5D', '4S', '8H'])), "L'agent peut poser 3 cartes au plus, et non 4."],
  ['too-many-cards', inEscape([], commit('agent', 1, ['9H', '5D', '4S', '8H'], ['KS'])), "L'agent peut poser 3 cartes au plus, et non 5."],
  ['duplicate-card', inEscape([], commit('agent', 1, ['KS'], ['KS'])), 'On ne peut pas poser deux fois le roi de pique.'],
  ['not-a-face-card', inEscape([], commit('agent', 1, [], ['5D'])), "Le 5 de carreau ne peut pas saboter l'adversaire : il faut un valet, une dame ou un roi."],
  ['wrong-player', typed('queen:pass'), 'Ce coup est celui de la dame, et le valet ne peut pas le jouer.'],
  ['wrong-player', () => escape.parseAction(commit('scientist', 1), 'agent'), "Ce coup est celui du savant, et l'agent ne peut pas le jouer."],
  ['wrong-player', () => escape.whyIllegal(escape.view(escapeAfter().state, 'spectator'), commit('agent', 1)), "Ce coup est celui de l'agent, et le spectateur ne peut pas le jouer."],
  ['game-over', () => advanceMatch(escape, resigned, commit('scientist', 1)), 'La partie est terminée.'],
  ['invalid-card', () => parseCard('1X'), 'Le champ « card » doit être une carte, et non « 1X ».'],
])('%s, case %#', (code, work, sentence) => {
  const refusal = bare(work);
  expect([refusal.code, frenchRefusal(refusal)]).toEqual([code, sentence]);
});

// Neither built-in game can be misread, nor takes a set of cards, so a defined one stands in.
const calls = defineGame({
  id: 'calls',
  players: ['caller'],
  actions: { call: { word: ['Low', 'LOW'] }, lay: { cards: 'cards' } },
  endings: ['done'],
  deal() {},
  activePlayers: () => ['caller'],
  moves: () => ['Low', 'LOW'].map((word) => ({ type: 'call', word })),
  apply() {},
});
const unreadable = {
  get player() {
    throw new Error('no');
  },
};

// prettier-ignore
test.each([
  ['not-a-move', typed('bonjour'), "« bonjour » n'est pas un coup ; tapez par exemple « play QD »."],
  ['too-long', typed('x'.repeat(1001)), 'Ce texte est trop long : 1001 caractères, pour 1000 au plus.'],
  ['ambiguous', () => parseMove(calls, calls.view(calls.setup(), 'caller'), 'call low'), '« call low » peut désigner plusieurs coups ; tapez « "call" "Low" » ou « "call" "LOW" ».'],
  ['repeated-card', () => calls.parseAction({ type: 'lay', player: 'caller', cards: ['AS', 'AS'] }, 'caller'), "Le champ « cards » contient deux fois l'as de pique."],
  ['unreadable', inCrisis([], unreadable), 'Ces données sont illisibles.'],
  ['wrong-value', inCrisis([], 7), 'Le champ « action » doit être un objet, et non 7.'],
  ['wrong-value', inCrisis([], [1]), 'Le champ « action » doit être un objet, et non une liste de 1 élément.'],
  ['wrong-value', inCrisis([], { type: 'fly', player: 'jack' }), 'Le champ « type » doit être « play », « discard » ou « pass », et non « fly ».'],
  ['wrong-value', inCrisis([], play('jack')), 'Le champ « card » doit être une carte, et non une valeur vide.'],
  ['wrong-value', inEscape([], commit('agent', 1.5)), 'Le champ « round » doit être un nombre entier, et non 1.5.'],
  ['wrong-value', inEscape([], commit('agent', 1, {})), 'Le champ « own » doit être une liste de cartes, et non un objet.'],
  ['wrong-value', inEscape([], commit('agent', 1, ['9H', 'ZZ'])), "L'élément 2 du champ « own » doit être une carte, et non « ZZ »."],
])('malformed-action, %s, case %#', (problem, work, sentence) => {
  const refusal = bare(work);
  expect([refusal.code, refusal.details.problem]).toEqual(['malformed-action', problem]);
  expect(frenchRefusal(refusal)).toBe(sentence);
});

const save = JSON.parse(saveMatch(crisis, crisisAfter()));
const loaded = (text) => () => loadMatch(crisis, text);
const edited = (changes) => loaded(JSON.stringify({ ...save, ...changes }));
const faceFirst = {
  ...save,
  game: escape.id,
  deck: ['KD', ...save.deck.filter((card) => card !== 'KD')],
};

// prettier-ignore
test.each([
  ['empty', loaded(''), 'La sauvegarde est vide.'],
  ['parsed-already', loaded(save), 'La sauvegarde doit être du texte, et non un objet déjà décodé.'],
  ['not-json', loaded('{\n"a": 1'), "Le texte s'arrête trop tôt, à la ligne 2, colonne 7."],
  ['not-json', loaded('salut'), "Le texte n'est pas du JSON : « salut » est inattendu à la ligne 1, colonne 1."],
  ['too-deep', loaded('['.repeat(40)), "La ligne 1 dépasse 32 niveaux d'imbrication."],
  ['repeated-key', loaded('{"deck": 1,\n"deck": 2}'), 'La clé « deck » est répétée à la ligne 2.'],
  ['newer-version', edited({ version: 9 }), 'La version 9 du format est trop récente pour ce programme.'],
  ['missing', edited({ rules: undefined, rulez: {} }), 'Il manque le champ « rules » ; « rulez » est peut-être une faute de frappe.'],
  ['unknown-name', edited({ rules: { fast: true } }), 'Le champ « rules » ne connaît pas le nom « fast » ; il accepte « order », « daysPass », « quickActionDraw » ou « freeDiscards ».'],
  ['wrong-cards', edited({ deck: save.deck.map((card) => (card === 'AS' ? 'QD' : card)) }), "Le paquet doit compter 52 cartes différentes, mais il contient deux fois la dame de carreau et il y manque l'as de pique."],
  ['face-obstacle', () => loadMatch(escape, JSON.stringify(faceFirst)), "Le roi de carreau est une figure, et ne peut pas servir d'obstacle."],
  ['bad-action', edited({ actions: [play('jack', '2C')] }), "Le coup n° 1 est refusé : le valet n'a pas le 2 de trèfle en main."],
  ['bad-forfeit', edited({ version: 2, forfeits: [{ player: 'king', cause: 'resigned', actionCount: 5 }] }), "L'abandon n° 1 est impossible à ce moment de la partie."],
])('invalid-save, %s, case %#', (problem, work, sentence) => {
  const refusal = bare(work);
  expect([refusal.details.problem, frenchRefusal(refusal)]).toEqual([problem, sentence]);
});

test('a code with no words of its own, or with no details, still gets French', () => {
  expect(frenchRefusal({ code: 'invalid-state', details: {} })).toBe('Ce coup est interdit.');
  expect(frenchRefusal({ code: 'cannot-pass' })).toBe('Ce coup est interdit.');
});
