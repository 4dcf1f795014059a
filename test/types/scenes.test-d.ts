import { expectTypeOf, it } from 'vitest';
import { type Card, crisisIn4D, type CrisisPlayer, type Game } from '../../src';
import { defineGame } from '../../src/define';
import { type Scene, sceneOf, scenesAfter } from '../../src/ui';

const game = defineGame({
  id: 'typed',
  players: ['ann', 'ben'],
  piles: { trick: 'everyone' },
  actions: { stop: {} },
  endings: ['stopped'],
  deal: () => undefined,
  activePlayers: () => ['ann'],
  moves: () => [{ type: 'stop' }],
  apply: ({ end }) => end({ reason: 'stopped', winners: [] }),
});
const view = game.view(game.setup(), 'ann');
const crisisView = crisisIn4D.view(crisisIn4D.setup(), 'jack');

it("types a scene by its game's piles, players and cards", () => {
  const { place, cards } = scenesAfter(game, sceneOf(game, view), [], view)[0]!.piles[0]!;
  expectTypeOf(place.pile).toEqualTypeOf<'stack' | 'trick' | 'hand'>();
  expectTypeOf(cards[0]!.card).toEqualTypeOf<Card | null>();
  expectTypeOf(cards[0]!.by).toEqualTypeOf<'ann' | 'ben' | undefined>();
  const built = sceneOf(crisisIn4D, crisisView).piles[0]!;
  expectTypeOf(built.place.player).toEqualTypeOf<CrisisPlayer | null>();
});

it("takes any game's scene as a plain one, and no other game's as its own", () => {
  const plain: Scene[] = [sceneOf(game, view), sceneOf(crisisIn4D, crisisView)];
  expectTypeOf(scenesAfter(game as Game, plain[0]!, [], view)).toEqualTypeOf<readonly Scene[]>();
  // @ts-expect-error The scene is of another game.
  scenesAfter(game, sceneOf(crisisIn4D, crisisView), [], view);
});
