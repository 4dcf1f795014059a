/**
 * The name of a law. Each keeps its meaning in every release, and new ones may be added.
 *
 * @category Testing
 */
export type LawId =
  | 'rules-do-not-throw'
  | 'table-is-not-misused'
  | 'game-ends'
  | 'someone-can-move'
  | 'cards-are-conserved'
  | 'results-are-json'
  | 'arguments-are-untouched'
  | 'asking-changes-nothing'
  | 'rules-are-pure'
  | 'real-play-is-possible'
  | 'hidden-cards-decide-nothing'
  | 'legal-means-listed'
  | 'no-unseen-card-is-named'
  | 'waiting-actions-are-secret'
  | 'advice-ignores-hidden-cards'
  | 'views-agree-with-the-game'
  | 'sample-gives-the-view-back'
  | 'sample-varies'
  | 'states-survive-json'
  | 'saves-replay'
  | 'play-survives-a-forfeit'
  | 'memory-is-never-wrong'
  | 'memory-holds-only-what-was-shown'
  | 'sample-keeps-to-memory'
  | 'nothing-is-told';
