import { randomIndex } from '../../cards/random';
import { refuse } from '../../core/details';
import type { Internals } from '../../core/internals';
import { activePlayers, readAction } from '../../core/referee';
import type { FullRulebook, BaseTable } from '../../core/rulebook';
import type { GameTypes, GameAction } from '../../core/types';
import { recoded } from '../../input/rules-error';
import { reject } from '../../input/untrusted';
import { misuse } from '../definition/plan';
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
    const offered = view.legalMoves;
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
      refusal(table, action) {
        const refused = play.refusal(table, action);
        if (refused) return refused;
        const { player } = action;
        const legal = moves(table, player);
        if (among(legal, action)) return null;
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
        const legal = moves(table, player);
        const usual = play.absentMove?.(table, player);
        return (usual && among(legal, usual)) ?? (legal[0] as GameAction);
      },
    },
  };
}
