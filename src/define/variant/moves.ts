import { randomIndex } from '../../cards/random';
import { refuse } from '../../core/details';
import { deepFreeze } from '../../core/freeze';
import type { Internals } from '../../core/internals';
import type { Opening } from '../../core/openings';
import { activePlayers, readAction } from '../../core/referee';
import type { FullRulebook, BaseTable } from '../../core/rulebook';
import type { GameTypes, GameAction, GameView } from '../../core/types';
import { recoded } from '../../input/rules-error';
import { reject } from '../../input/untrusted';
import { misuse } from '../definition/plan';
import { narrowed } from './openings';
import type { VariantOptions } from './types';

type Narrow = NonNullable<VariantOptions<GameTypes>['moves']>;

/** A game's rulebook with only the moves that `narrow` keeps, in their usual order. */
export function withFewerMoves({ book, gate }: Internals, narrow: Narrow): FullRulebook {
  const { words } = book;
  const play = { ...book.play };
  // The original's own loop would take moves that the variant forbids.
  delete play.playOn;

  function moves(table: BaseTable<GameTypes>, player: string): GameAction[] {
    const view = gate.issueView(table, player);
    return keptOf(view, view.legalMoves);
  }

  function keptOf(view: GameView, offered: readonly GameAction[]): GameAction[] {
    const given: unknown = narrow(view, offered);
    if (!Array.isArray(given) || given.length === 0) {
      reject('invalid-definition', "the result of a variant's moves", 'one move or more', given);
    }
    const own = new Set<unknown>(offered);
    const kept = new Set(
      given.map((move: unknown) => (own.has(move) ? move : equalOf(move, offered))),
    );
    return offered.filter((move) => kept.has(move));
  }

  /**
   * A test of whether the variant keeps an action that the original allows. One that is not listed is
   * offered after those that are, and must be kept beside the same ones, not in place of any.
   */
  function keeperAt(table: BaseTable<GameTypes>, player: string): (action: GameAction) => boolean {
    const view = gate.issueView(table, player);
    const legal = keptOf(view, view.legalMoves);
    return (action) => {
      if (among(legal, action)) return true;
      if (among(view.legalMoves, action)) return false;
      const extra = readAction(book, action);
      const kept = keptOf(view, deepFreeze([...view.legalMoves, extra]));
      return [extra, ...legal].every((move) => kept.includes(move));
    };
  }

  function openings(table: BaseTable<GameTypes>, player: string): Opening[] {
    const all = play.openings?.(table, player) ?? [];
    if (all.length === 0) return [];
    const keeps = keeperAt(table, player);
    const legal = new Set(moves(table, player).map(words.actionKey));
    return all.flatMap((opening) => {
      const kept = opening.listed.filter((move) => legal.has(words.actionKey(move)));
      // Of a move that was listed whole, the list says all that is left.
      const isOpen = opening.isSampled ? kept.length > 0 : kept.length === opening.listed.length;
      return isOpen ? narrowed(opening, kept, keeps) : [];
    });
  }

  function equalOf(given: unknown, moves: readonly GameAction[]): GameAction {
    const move = recoded('invalid-definition', "a variant's moves: ", () =>
      readAction(book, given),
    );
    return among(moves, move) ?? misuse("a variant's moves gave a move that it was not offered");
  }

  function among(moves: readonly GameAction[], action: GameAction): GameAction | undefined {
    const key = words.actionKey(action);
    return moves.find((move) => words.actionKey(move) === key);
  }

  return {
    ...book,
    play: {
      ...play,
      moves,
      openings,
      keeperAt(table, player) {
        const [keptBefore, keeps] = [play.keeperAt?.(table, player), keeperAt(table, player)];
        return (action) => (keptBefore?.(action) ?? true) && keeps(action);
      },
      refusal(table, action) {
        const refused = play.refusal(table, action);
        if (refused) return refused;
        const { player } = action;
        if (keeperAt(table, player)(action)) return null;
        const legal = moves(table, player);
        return refuse('illegal-move', `this variant does not allow ${player} that move now`, {
          player,
          action,
          moveCount: legal.length,
          examples: legal.slice(0, 3),
        });
      },
      playOut(table, random) {
        while (!table.outcome) {
          const legal = moves(table, activePlayers(book, table)[0] as string);
          play.apply(table, legal[randomIndex(legal.length, random)] as GameAction);
        }
        return table.outcome;
      },
      absentMove(table, player) {
        const usual = play.absentMove?.(table, player);
        return usual && keeperAt(table, player)(usual)
          ? usual
          : (moves(table, player)[0] as GameAction);
      },
    },
  };
}
