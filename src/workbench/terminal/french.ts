import { crisisIn4D, type Game, type MatchResult, spaceStationEscape } from 'standard-deck-rules';
import { commandLine } from '../command/invocation';
import { points } from '../common/words';
import { frenchCrisis } from './french-crisis';
import { frenchEscape } from './french-escape';
import { deed, departure } from './french-forfeits';
import { frenchRefusal } from './french-refusals';
import { and, or, quoted, seatName, the } from './french-words';
import { ruleExamples } from '../common/house-rules';
import type { Language, Voice } from './language';
import type { FileCause, Problem } from '../common/problem';
import { capital, columns, excerpt, indented } from '../common/text';

const voices = new Map<Game, Voice>([
  [crisisIn4D, frenchCrisis],
  [spaceStationEscape, frenchEscape],
]);

const levels = { easy: 'facile', normal: 'normal', hard: 'difficile' };
const caveat =
  'Ce sont des estimations, tirées de parties simulées sans voir les cartes cachées. Avec plus de parties, un chiffre resterait dans sa fourchette 19 fois sur 20.';
const percent = (share: number): number => Math.round(100 * share);
const cited = (typed: string): string => quoted(excerpt(typed));
const seeHelp = (): string[] => [
  'Pour voir les options :',
  `    ${commandLine('play')} --lang fr --help`,
];
const didYouMean = (near?: string): string => (near ? ` Vouliez-vous dire ${near} ?` : '');

const causes: Readonly<Record<FileCause, string>> = {
  missing: "ce fichier ou ce dossier n'existe pas",
  'not-a-file': "ce n'est pas un fichier",
  forbidden: "vous n'en avez pas le droit",
  full: 'le disque est plein, ou le fichier dépasse la taille permise',
  other: 'le système a refusé',
};

function problem(problem: Problem): string[] {
  switch (problem.kind) {
    case 'unknown-option':
      return [
        `L'option ${excerpt(problem.option)} n'existe pas.${didYouMean(problem.near)}`,
        ...seeHelp(),
      ];
    case 'needs-value':
      return [`Il manque une valeur après ${problem.option}.`, ...seeHelp()];
    case 'takes-no-value':
      return [`L'option ${problem.option} ne prend pas de valeur.`, ...seeHelp()];
    case 'extra-argument':
      return [`${cited(problem.typed)} est de trop : ne nommez qu'un seul jeu.`, ...seeHelp()];
    case 'not-with-resume':
      return [`Une sauvegarde fixe déjà le jeu et ses règles : retirez ${problem.option}.`];
    case 'bots-twice':
      return ['Choisissez --opponents ou --bots, pas les deux.'];
    case 'bad-count':
      return [`L'option --players attend un nombre entier, et non ${cited(problem.typed)}.`];
    case 'bad-choice': {
      const { option, typed, choices } = problem;
      const advice = choices.length > 0 ? `Choisissez ${or(choices)}` : "Ce jeu n'en a pas";
      return [
        `L'option ${option} n'accepte pas ${cited(typed)}. ${advice}.${didYouMean(problem.near)}`,
      ];
    }
    case 'bad-rule-value': {
      const { game, typed, limits, example } = problem;
      const takes = limits
        ? ` Il faut un nombre${limits.isWhole ? ' entier' : ''}${limits.least === 0 ? ' positif ou nul' : ''}.`
        : '';
      return [
        `${game.name} ne peut pas se jouer avec ${cited(typed)}.${takes} Écrivez par exemple : --rule ${example}`,
      ];
    }
    case 'cannot-read':
      return [`Impossible d'ouvrir ${problem.path} : ${causes[problem.cause]}.`];
    case 'cannot-write':
      return [`Impossible d'écrire ${problem.path} : ${causes[problem.cause]}.`];
    case 'bad-save':
      return [
        `${problem.path} n'est pas une sauvegarde, ou bien elle est abîmée ou trop récente.`,
        frenchRefusal(problem.refusal),
      ];
    case 'not-this-game':
      return [`${problem.path} n'est pas une sauvegarde de ${problem.game.name}.`];
    case 'other-game':
      return [
        `${problem.path} n'est la sauvegarde d'aucun des jeux proposés ici.`,
        'Pour un jeu à vous, donnez aussi son fichier : jeu.ts --resume partie.json',
      ];
    case 'broken-game':
      return ['La partie ne peut pas continuer avec ces règles.'];
  }
}

function result({ winners, forfeits }: MatchResult, seat: string): string[] {
  const left = forfeits.map((each) =>
    each.player === seat ? `Vous avez ${deed(each.cause)}.` : `${departure(each)}.`,
  );
  const others = and(winners.filter((player) => player !== seat).map(the));
  if (winners.includes(seat)) {
    return [...left, others ? `Vous gagnez, avec ${others} !` : 'Vous gagnez !'];
  }
  return [...left, others ? `Vous perdez contre ${others}.` : 'Personne ne gagne.'];
}

/** French, from codes, details and the fields of events and views alone. */
export const french: Language = {
  code: 'fr',
  voiceOf: (game) => voices.get(game),
  refusal: frenchRefusal,
  problem,
  result,

  commands: {
    help: { word: 'aide', does: 'le but, la façon de taper un coup, et cette liste' },
    rules: { word: 'règles', does: 'les règles, en bref' },
    moves: { word: 'coups', does: 'tous les coups possibles' },
    table: { word: 'table', does: 'revoir la table' },
    hint: { word: 'conseil', does: 'les meilleurs coups, avec leurs chances' },
    undo: { word: 'annuler', does: 'reprendre votre dernier coup' },
    resign: { word: 'abandonner', does: 'abandonner cette partie' },
    save: { word: 'sauver', does: 'enregistrer la partie, par exemple : sauver partie.json' },
    again: { word: 'rejouer', does: 'redistribuer, avec les mêmes réglages' },
    quit: { word: 'quitter', does: 'quitter le programme' },
  },
  levels,
  yesOrNo: { prompt: 'Oui ou non ? ', yes: ['o', 'oui'], no: ['non'] },

  usage: (games) => [
    "Jouez aux cartes contre l'ordinateur.",
    '',
    `    ${commandLine('play')} --lang fr [jeu] [options]`,
    `    ${commandLine('play')} --lang fr escape --opponents difficile --rule refillHands`,
    '',
    ...columns([
      ['--game NOM', 'un fichier, un jeu ci-dessous, ou un mot de son nom'],
      ['--seat NOM', 'votre rôle ; par défaut, le premier'],
      ['--opponents NIVEAU', 'facile, normal ou difficile'],
      ['--bots BOTS', 'un niveau, ou un modèle'],
      ['--players N', 'le nombre de joueurs, si le jeu laisse le choix'],
      ['--export NOM', 'quel jeu, si le fichier en exporte plusieurs'],
      ['--rule NOM[=VALEUR]', 'une règle maison ; à répéter au besoin'],
      ['--seed TEXTE', 'la même donne et les mêmes adversaires à chaque fois'],
      ['--resume FICHIER', 'reprendre une partie enregistrée'],
      ['--lang CODE', "fr, ou en pour l'anglais"],
      ['--help', 'cette page'],
    ]).map(indented),
    '',
    ...games.flatMap((game) => [
      voices.has(game) ? game.id : `${game.id} (en anglais)`,
      `  rôles : ${game.players.map(voices.has(game) ? seatName : String).join(', ')}`,
      `  règles maison : ${ruleExamples(game).join(' ') || 'aucune'}`,
    ]),
  ],
  whichGame: 'À quel jeu voulez-vous jouer ?',
  whichSeat: 'La sauvegarde ne dit pas qui vous êtes. Quel est votre rôle ?',
  chooseFrom: (count) => `Tapez un numéro de 1 à ${count}, un nom, ou « quitter ».`,
  inEnglish: 'en anglais',
  onlyEnglish: "Ce jeu n'est proposé qu'en anglais.",
  welcome: (game, player, level) =>
    `${game.name}. Vous êtes ${player}${level ? `, contre l'ordinateur au niveau ${levels[level]}` : ''}.`,
  modelPlays: (path) => `L'ordinateur joue selon le modèle ${path}.`,
  helpIsNear: 'Tapez « coups » pour voir vos choix, « règles » pour les règles, ou « aide ».',
  commandsTitle: "Commandes, que l'on peut aussi faire précéder d'une barre oblique :",
  unknownCommand: (typed) => `La commande ${quoted(typed)} n'existe pas. Tapez « aide ».`,

  prompt: 'À vous> ',
  thinking: (player) => `${capital(player)} réfléchit…`,
  fatalMark: '(coup fatal)',
  confirmFatal: (move) =>
    `Le coup ${quoted(move)} est fatal : vous ne pourrez plus gagner. Le jouer quand même ?`,
  tryAgain: "Le coup n'est pas joué. Choisissez-en un autre.",
  afterTheEnd: 'La partie est terminée. Tapez « rejouer » ou « quitter ».',

  winHint: {
    title: 'Calcul de vos chances de gagner…',
    worth: (value, [low, high]) => `${percent(value)} % (${percent(low)} à ${percent(high)})`,
    caveat,
  },
  scoreHint: {
    title: 'Calcul de votre avance en fin de donne sur la moyenne de vos adversaires…',
    worth: (value, [low, high]) => `${points(value)} (${points(low)} à ${points(high)})`,
    caveat,
  },
  tooFewGames: 'trop peu de parties',
  asGood: 'à peu près aussi bon',
  verdicts: {
    forced: "C'est votre seul coup.",
    lost: 'Rien ne peut plus vous sauver. Aucun coup ne gagne.',
    hopeless: "Tous les coups semblent perdus. Aucun n'a gagné de partie simulée.",
    level: 'Tous les coups se valent à peu près.',
    unexplained:
      'Le premier coup est celui du niveau difficile. Il joue mieux que les parties simulées, dont les chiffres sont donc omis.',
  },
  nothingToUndo: "Vous n'avez aucun coup à reprendre.",
  // In the games that have French, only a forfeit stands in the way.
  cannotUndo: () =>
    'Votre coup ne peut plus être annulé : un adversaire a quitté la partie depuis.',
  noUndoAfter: {
    resigned: 'Un abandon est définitif.',
    'timed-out': 'Vous avez dépassé le temps imparti, et cela ne peut pas être annulé.',
  },
  undone: (_, redeal) =>
    ({
      all: 'Votre coup est annulé, et les cartes cachées sont rebattues.',
      some: 'Votre coup est annulé, et une partie des cartes cachées est rebattue. Les coups déjà joués fixent les autres.',
      none: "Votre coup est annulé. Aucune autre donne n'a été trouvée : les cartes restent en place.",
    })[redeal],
  confirmResign: "Abandonner ? C'est définitif.",
  confirmUnsaved: "Cette partie n'est pas enregistrée. La quitter quand même ?",
  confirmOverwrite: (path) => `${path} existe déjà. Le remplacer ?`,
  saved: 'Partie enregistrée. Pour la reprendre :',
  notSaved: "Rien n'a été enregistré. Pour choisir un autre fichier : sauver partie.json",
  notRescued: "La partie n'a pas pu être enregistrée.",
  goodbye: 'Au revoir.',
};
