import type { TextFault } from '../core/details';
import { engineOf } from '../core/engine/engine-of';
import type { Game } from '../core/game';
import type { GameTypes, GameView, GameAction } from '../core/types';
import { planOf } from '../define/definition/plan';
import { printable, quoted } from '../input/printable';
import { fail } from '../input/rules-error';
import { reject } from '../input/untrusted';
import { movesDescribedAs } from './described';
import { markOrdinary } from './ordinary';
import { readView } from './read-view';
import type { Notation } from './style';
import { styleOf } from './styles';
import { unwrappings } from './unwrap';
import { wordsIn } from './words';

/** The limit on typed text, unless a game's own moves need more. */
const longestText = 1000;

/**
 * An action as a person would type it, and {@link parseMove} reads it back. In Crisis that is
 * `play 7H`, `discard QS` or `pass`, and in Escape `9S 3C vs KH`, `vs KH` or `none`. A defined game
 * has the type, then the fields, each after its name where there are several, and in double quotes
 * where its names could be confused. A game written by hand has its `actionKey`.
 *
 * Quoted names match exactly, so the choices `Low` and `low` can be told apart: `"call" "Low"`.
 *
 * @throws {@link standard-deck-rules!RulesError RulesError} `malformed-action`.
 * @category Text
 */
export function formatMove<T extends GameTypes>(game: Game<T>, action: T['action']): string {
  const engine = engineOf<GameTypes>(game);
  const clean = engine.readAction(action);
  return styleOf(engine.internals)?.notation.write(clean) ?? printable(game.actionKey(clean));
}

/**
 * The viewer's action, from {@link formatMove}'s notation as people type it: in any case, with
 * commas, with cards as `parseCard` reads them, in quotes or Markdown, with a full stop, and in Crisis
 * a bare card for a play. Words such as "a spade" are refused as ambiguous. It also reads an
 * `actionKey`. The action need not be legal: `whyIllegal` says. Of a game written by hand, it
 * knows only the keys of the view's legal moves.
 *
 * - In Escape the move is for the view's round. It may have `commit` in front, `against` for `vs`,
 *   and `pass` for `none`.
 * - In a defined game, named fields may come in any order, or the names may be left out. A suit may
 *   be its sign, as in `wild 8h ♣`. Text that is no such notation may be a legal move's
 *   `describeAction`, as in `bid 3NT` or `bet 250`.
 * - A number may be negative, a decimal, or grouped as `1,000`; a comma is never a decimal point. A
 *   boolean is `yes`, `no`, `true` or `false`.
 * - Jokers are `RJ` and `BJ`, or `red joker` and `black joker`. A bare `joker` will do where the
 *   pack, the hand or the legal moves leave only one.
 * - Closing punctuation, quotes, brackets, Markdown and a label such as `Move:` are ignored, unless
 *   they are part of a game's own names. A question is not a move.
 * - Text of over 1,000 characters is refused unread, unless the game's own moves need more.
 *
 * A `malformed-action` has the `details.problem` `not-a-move`, with an `example` to type;
 * `ambiguous`, with what to type for each of its `meanings`; or `too-long`.
 *
 * @example
 * ```ts
 * import { spaceStationEscape as game } from 'standard-deck-rules';
 * import { parseMove } from 'standard-deck-rules/text';
 *
 * const view = game.view(game.setup(), 'agent');
 * const action = parseMove(game, view, '9s, 3♣ vs king of hearts');
 * console.log(game.whyIllegal(view, action)?.message ?? 'Legal');
 * ```
 * @throws {@link standard-deck-rules!RulesError RulesError} `malformed-action` for text that is no move, could mean two, or is too
 * long; `wrong-player` for another player's key; `unknown-player` for a move that a spectator typed;
 * `invalid-state` for a bad view.
 * @category Text
 */
export function parseMove<T extends GameTypes>(
  game: Game<T>,
  view: T['view'],
  text: unknown,
): T['action'] {
  return readMove(game, readView(game, view), text);
}

function readMove(game: Game, view: GameView, text: unknown): GameAction {
  if (typeof text !== 'string') reject('malformed-action', 'text', 'text', text);
  const engine = engineOf(game);
  const notation = styleOf(engine.internals)?.notation;
  const keyed = notation ? [] : keyedMoves(game, view);
  checkLength(
    text,
    keyed.reduce(
      (most, [key]) => Math.max(most, key.length),
      Math.max(longestText, notation?.longest ?? 0),
    ),
  );

  const withKey = (isKey: (key: string) => boolean): GameAction[] => {
    const moves = keyed.filter(([key]) => isKey(key)).map(([, move]) => move);
    // Keys that leave out the player are the same for everyone.
    const own = moves.filter(({ player }) => player === view.viewer);
    return own.length > 0 ? own : moves.slice(0, 1);
  };
  const ambiguous = (actions: readonly GameAction[]): never =>
    refuseText({
      problem: 'ambiguous',
      text,
      meanings: actions.map((each) => formatMove(game, each)),
    });

  for (const form of unwrappings(text)) {
    const exact = [form, form.trim()]
      .map((key) => withKey((each) => each === key)[0] ?? notation?.readKey(key))
      .find(Boolean);
    if (exact) return engine.readAction(exact, view.viewer);

    const words = wordsIn(form);
    const typed =
      notation?.read(words, view).map((move) => ({ ...move, player: view.viewer })) ?? [];
    if (typed.length > 0 && view.viewer === 'spectator') {
      fail('unknown-player', "a spectator cannot move; pass a player's view");
    }
    const folded = form.trim().toLowerCase();
    const meant = typed.length > 0 ? typed : withKey((key) => key.toLowerCase() === folded);
    const actions = meant.map((move) => engine.readAction(move, view.viewer));
    const [action, other] = actions;
    if (!action) continue;
    const isDoubtful =
      typed.length > 0 &&
      notation?.read(markOrdinary(words, text, view.hand.length), view).length === 0;
    return other || isDoubtful ? ambiguous(actions) : action;
  }
  for (const form of planOf(engine.internals) ? unwrappings(text) : []) {
    const [action, other] = movesDescribedAs(game, view, form);
    if (action) return other ? ambiguous([action, other]) : action;
  }
  return refuseText({ problem: 'not-a-move', text, example: exampleFor(game, view, notation) });
}

/** The keys that can be had through a game's members: the viewer's moves, from each seat. */
function keyedMoves(game: Game, { legalMoves }: GameView): (readonly [string, GameAction])[] {
  return legalMoves.flatMap((legal) =>
    game.players.flatMap((player) => {
      const move = { ...legal, player };
      const key = game.actionKey(move);
      return [...new Set([key, printable(key)])].map((each) => [each, move] as const);
    }),
  );
}

function checkLength({ length }: string, most: number): void {
  if (length <= most) return;
  const message = `a move has at most ${most} characters, and this text has ${length}`;
  fail('malformed-action', message, { problem: 'too-long', length, most });
}

function exampleFor(game: Game, { legalMoves }: GameView, notation?: Notation): string {
  // Escape's first move is `none`, which shows little.
  const move = legalMoves[1] ?? legalMoves[0];
  return move ? formatMove(game, move) : (notation?.example ?? '');
}

function refuseText(fault: TextFault): never {
  const text = quoted(fault.text.length > 32 ? `${fault.text.slice(0, 32)}…` : fault.text);
  if (fault.problem === 'ambiguous') {
    const how = fault.meanings.length > 1 ? 'type' : 'name each card exactly, as in:';
    const message = `${text} could mean more than one move; ${how} ${fault.meanings.join(' or ')}`;
    return fail('malformed-action', message, fault);
  }
  const advice = fault.example ? `type something like: ${fault.example}` : 'you have none now';
  return fail('malformed-action', `${text} is not a move; ${advice}`, fault);
}
