// Every sentence here comes from a code and its details. None reads the library's `message`.
import type { ErrorDetails, Fault, Refusal, SaveFault, TextFault } from 'standard-deck-rules';
import {
  agreeing,
  and,
  count,
  ofThe,
  or,
  quoted,
  suitNames,
  the,
  theCard,
  toThe,
} from './french-words';
import { capital, excerpt } from '../common/text';

type Coded = {
  [Code in keyof ErrorDetails]: { code: Code; details: ErrorDetails[Code] };
}[keyof ErrorDetails];

type WrongValue = Extract<Fault, { problem: 'wrong-value' | 'unknown-name' }>;

const forbidden = 'ce coup est interdit';

const expectations: Readonly<Record<WrongValue['expected'], string>> = {
  'one-of': 'une autre valeur',
  object: 'un objet',
  list: 'une liste',
  text: 'du texte',
  card: 'une carte',
  cards: 'une liste de cartes',
  number: 'un nombre',
  'whole-number': 'un nombre entier',
  other: 'une autre valeur',
};

function found({ found, foundType }: WrongValue): string {
  if (foundType === 'list') return `une liste de ${count(Number(found), 'élément')}`;
  if (found !== null) return typeof found === 'string' ? quoted(found) : String(found);
  if (foundType === 'undefined' || foundType === 'null') return 'une valeur vide';
  return foundType === 'object' ? 'un objet' : "une valeur d'un autre type";
}

function wrongValue(fault: WrongValue): string {
  const { problem, field, index, expected, allowed = [] } = fault;
  const choices = or(allowed.map((choice) => quoted(String(choice))));
  if (problem === 'unknown-name') {
    const advice = choices && ` ; il accepte ${choices}`;
    return `le champ ${quoted(field)} ne connaît pas le nom ${found(fault)}${advice}`;
  }
  const place = index === undefined ? 'le champ' : `l'élément ${index + 1} du champ`;
  const wanted = choices || expectations[expected];
  return `${place} ${quoted(field)} doit être ${wanted}, et non ${found(fault)}`;
}

function fault(fault: Fault | TextFault | SaveFault): string {
  switch (fault.problem) {
    case 'wrong-value':
    case 'unknown-name':
      return wrongValue(fault);
    case 'missing': {
      const hint = fault.unknown && ` ; ${quoted(fault.unknown)} est peut-être une faute de frappe`;
      return `il manque le champ ${quoted(fault.field)}${hint ?? ''}`;
    }
    case 'unreadable':
      return 'ces données sont illisibles';
    case 'repeated-card':
      return `le champ ${quoted(fault.field)} contient deux fois ${theCard(fault.card)}`;
    case 'too-long':
      return `ce texte est trop long : ${fault.length} caractères, pour ${fault.most} au plus`;
    case 'not-a-move': {
      const advice = fault.example && ` ; tapez par exemple ${quoted(fault.example)}`;
      return `${quoted(excerpt(fault.text))} n'est pas un coup${advice}`;
    }
    case 'ambiguous':
      return `${quoted(excerpt(fault.text))} peut désigner plusieurs coups ; tapez ${or(fault.meanings.map(quoted))}`;
    case 'empty':
      return 'la sauvegarde est vide';
    case 'parsed-already':
      return 'la sauvegarde doit être du texte, et non un objet déjà décodé';
    case 'impossible-deck':
      return 'ce jeu ne peut pas distribuer ce paquet';
    case 'not-json':
      return fault.found === null
        ? `le texte s'arrête trop tôt, à la ligne ${fault.line}, colonne ${fault.column}`
        : `le texte n'est pas du JSON : ${quoted(fault.found)} est inattendu à la ligne ${fault.line}, colonne ${fault.column}`;
    case 'too-deep':
      return `la ligne ${fault.line} dépasse ${fault.most} niveaux d'imbrication`;
    case 'repeated-key':
      return `la clé ${quoted(fault.key)} est répétée à la ligne ${fault.line}`;
    case 'newer-version':
      return `la version ${fault.version} du format est trop récente pour ce programme`;
    case 'wrong-cards': {
      const { doubled, stranger, missing } = fault;
      const faults = [
        doubled && `il contient deux fois ${theCard(doubled)}`,
        stranger && `${theCard(stranger)} n'en fait pas partie`,
        missing && `il y manque ${theCard(missing)}`,
      ].filter((each) => each !== null);
      return `le paquet doit compter ${fault.count} cartes différentes, mais ${and(faults)}`;
    }
    case 'face-obstacle':
      return `${theCard(fault.card)} est une figure, et ne peut pas servir d'obstacle`;
    case 'refused-setup':
      return 'le jeu refuse ce paquet ou ces règles';
    case 'bad-action':
      return `le coup n° ${fault.number} est refusé : ${clause(fault.refusal)}`;
    case 'bad-forfeit':
      return `l'abandon n° ${fault.number} est impossible à ce moment de la partie`;
    case 'other-result':
      return 'la partie ne mène plus au résultat enregistré';
  }
}

function clause(refusal: Omit<Refusal, 'message'>): string {
  if (!refusal.details) return forbidden;
  const { code, details } = refusal as Coded;
  switch (code) {
    case 'malformed-action':
    case 'invalid-card':
    case 'invalid-save':
      return fault(details);
    case 'wrong-player':
      return `ce coup est celui ${ofThe(details.player)}, et ${the(details.viewer)} ne peut pas le jouer`;
    case 'game-over':
      return 'la partie est terminée';
    case 'not-your-turn':
      return `${the(details.player)} doit attendre : c'est ${and(details.activePlayers.map(toThe))} de jouer`;
    case 'cannot-pass':
      return `${the(details.player)} ne peut pas passer son tour : il faut jouer ou défausser une carte`;
    case 'card-not-in-hand':
      return `${the(details.player)} n'a pas ${theCard(details.card)} en main`;
    case 'not-a-quick-action':
      return `${the(details.player)} ne peut pas ${details.type === 'play' ? 'jouer' : 'défausser'} ${theCard(details.card)} en action rapide : il faut jouer une figure ou passer`;
    case 'dimension-collapsed':
      return `${the(details.player)} ne peut pas jouer ${theCard(details.card)} : la dimension ${suitNames[details.dimension]} s'est effondrée`;
    case 'target-knocked-out':
      return `${the(details.player)} ne peut pas jouer ${theCard(details.card)} : ${the(details.target)} est ${agreeing('éliminé', details.target)}`;
    case 'wrong-round':
      return `ce coup vaut pour la manche ${details.round}, mais nous en sommes à la manche ${details.currentRound}`;
    case 'already-committed':
      return `${the(details.player)} a déjà fait son choix pour cette manche`;
    case 'too-many-cards':
      return `${the(details.player)} peut poser ${count(details.most, 'carte')} au plus, et non ${details.count}`;
    case 'duplicate-card':
      return `on ne peut pas poser deux fois ${theCard(details.card)}`;
    case 'not-a-face-card':
      return `${theCard(details.card)} ne peut pas saboter l'adversaire : il faut un valet, une dame ou un roi`;
    case 'illegal-move':
      return `${the(details.player)} ne peut pas jouer ce coup`;
    default:
      return forbidden;
  }
}

export const frenchRefusal = (refusal: Omit<Refusal, 'message'>): string =>
  `${capital(clause(refusal))}.`;
