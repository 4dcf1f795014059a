import { aceOf, cardSuit, isAce } from '../../cards/card';
import { cardsOtherThan, shuffled } from '../../cards/deck';
import type { Random } from '../../cards/random';
import type { CommonView, SeenCards } from '../../core/rulebook';
import { destinationOf, isFreeDiscard, travellerOf } from './effects';
import {
  byPlayer,
  collapsing,
  type CrisisTable,
  emptyTable,
  locationOf,
  occupants,
  players,
  scientistOf,
} from './table';
import type {
  CrisisAction,
  CrisisJump,
  CrisisPlayer,
  CrisisPreview,
  CrisisTypes,
  CrisisView,
} from './types';

export function view(table: CrisisTable, common: CommonView<CrisisTypes>): CrisisView {
  const own = common.viewer === 'spectator' ? undefined : scientistOf(table, common.viewer);
  return Object.assign(common, {
    hand: own ? [...own.hand] : [],
    phase: phaseOf(table),
    turn: table.turn,
    mustJump: table.mustJump && !table.outcome,
    collapsed: [...table.collapsed],
    faceDown: own ? [...own.faceDown] : [],
    players: byPlayer((player) => {
      const { dimension, day, knockedOutBy, hand, faceUp, faceDown } = scientistOf(table, player);
      return {
        dimension,
        day,
        knockedOutBy,
        handSize: hand.length,
        faceUp: [...faceUp],
        faceDownCount: faceDown.length,
      };
    }),
  });
}

function phaseOf({ outcome, responder }: CrisisTable): CrisisView['phase'] {
  return outcome ? 'over' : responder ? 'quick-action' : 'turn';
}

export function sample(view: CrisisView, random: Random): CrisisTable {
  const seen = [...view.hand, ...view.faceDown, ...[...view.collapsed].map(aceOf)];
  for (const player of players) seen.push(...view.players[player].faceUp);
  const unseen = shuffled(cardsOtherThan(seen), random);
  const table = emptyTable(view.rules);
  for (const player of players) {
    const { dimension, day, knockedOutBy, handSize, faceUp, faceDownCount } = view.players[player];
    const scientist = scientistOf(table, player);
    const own = player === view.viewer;
    scientist.dimension = dimension;
    scientist.day = day;
    scientist.knockedOutBy = knockedOutBy;
    scientist.hand = own ? [...view.hand] : unseen.splice(0, handSize);
    scientist.faceUp = [...faceUp];
    scientist.faceDown = own ? [...view.faceDown] : unseen.splice(0, faceDownCount);
  }
  table.actionCount = view.actionCount;
  table.outcome = view.outcome;
  table.stack = unseen;
  table.turn = view.turn;
  table.responder = view.phase === 'quick-action' ? (view.activePlayers[0] as CrisisPlayer) : null;
  table.mustJump = view.mustJump;
  table.collapsed = [...view.collapsed];
  return table;
}

export function preview(table: CrisisTable, action: CrisisAction): CrisisPreview {
  let dimension = table.responder && collapsing(table);
  let move: CrisisJump | null = null;
  if (action.type === 'play' && isAce(action.card)) {
    dimension = cardSuit(action.card);
  } else if (action.type === 'play') {
    const player = travellerOf(action.card, action.player);
    move = { player, from: locationOf(scientistOf(table, player)), to: destinationOf(action.card) };
  }
  const moved = move?.player;
  return {
    move,
    // No card leads into a closed dimension, so whoever is moved has left it.
    collapse: dimension && {
      dimension,
      occupants: occupants(table, dimension).filter((player) => player !== moved),
    },
    mustJump: table.mustJump && action.player === table.turn && action.player !== moved,
    freeDiscard: action.type === 'discard' && isFreeDiscard(table, action.card),
  };
}

export function piles(table: CrisisTable): SeenCards[] {
  const everyone = [...players, 'spectator'];
  return [
    { cards: table.stack, seenBy: [] },
    { cards: table.collapsed.map(aceOf), seenBy: everyone },
    ...players.flatMap((player) => {
      const { hand, faceUp, faceDown } = table.players[player];
      return [
        { cards: hand.concat(faceDown), seenBy: [player] },
        { cards: faceUp, seenBy: everyone },
      ];
    }),
  ];
}
