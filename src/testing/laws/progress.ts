import { checkWholeDeck } from '../../cards/deck';
import { planOf } from '../../define/definition/plan';
import { displayOf } from '../../define/presentation';
import { wordsOf } from '../breach';
import { cardsOf } from '../subject';
import { difference, isSame, pick } from '../values';
import { candidates } from './candidates';
import { finding, firstOf, type Law, lawOfPiles } from './law';

export const cardsAreConserved = lawOfPiles(
  'cards-are-conserved',
  ({ state, played }, internals) => {
    const cards = cardsOf(internals, state);
    try {
      checkWholeDeck(cards, 'invalid-state', 'the piles', played.setup.deck);
      return undefined;
    } catch (error) {
      return { fault: wordsOf(error) };
    }
  },
);

export const someoneCanMove: Law = {
  id: 'someone-can-move',
  effort: 150,
  check({ game, state }) {
    const movers = game.players.filter((player) => game.legalMoves(state, player).length > 0);
    const active = game.activePlayers(state);
    const isOver = game.outcome(state) !== null;
    if (isOver !== (movers.length === 0)) {
      return {
        fault: isOver ? 'there are moves after the end' : 'nobody has a move, yet it is on',
      };
    }
    return finding(
      'the active players are not those who have a move',
      difference('activePlayers', [...active].sort(), movers.sort()),
    );
  },
};

export const viewsAgreeWithTheGame: Law = {
  id: 'views-agree-with-the-game',
  check({ game, state, viewers, index }) {
    const outcome = game.outcome(state);
    const winners = game.players.filter((player) => outcome?.winners.includes(player));
    if (outcome && !isSame(outcome.winners, winners)) {
      return { fault: 'the winners are not players, once each, in the order of players' };
    }
    const activePlayers = game.activePlayers(state);
    return firstOf(viewers, (viewer) => {
      const view = game.view(state, viewer);
      const legalMoves = viewer === 'spectator' ? [] : game.legalMoves(state, viewer);
      const common = {
        game: game.id,
        viewer,
        outcome,
        activePlayers,
        actionCount: index,
        legalMoves,
      };
      const change = difference('view', view, { ...view, ...common });
      return finding('a view differs from what the game says', change, { viewer });
    });
  },
};

/** Calls the wording and the facts, which nothing in play does. An error in any other call breaks this law too. */
export const rulesDoNotThrow: Law = {
  id: 'rules-do-not-throw',
  effort: 60,
  check(moment) {
    const { game, internals, state, action, viewers, random } = moment;
    if (internals && planOf(internals))
      displayOf(internals.game, internals.game.view(state, pick(viewers, random)));
    const outcome = game.outcome(state);
    const player = action?.player ?? pick(game.players, random);
    const view = game.view(state, player);
    const words: unknown[] = outcome ? [game.describeOutcome(outcome)] : [];
    for (const each of candidates(moment, player, 3)) {
      moment.tried = each;
      words.push(game.describeAction(view, each));
    }
    if (action) {
      moment.tried = action;
      const events = game.events(state, action, pick(viewers, random));
      words.push(...events.map((event) => game.describeEvent(event)));
    }
    return words.every((each) => typeof each === 'string')
      ? undefined
      : { fault: 'a description is not text', action };
  },
};
