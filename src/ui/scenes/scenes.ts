import type { Game } from '../../core/game';
import type { GameTypes, NoInfer } from '../../core/types';
import { dealTo } from './first-deal';
import { fitToView, hasCardsOf } from './fit';
import { findWhoLaid } from './laid-by';
import { keyMaker, type Pieces, sceneFrom } from './pieces';
import { cuesBackwards, readScene, readSetting } from './read';
import type { Cue, Setting } from './setting';
import { Stage } from './stage';
import { type Step, stepsOf } from './steps';
import type { Scene } from './types';

/**
 * Where every card lies in a view, ready to draw. Use it for the first picture, and
 * {@link scenesAfter} from then on, since only that keeps the keys.
 *
 * A view does not say who laid a card. To have `by`, pass the viewer's `log`: the events that led to
 * the view, or the last of them. It is read from its end, and only as far back as is needed.
 *
 * @example
 * ```ts
 * import { crisisIn4D as game } from 'standard-deck-rules';
 * import { sceneOf } from 'standard-deck-rules/ui';
 *
 * const { piles } = sceneOf(game, game.view(game.setup(), 'jack'));
 * for (const { place, cards } of piles) console.log(place, cards.map(({ card }) => card));
 * ```
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-state` for a bad view;
 * `invalid-options` for a bad event, or a game written by hand, whose piles are not known.
 * @category Interfaces
 */
export function sceneOf<T extends GameTypes>(
  game: Game<T>,
  view: NoInfer<T['view']>,
  log: readonly NoInfer<T['event']>[] = [],
): Scene<T> {
  const setting = readSetting(game, view, 'sceneOf');
  return sceneFrom(setting.spots, piecesOf(setting, log, 'log')) as Scene<T>;
}

/**
 * The scenes on the way from `scene` to `view`, one for each step that a person would see. There is
 * always one at least, and the last shows the view. The `events` are the viewer's, of any number of
 * actions. If they do not fit the scene, as after an undo, it goes straight to the view.
 *
 * - Cards that go to one pile together are one step, and a deal is at most four.
 * - A revealed card is face up until it moves or its action is over.
 * - A card keeps its `key` while the viewer could follow it, face up or down. A shuffle gives fresh
 *   keys. A seen card that enters a rival's hand lands with its key, and then gets a fresh one.
 *   If it must travel again at once, a scene comes first in which only keys change.
 * - With `scene` as `null`, the first scene has every card in the stack, and the rest deal them. A
 *   look at face-down cards that the deal gives, as in Cabo, follows if nobody has yet acted. The
 *   `events` then serve as the `log` of {@link sceneOf}.
 *
 * @example
 * ```ts
 * import { crisisIn4D as game } from 'standard-deck-rules';
 * import { sceneOf, scenesAfter } from 'standard-deck-rules/ui';
 *
 * const state = game.setup();
 * const action = game.legalMoves(state)[0]!;
 * const scene = sceneOf(game, game.view(state, 'jack'));
 * const view = game.view(game.reducer(state, action), 'jack');
 * const scenes = scenesAfter(game, scene, game.events(state, action, 'jack'), view);
 * console.log(scenes.length, 'steps to draw');
 * ```
 * @throws {@link standard-deck-rules!RulesError RulesError} as {@link sceneOf} does, and
 * `invalid-options` for what is no scene of this game.
 * @category Interfaces
 */
export function scenesAfter<T extends GameTypes>(
  game: Game<T>,
  scene: NoInfer<Scene<T>> | null,
  events: readonly NoInfer<T['event']>[],
  view: NoInfer<T['view']>,
): readonly Scene<T>[] {
  const setting = readSetting(game, view, 'scenesAfter');
  const frames =
    scene === null
      ? firstFrames(setting, piecesOf(setting, events, 'events'))
      : framesAfter(
          setting,
          readScene(setting, scene),
          [...cuesBackwards(setting, events, 'events')].reverse(),
        );
  return Object.freeze(frames.map((frame) => sceneFrom(setting.spots, frame) as Scene<T>));
}

function piecesOf(setting: Setting, log: unknown, name: string): Pieces {
  const freshKey = keyMaker();
  const piles = setting.spots.map(({ faces }) => faces.map((card) => ({ key: freshKey(), card })));
  findWhoLaid(setting.spots, piles, cuesBackwards(setting, log, name));
  return piles;
}

function firstFrames(setting: Setting, dealt: Pieces): Pieces[] {
  const look = setting.firstLook?.() ?? [];
  return [...dealTo(dealt), ...(look.length > 0 ? framesAfter(setting, dealt, look) : [])];
}

function framesAfter(setting: Setting, opening: Pieces, cues: readonly Cue[]): Pieces[] {
  const { spots } = setting;
  const freshKey = keyMaker(opening);
  const stage = new Stage(setting, opening, freshKey);
  // An action begins by turning down whatever was revealed, and the view must have none of that.
  const tidy: Step = { type: 'action' };
  const fits = [tidy, ...stepsOf(spots, cues), tidy].every((step) => stage.play(step));
  if (!fits) return [fitToView(spots, opening, freshKey)];
  // Events do not always tell which of two equal cards left a pile, so the last step's order may be off.
  const before = hasCardsOf(spots, stage.piles) ? stage.frames.slice(0, -1) : stage.frames;
  return [...before, fitToView(spots, stage.piles, freshKey)];
}
