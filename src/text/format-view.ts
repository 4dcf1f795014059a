import { engineOf } from '../core/engine/engine-of';
import { isForfeitOutcome } from '../core/forfeit/outcome';
import type { Game } from '../core/game';
import type { GameTypes, GameView } from '../core/types';
import { inWords } from '../core/words';
import { planOf } from '../define/definition/plan';
import { namePlayer } from '../define/labels';
import { factLines, moveLines, ruleLines } from './facts';
import { formatMove } from './moves';
import { countOf, type Line, nameCards, page } from './page';
import { readView } from './read-view';
import type { Wording } from './style';
import { styleOf } from './styles';

// prettier-ignore
const commonFields = [
  'game', 'viewer', 'rules', 'outcome', 'activePlayers', 'actionCount', 'stackSize', 'hand', 'legalMoves',
  'memory',
];

/**
 * The table as plain text for a fixed-width font, at most 60 columns wide, with all that the viewer
 * needs in order to choose. It is as secret as the view. Its layout may change in any release.
 *
 * Control characters are spelt out, as `\u001b`, but Markdown and HTML are not escaped.
 *
 * For a defined game it uses the author's `labels` and `handOrder`, and their `facts` and
 * `playerFacts` in place of `data`. It shows partners and totals, gives an open move or a run of
 * numbers as its whole range, as in `raise 4 to 200` or `lay any 1 to 4 of 2C 7H KS 9D`, and leaves
 * out empty piles that are closed or a player's. A shared row that is
 * seen lies on an unseen one of the same length, if there are just those two. A row of single cards
 * takes one line, with a remembered card in brackets:
 *
 * ```text
 *   column 6: 5 hidden, Q♦ J♠
 * Ann (you)
 *   slot 1: (7♦), slot 2: (9♣), slot 3: ?, slot 4: -
 * ```
 *
 * Under any other pile that the viewer does not see, it adds what they remember: cards in known
 * positions, except in a hand, other cards that are certain to be there, and whole suits or ranks
 * that are not. It leaves out what follows from the cards in sight, and single cards that a pile
 * lacks; `pilesOf` has those.
 *
 * ```text
 *   stack: 20 cards
 *     top last: 19 unknown, 3♥
 * East
 *   hand: 6 hidden
 *     holds: Q♠
 *     has no: hearts, eights
 * ```
 *
 * @example
 * ```ts
 * import { spaceStationEscape as game } from 'standard-deck-rules';
 * import { formatView } from 'standard-deck-rules/text';
 *
 * console.log(formatView(game, game.view(game.setup(), 'agent')));
 * ```
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-state` for a bad view.
 * @category Text
 */
export function formatView<T extends GameTypes>(game: Game<T>, view: T['view']): string {
  return page(linesOf(game, view));
}

function linesOf(game: Game, given: unknown): Line[] {
  const view = readView(game, given);
  const { internals } = engineOf(game);
  const plan = planOf(internals);
  const style = styleOf(internals);
  const wording: Wording = {
    write: (action) => formatMove(game, action),
    describe: (action) => game.describeAction(view, action),
  };
  const board = style ? style.board(view, wording) : plainBoard(view, wording);
  const name = (player: string): string => (plan ? namePlayer(plan, player) : player);
  const seat = view.viewer === 'spectator' ? 'you are watching' : `you are ${name(view.viewer)}`;
  return [
    `${game.name}: ${seat}`,
    status(game, view, name),
    ...(style ? leavers(view, name) : []),
    ...board,
  ];
}

function status(
  game: Game,
  { outcome, activePlayers, viewer }: GameView,
  name: (player: string) => string,
): string {
  if (outcome) return `Game over. ${game.describeOutcome(outcome)}`;
  if (activePlayers.length === 0) return 'The round is over';
  return `To act: ${inWords(activePlayers.map((player) => name(player) + (player === viewer ? ' (you)' : '')))}`;
}

/** Who has left, unless the outcome says so. */
function leavers(view: GameView, name: (player: string) => string): Line[] {
  if (!view.forfeits || isForfeitOutcome(view.outcome)) return [];
  const named = view.forfeits.map(
    ({ player, cause }) => `${name(player)} (${cause === 'resigned' ? 'resigned' : 'out of time'})`,
  );
  return [`Left the match: ${inWords(named)}`];
}

/** For a game written by hand, whose own fields are shown as they come. */
function plainBoard(view: GameView, wording: Wording): Line[] {
  const own = Object.entries(view).filter(([name]) => !commonFields.includes(name));
  return [
    '',
    `Stack: ${countOf(view.stackSize, 'card')}`,
    ...factLines(Object.fromEntries(own)),
    ...ruleLines(view),
    '',
    ...(view.viewer === 'spectator' ? [] : [`Your hand: ${nameCards(view.hand)}`]),
    ...moveLines(view, wording),
  ];
}
