import { parseView } from 'standard-deck-rules';
import { routeOf, type Scene, type ScenePile } from 'standard-deck-rules/ui';
import { attempt } from '../../../common/errors';
import type { AnyCard, Place, PlainAction, PlainGame, PlainView } from '../felt/types';
import { cardsOf, isList, type Kinds, kindsOf } from './fields';
import { type Marked, markMoves, markOfPlace, rivalsIn } from './marks';
import { type Reach, reachIn } from './reach';
import { remembering } from './remembering';
import {
  areSiblings,
  cardsInReach,
  handOf,
  type Lying,
  pileMark,
  rankMarkOf,
  seatMark,
} from './spots';

/** One position, as what can be pressed in it. It knows no rule but what the library tells. */
export interface Turn {
  readonly game: PlainGame;
  readonly view: PlainView;
  readonly kinds: Kinds;
  readonly isPatience: boolean;
  readonly canMove: boolean;
  /** The piles, by their marks. */
  readonly piles: ReadonlyMap<string, ScenePile>;
  /** The cards that some move names, by their keys. */
  readonly usable: ReadonlyMap<string, Lying>;
  /** The moves that name no card. */
  readonly cardless: readonly Marked[];
  /** The moves that name just these cards. */
  readonly movesOf: (cards: readonly Lying[]) => readonly PlainAction[];
  /** The usable cards that could join these. */
  readonly partnersOf: (cards: readonly Lying[]) => readonly Lying[];
  /** Whether a move takes a list of cards, which is picked and then confirmed. */
  readonly isSet: (move: PlainAction) => boolean;
  readonly routeOf: (move: PlainAction) => { from: Place; to: Place } | null;
  /** The marks of where a move takes its cards, and of the rivals that it names. */
  readonly aimsOf: (move: PlainAction) => readonly string[];
}

export function turnOf(game: PlainGame, given: PlainView, scene: Scene, over = false): Turn {
  const view = parseView(game, given);
  const moves = over ? [] : view.legalMoves;
  const kinds = kindsOf(game);
  const piles = new Map(scene.piles.map((pile) => [pileMark(pile.place), pile]));
  const inReach = scene.piles.flatMap(cardsInReach);
  const hand = inReach.filter(({ pile }) => pile === handOf(view.viewer));
  const reach = reachIn(game, view, kinds, [...new Set(moves.map(({ type }) => type))]);
  // A fault in the rules is reported when the move is really made.
  const route = remembering(
    (move: PlainAction) => attempt(() => routeOf(game, view, move)) ?? null,
  );
  const leaves = (move: PlainAction, { pile }: Lying): boolean => {
    const from = route(move)?.from;
    return !from || pileMark(from) === pile;
  };

  /** Which of the equal cards on the table a move could mean. */
  function copiesOf(card: AnyCard): Lying[] {
    const copies = inReach.filter((each) => each.card === card);
    const meant = copies.length > 1 ? amongTwins(card, copies) : copies;
    return meant.length > 0 ? meant : [{ card, key: `named ${card}` }];
  }

  function amongTwins(card: AnyCard, copies: readonly Lying[]): Lying[] {
    const { moves: own, partners } = reach([{ card, isLastCopy: false }]);
    if (partners.size > 0 || !own.every(route)) {
      const held = copies.filter((each) => hand.includes(each));
      return held.length > 0 ? held : [...copies];
    }
    const isUnderTwin = ({ pile = '' }: Lying, at: number): boolean =>
      piles.get(pile)?.place.player === null && copies[at + 1]?.pile === pile;
    return copies.filter((each, at) => !isUnderTwin(each, at) && own.some((m) => leaves(m, each)));
  }

  const named = [...reach([]).partners].flatMap(copiesOf);
  const usable = new Map(named.map((lying) => [lying.key, lying]));
  const count = (cards: readonly Lying[], card: AnyCard): number =>
    cards.filter((each) => each.card === card).length;
  const reachOf = (cards: readonly Lying[]): Reach =>
    reach(
      cards.map(({ card }, at) => ({
        card,
        isLastCopy: count(cards.slice(0, at + 1), card) === count(named, card),
      })),
    );

  function movesOf(cards: readonly Lying[]): readonly PlainAction[] {
    const [first, second] = cards;
    const { moves: all, partners } = reachOf(cards);
    const hasTwin = first && !second && partners.size === 0 && count(named, first.card) > 1;
    return hasTwin ? all.filter((move) => leaves(move, first)) : all;
  }

  function aimsOf(move: PlainAction): string[] {
    const { from, to } = route(move) ?? {};
    const goes = from && to && pileMark(from) !== pileMark(to);
    const places = goes ? [to, ...emptyLike(to, move)] : [];
    const marks = places.map((place) => markOfPlace(place, view.viewer));
    return [...new Set([...marks, ...rivalsIn(game, move).map(seatMark)])];
  }

  /** Where the rules pick one of a row's empty piles themselves, as of free cells, any of them will do. */
  function emptyLike(to: Place, move: PlainAction): Place[] {
    const isLeftToRules = Object.keys(kinds[move.type] ?? {}).length === 1;
    if (!isLeftToRules || piles.get(pileMark(to))?.cards.length !== 0) return [];
    return scene.piles
      .filter(({ place, cards }) => cards.length === 0 && areSiblings(place, to))
      .map(({ place }) => place);
  }

  function isFree(mark: string): boolean {
    if (mark.startsWith('seat:')) return true;
    const pile = piles.get(mark);
    if (pile) return !named.some((each) => each.pile === mark);
    return hand.some(({ card, key }) => rankMarkOf(card) === mark && !usable.has(key));
  }

  return {
    game,
    view,
    kinds,
    isPatience: game.players.length === 1,
    canMove: moves.length > 0,
    piles,
    usable,
    cardless: markMoves(
      { game, view, kinds, isFree },
      moves.filter((move) => cardsOf(move).length === 0),
    ),
    movesOf,
    partnersOf(cards) {
      const { partners } = reachOf(cards);
      const isPicked = ({ key }: Lying): boolean => cards.some((each) => each.key === key);
      return named.filter((each) => partners.has(each.card) && !isPicked(each));
    },
    isSet: ({ type }) => Object.values(kinds[type] ?? {}).some(isList),
    routeOf: route,
    aimsOf: remembering(aimsOf),
  };
}
