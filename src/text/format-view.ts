import { engineOf } from '../core/engine/engine-of';
import { isForfeitOutcome } from '../core/forfeit/outcome';
import type { Game } from '../core/game';
import type { GameTypes, GameView, NoInfer } from '../core/types';
import { inWords } from '../core/words';
import { planOf } from '../define/definition/plan';
import { namePlayer } from '../define/labels';
import { reject } from '../input/untrusted';
import { factLines, moveLines, ruleLines } from './facts';
import { formatMove } from './moves';
import { countOf, type Line, nameCards, page } from './page';
import { readView } from './read-view';
import type { Wording } from './style';
import { styleOf } from './styles';
import { retold, type TextOptions, type Voice, voiceOf } from './voice/voice';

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
 * With `names`, a seat's heading has the person and the seat, as in "Sam (North)", since moves are typed
 * with seats. With `you`, the outcome and the facts speak to that seat: "You win". In a player's view
 * it can only be that player.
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
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-state` for a bad view;
 * `invalid-options` for bad options.
 * @category Text
 */
export function formatView<T extends GameTypes>(
  game: Game<T>,
  view: T['view'],
  options?: NoInfer<TextOptions<T>>,
): string {
  return page(linesOf(game, view, voiceOf(game, options)));
}

function linesOf(game: Game, given: unknown, voice: Voice): Line[] {
  const view = readView(game, given);
  const you = voice.you ?? view.viewer;
  if (view.viewer !== 'spectator' && you !== view.viewer) {
    reject('invalid-options', 'options.you', [view.viewer], you);
  }
  const { internals } = engineOf(game);
  const plan = planOf(internals);
  const style = styleOf(internals);
  const label = (player: string): string => (plan ? namePlayer(plan, player) : player);
  const name = (player: string): string =>
    voice.personAt(player) === undefined ? label(player) : voice.nameOf(player);
  const wording: Wording = {
    write: (action) => formatMove(game, action),
    describe: (action) => retold(voice, game.describeAction(view, action)),
    voice,
    name,
    heading(player) {
      const person = voice.personAt(player) ?? label(player);
      const notes = [person !== label(player) && label(player), player === you && 'you'];
      return notes.some(Boolean) ? `${person} (${notes.filter(Boolean).join(', ')})` : person;
    },
  };
  const board = style ? style.board(view, wording) : plainBoard(view, wording);
  const seat = you === 'spectator' ? 'you are watching' : `you are ${name(you)}`;
  const toAct = (player: string): string =>
    player === voice.you ? 'you' : name(player) + (player === you ? ' (you)' : '');
  return [
    `${game.name}: ${seat}`,
    status(game, view, voice, toAct),
    ...(style ? leavers(view, (player) => (player === voice.you ? 'you' : name(player))) : []),
    ...board,
  ];
}

function status(
  game: Game,
  { outcome, activePlayers }: GameView,
  voice: Voice,
  name: (player: string) => string,
): string {
  if (outcome) return `Game over. ${retold(voice, game.describeOutcome(outcome))}`;
  if (activePlayers.length === 0) return 'The round is over';
  return `To act: ${inWords(activePlayers.map(name))}`;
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
