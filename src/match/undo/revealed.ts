import type { AnyCard } from '../../cards/card';
import type { Engine } from '../../core/engine/engine';
import { engineOf } from '../../core/engine/engine-of';
import { deepFreeze } from '../../core/freeze';
import type { Game } from '../../core/game';
import { finish } from '../../core/steps';
import type { GameTypes, CardIn, GameEvent, NoInfer } from '../../core/types';
import { type Plan, planOf } from '../../define/definition/plan';
import { copy } from '../../define/open';
import type { DefinedPosition } from '../../define/position';
import { trace } from '../../define/trace';
import { readOption, wholeNumber } from '../../input/schema';
import { admitMatch } from '../admit';
import { openingOf } from '../replay';
import type { Match } from '../types';
import { cardsNewlyNamed, wordsIn } from './author-words';
import { CardsSeen } from './cards-seen';
import { cardsShownIn, checkFollowable, type Scene, scenesOf } from './scenes';
import { testOfWords } from './shown-by-words';

/**
 * For each player, the cards shown to them since `actionCount` that were hidden in their view at that
 * count or have been shuffled since, in order, and once for each copy that they can tell from the others.
 * It tells of cards only: resolved commitments and an outcome give something away too.
 * Each list is safe to send to its own player alone.
 *
 * A card that a defined game only names, in `data` or an announcement, is not shown; one that it
 * names because of where it lies is. In a game written by hand, to name a card is to show it.
 *
 * It costs a few replays of the match, and in a game that is not a defined one, that for each player.
 *
 * @example
 * ```ts
 * import { advanceMatch, crisisIn4D as game, revealedSince, startMatch } from 'standard-deck-rules';
 *
 * let match = startMatch(game);
 * match = advanceMatch(game, match, game.legalMoves(match.state).find(({ type }) => type === 'discard')!);
 * console.log(revealedSince(game, match, 0)); // the jack has seen his draw, and the others nothing
 * ```
 * @throws {@link RulesError} `invalid-options` unless the count is from 0 to the number of actions
 * so far, or for a copy of a game that {@link undoMatch} refuses; `invalid-state` for a damaged match.
 * @category Matches
 */
export function revealedSince<T extends GameTypes>(
  game: Game<T>,
  match: NoInfer<Match<T>>,
  actionCount: number,
): Readonly<Record<T['player'], readonly CardIn<T>[]>> {
  const engine = engineOf(game);
  const admitted = admitMatch(engine, match);
  const count = readOption(wholeNumber(0, admitted.actions.length), actionCount, 'actionCount');
  checkFollowable(engine, admitted);
  const plan = planOf(engine.internals);
  const lists =
    (plan && shownByLedger(engine, plan, admitted, count)) ??
    game.players.map((player) => shownByViews(engine, admitted, player, count));
  const revealed = game.players.map((player, seat) => [player, lists[seat] ?? []]);
  return deepFreeze(Object.fromEntries(revealed) as Record<T['player'], CardIn<T>[]>);
}

/** Each seat's list from one replay, which builds no view, if the match's cards can be traced. */
function shownByLedger<T extends GameTypes>(
  engine: Engine<T>,
  plan: Plan,
  match: Match<T>,
  count: number,
): AnyCard[][] | undefined {
  let seats: CardsSeen[] = [];
  /** Those to whom a card can still be news. */
  let watching: CardsSeen[] = [];
  let before: DefinedPosition;
  let events: GameEvent[];
  const traced = finish(
    trace(plan, openingOf(engine, match), match.actions, {
      onAction(_, index, piles, position) {
        if (index === count) {
          seats = plan.players.map((player) => new CardsSeen(plan, match.deck, player, piles));
        }
        watching = seats.filter((seen) => !seen.isComplete);
        if (watching.length > 0) before = copy(plan, position);
        events = [];
        position.witness = { viewer: 'spectator', events };
      },
      onEntry(entry, pieces, piles) {
        for (const seen of watching) seen.hear(entry, pieces, piles);
      },
      afterAction(action, { table }) {
        if (watching.length === 0) return;
        const words = wordsIn(events, table);
        let shows: ReturnType<typeof testOfWords> | undefined;
        for (const card of cardsNewlyNamed(words, before.table, plan.players)) {
          for (const seen of watching.filter((each) => each.isHidden(card))) {
            shows ??= testOfWords(plan, { before, action, words });
            if (shows(card, seen)) seen.count(card);
          }
        }
      },
    }),
  );
  return traced && seats.map((seen) => seen.counted);
}

/** The cards that a player's views and log have had since `count`, and their view then did not. */
function shownByViews<T extends GameTypes>(
  engine: Engine<T>,
  match: Match<T>,
  player: T['player'],
  count: number,
): AnyCard[] {
  const { players } = engine.game;
  const scenes = scenesOf(engine, match, player, count);
  let before = scenes.next().value as Scene;
  const hidden = new Set(match.deck);
  for (const card of cardsShownIn(before, match, players)) hidden.delete(card);
  const shown: AnyCard[] = [];
  for (const scene of scenes) {
    if (hidden.size === 0) break;
    const named = cardsNewlyNamed(wordsIn(scene.events, scene.view), before.view, players);
    for (const card of [...cardsShownIn(scene, match, players), ...named]) {
      if (hidden.delete(card)) shown.push(card);
    }
    before = scene;
  }
  return shown;
}
