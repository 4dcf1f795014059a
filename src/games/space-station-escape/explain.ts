import { type Card, cardColor, cardSuit, isFaceCard, suits } from '../../cards/card';
import { cardsOtherThan } from '../../cards/deck';
import { deepFreeze } from '../../core/freeze';
import { parseView } from '../../core/parse-view';
import { spaceStationEscape as game } from '.';
import { guarded, isRecord } from '../../input/untrusted';
import { apply } from './apply';
import type {
  EscapeExplanation,
  EscapeGear,
  EscapeRoundReport,
  EscapeTally,
  EscapeWorth,
} from './explanation';
import { gearOf, greater, leader, marginOf, ratingOf, worthOf } from './scoring';
import {
  byPlayer,
  cardsOf,
  emptyTable,
  mostCommitted,
  opponentOf,
  players,
  rounds,
  runnerOf,
} from './table';
import type { EscapeAction, EscapeEvent, EscapePlayer, EscapeView } from './types';

function worthAt(card: Card, obstacle: Card): EscapeWorth {
  const sharesLess = cardColor(card) === cardColor(obstacle) ? 'color' : 'nothing';
  const shares = cardSuit(card) === cardSuit(obstacle) ? 'suit' : sharesLess;
  return { card, shares, worth: worthOf(card, obstacle) };
}

function gearIn(hand: readonly Card[]): EscapeGear {
  const total = gearOf(hand);
  const ofSuit = suits.map((suit) => ({
    suit,
    cards: hand.filter((card) => cardSuit(card) === suit),
  }));
  const best = ofSuit.find(({ cards }) => cards.length > 0 && gearOf(cards) === total);
  return { suit: best?.suit ?? null, cards: best?.cards ?? [], total };
}

/** A variant's view as Escape's own. No explanation rests on who won, so any ending will do. */
function asOriginal(view: unknown): unknown {
  return guarded('invalid-state', 'view', () =>
    isRecord(view) && view.game !== game.id
      ? {
          ...view,
          game: game.id,
          outcome: view.outcome && { winners: [], reason: 'wounded-twice' },
        }
      : view,
  );
}

/** Plays the shown cards again, so that the rules themselves say what each round did. */
function reportRounds(view: EscapeView): EscapeRoundReport[] {
  const table = emptyTable({ refillHands: false });
  for (const player of players) runnerOf(table, player).obstacles = view.players[player].obstacles;

  return view.results.map(({ faster, players: attempts }, index) => {
    const round = index + 1;
    const events: EscapeEvent[] = [];
    table.witness = { viewer: 'spectator', events };
    for (const player of players) {
      runnerOf(table, player).hand = cardsOf(attempts[player]);
      apply(table, { type: 'commit', player, round, ...attempts[player] });
    }
    const tally = (player: EscapePlayer): EscapeTally => {
      const { own, value, passed } = attempts[player];
      const obstacle = view.players[player].obstacles[index] as Card;
      return {
        obstacle,
        rating: ratingOf(obstacle),
        own: own.map((card) => worthAt(card, obstacle)),
        sabotage: attempts[opponentOf(player)].against.map((card) => worthAt(card, obstacle)),
        value,
        margin: marginOf(value, obstacle),
        passed,
      };
    };
    const steps = events
      .filter((event) => event.type === 'player-moved')
      .map(({ player, from, to }) => {
        return { player, from, to, cause: player === faster ? 'faster' : 'kept-up' } as const;
      });
    const wounded = events.find((event) => event.type === 'wounded');
    const wound = wounded ? (wounded.again ? 'second' : 'first') : null;
    return { round, players: byPlayer(tally), faster, steps, wound, leader: leader(table) };
  });
}

/**
 * The reasons behind a view of Space Station Escape, for an interface that teaches: what each card
 * counts and counted, why each pawn moved, and the viewer's gear. It reads only the view.
 *
 * @param action - A commitment that the viewer is considering, to see the gear that it would leave.
 * @example
 * ```ts
 * import { explainEscape, formatCard, spaceStationEscape as game } from 'standard-deck-rules';
 *
 * const { hand } = explainEscape(game.view(game.setup(), 'agent'));
 * for (const { own } of hand) console.log(`${formatCard(own.card)} counts ${own.worth}`);
 * ```
 * @throws {@link RulesError} `invalid-state` for a bad view, or the refusal of an illegal action.
 * @category Space Station Escape
 */
export function explainEscape(
  view: Omit<EscapeView, 'game'>,
  action?: EscapeAction,
): EscapeExplanation {
  const valid = parseView(game, asOriginal(view));
  const { viewer, hand, players: seats } = valid;
  if (action !== undefined) game.preview(valid, action);
  const laid = action ? game.parseAction(action, action.player) : valid.commitment;
  const obstacles = byPlayer((player) => seats[player].obstacles[valid.round - 1] as Card);
  return deepFreeze({
    roundCount: rounds,
    mostCards: mostCommitted,
    leader: greater(seats.agent.position, seats.scientist.position),
    ratings: byPlayer((player) => ratingOf(obstacles[player])),
    hand:
      viewer === 'spectator'
        ? []
        : hand.map((card) => ({
            own: worthAt(card, obstacles[viewer]),
            against: isFaceCard(card) ? worthAt(card, obstacles[opponentOf(viewer)]) : null,
          })),
    gear: gearIn(cardsOtherThan(laid ? cardsOf(laid) : [], hand)),
    rounds: reportRounds(valid),
  });
}
