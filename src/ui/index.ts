/**
 * What an interface needs beyond a game's own methods, with no DOM and no framework.
 *
 * @module standard-deck-rules/ui
 */

export { listedMoves } from './listed-moves';
export { type NextChoices, nextChoices, type PartialAction } from './next-choices';
export { roundEndOf } from './round-end';
export { placesOf } from './routes/places-of';
export { type Route, routeOf } from './routes/route-of';
export { sceneOf, scenesAfter } from './scenes/scenes';
export type { PlaceIn, Scene, SceneCard, ScenePile } from './scenes/types';
