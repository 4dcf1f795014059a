import { createRandom } from 'standard-deck-rules';
import { placesOf, routeOf, sceneOf } from 'standard-deck-rules/ui';
import { describe, expect, it } from 'vitest';
import { cardsIn } from '../support/medley';
import { everyGame, pickWith, positionsOf } from './every-game';

const keyOf = ({ pile, player, index }) => `${pile}|${player}|${index}`;

describe.each(everyGame)('routes in $id', (game) => {
  const pick = pickWith(createRandom(2));
  /** A built-in game's events name a pile by a word. */
  const placeIn = ({ player }, pile) =>
    pile.pile ? pile : { pile, player: ['stack', 'collapsed'].includes(pile) ? null : player };

  /** What the mover sees, once everyone in the turn has chosen. */
  function eventsOf(start, move) {
    let state = start;
    for (const other of game.activePlayers(start).filter((each) => each !== move.player))
      state = game.reducer(state, pick(game.legalMoves(state, other)));
    return game.events(state, move, move.player);
  }

  it('agree with the real events, and with those of other hidden cards', () => {
    for (const [seed, { state, view, types }] of positionsOf(game).entries()) {
      const piles = new Map(sceneOf(game, view).piles.map((each) => [keyOf(each.place), each]));
      const twin = game.sample(view, createRandom(`twin ${seed}`));
      for (const type of types) {
        const move = pick(view.legalMoves.filter((each) => each.type === type));
        const [route, places] = [routeOf(game, view, move), placesOf(game, view, move)];
        const named = [...cardsIn(move)];
        // In all these games, a card that is named has a sure way.
        expect(route !== null, JSON.stringify(move)).toBe(named.length > 0);
        for (const place of places) expect([...piles.keys()]).toContain(keyOf(place));
        if (route) {
          expect(route.cards).toEqual(expect.arrayContaining(named));
          const lying = piles.get(keyOf(route.from)).cards.map(({ card }) => card);
          expect(lying).toEqual(expect.arrayContaining([...route.cards]));
          expect([...piles.keys()]).toContain(keyOf(route.to));
        }

        for (const events of [eventsOf(state, move), eventsOf(twin, move)]) {
          const moved = events.filter((event) => event.type === 'card-moved');
          const ends = (event) => [event.from, event.to].map((end) => keyOf(placeIn(event, end)));
          const touched = [
            ...moved.flatMap(ends),
            ...events.flatMap(({ place }) => (place ? keyOf(place) : [])),
          ];
          expect(touched).toEqual(expect.arrayContaining(places.map(keyOf)));
          if (!route) continue;
          const way = String([route.from, route.to].map(keyOf));
          const along = moved.filter((event) => String(ends(event)) === way);
          expect(along.slice(0, route.cards.length).map(({ card }) => card)).toEqual(route.cards);
        }
      }
    }
  });
});
