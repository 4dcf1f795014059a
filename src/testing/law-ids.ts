/**
 * The name of a law. Each keeps its meaning in every release, and new ones may be added.
 * The laws marked † need to see the piles, so they are `skipped` for a `Game` written by hand.
 *
 * @category Testing
 */
export type LawId =
  /** None of the game's functions throws, its wording included. */
  | 'rules-do-not-throw'
  /**
   * The rules use no unknown pile, card or house rule, list no malformed move, and move no card
   * after the end.
   */
  | 'table-is-not-misused'
  /** Play ends within the longest game allowed. */
  | 'game-ends'
  /** Until the end, exactly the active players have moves. */
  | 'someone-can-move'
  /** † Every card is in exactly one pile, and no pile is changed by hand. */
  | 'cards-are-conserved'
  /** What the game gives out is plain JSON. */
  | 'results-are-json'
  /** No member of the game changes its arguments. */
  | 'arguments-are-untouched'
  /** † Only `deal` and `apply` change the table. */
  | 'asking-changes-nothing'
  /** No result rests on `Math.random`, `Date` or an outside variable. */
  | 'rules-are-pure'
  /** † `isPossible` holds wherever real play goes. */
  | 'real-play-is-possible'
  /**
   * A viewer's moves, refusals and view, and who is active or out, do not depend on hidden cards.
   */
  | 'hidden-cards-decide-nothing'
  /** An action is accepted exactly when it is listed, or an open move stands for it. */
  | 'legal-means-listed'
  /**
   * † Nothing that a viewer gets names a hidden card, not even `details` or `formatView`. A
   * remembered card or a guess is allowed.
   */
  | 'no-unseen-card-is-named'
  /**
   * † No event, announcement, `data`, total, outcome or turn depends on a card that is hidden from a
   * viewer, however it is encoded, unless `reveal` or `lacks` has declared it.
   */
  | 'no-unseen-card-leaks'
  /** † The rules do not go by the position of a hidden card that a `'cards'` field has sorted. */
  | 'sorting-gives-nothing-away'
  /** † A waiting action looks the same to the others, whatever it holds. */
  | 'waiting-actions-are-secret'
  /** † `rateMove`, `preview`, `describeAction` and the facts read no hidden card. */
  | 'advice-ignores-hidden-cards'
  /** A view's moves, active players, count of actions and outcome are the game's. */
  | 'views-agree-with-the-game'
  /** A state that is sampled from a view gives that view back. */
  | 'sample-gives-the-view-back'
  /** † A sample has hidden cards of its own, and `isPossible` is not too narrow to find one. */
  | 'sample-varies'
  /** A trip through JSON and `parseState` gives the same game. */
  | 'states-survive-json'
  /** Saving and loading gives the same game. */
  | 'saves-replay'
  /** An absent player's moves pass the turn on. */
  | 'play-survives-a-forfeit'
  /**
   * After a forfeit, the outcome, views, moves, log, save and `matchResult` agree, and nobody who
   * left wins. It is `skipped` for a `Game` written by hand, whose states cannot hold a forfeit.
   */
  | 'forfeits-tell-one-story'
  /** † Every memory allows the true position. */
  | 'memory-is-never-wrong'
  /** † Two games that look the same to a viewer leave the same memory. */
  | 'memory-holds-only-what-was-shown'
  /** † A sample agrees with its viewer's memory, and nobody in it remembers anything false. */
  | 'sample-keeps-to-memory'
  /** With `strict`, a defined game has no {@link Tell}. */
  | 'nothing-is-told';
