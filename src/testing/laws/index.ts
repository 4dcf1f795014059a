import { forfeitsTellOneStory, playSurvivesAForfeit } from './forfeits';
import {
  adviceIgnoresHiddenCards,
  displayIgnoresHiddenCards,
  hiddenCardsDecideNothing,
  waitingActionsAreSecret,
} from './independence';
import type { Law } from './law';
import { legalMeansListed } from './legality';
import { memoryHoldsOnlyWhatWasShown, memoryIsNeverWrong, sampleKeepsToMemory } from './memory';
import { noUnseenCardIsNamed } from './naming';
import {
  cardsAreConserved,
  rulesDoNotThrow,
  someoneCanMove,
  viewsAgreeWithTheGame,
} from './progress';
import {
  argumentsAreUntouched,
  askingChangesNothing,
  rulesArePure,
  tableIsNotMisused,
} from './purity';
import { realPlayIsPossible, sampleGivesTheViewBack, sampleVaries } from './sampling';
import { sortingGivesNothingAway } from './sorting';
import { resultsAreJson, savesReplay, statesSurviveJson } from './storage';

/** The laws whose breach also breaks others, causes before their effects. */
export const diagnoses: readonly Law[] = [
  cardsAreConserved,
  resultsAreJson,
  askingChangesNothing,
  tableIsNotMisused,
  rulesArePure,
  realPlayIsPossible,
  memoryIsNeverWrong,
  noUnseenCardIsNamed,
  hiddenCardsDecideNothing,
];

/** Every law that is checked at a position. Play itself checks that the game ends, and `telling.ts` looks for leaks and tells. */
export const laws: readonly Law[] = [
  ...diagnoses,
  someoneCanMove,
  legalMeansListed,
  sortingGivesNothingAway,
  waitingActionsAreSecret,
  adviceIgnoresHiddenCards,
  displayIgnoresHiddenCards,
  viewsAgreeWithTheGame,
  memoryHoldsOnlyWhatWasShown,
  sampleKeepsToMemory,
  sampleGivesTheViewBack,
  sampleVaries,
  statesSurviveJson,
  argumentsAreUntouched,
  savesReplay,
  playSurvivesAForfeit,
  rulesDoNotThrow,
  forfeitsTellOneStory,
];
