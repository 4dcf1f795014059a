import { createRandom, fullDeck } from 'standard-deck-rules';
import { describe, expect, test } from 'vitest';
import { classics } from '../../../src/classics';
import { choiceFor, movesFor, nothing } from '../../../src/workbench/table/page/moves/choice';
import { dragFrom, drop } from '../../../src/workbench/table/page/moves/drag';
import { cardsOf } from '../../../src/workbench/table/page/moves/fields';
import { labelsOf } from '../../../src/workbench/table/page/moves/labels';
import { movesOnOffer, offersOf } from '../../../src/workbench/table/page/moves/offers';
import { press } from '../../../src/workbench/table/page/moves/press';
import { promptOf } from '../../../src/workbench/table/page/moves/prompt';
import { pileMark } from '../../../src/workbench/table/page/moves/spots';
import { medley } from '../../support/medley';
import { oddGames } from './odd-games';
import { sitAt, spotOf, spotsFor, tryToMake, turnIn } from './presser';

const oneOf = (list, random) => list[Math.floor(random() * list.length)];

/** The positions of a few random games. */
function statesOf(game, count) {
  const random = createRandom(game.id);
  const states = [];
  for (let state; states.length < count;) {
    if (!state || game.outcome(state)) state = game.setup({ seed: states.length });
    states.push(state);
    const moves = game.legalMoves(state).filter(({ type }) => type !== 'give-up');
    const type = oneOf([...new Set(moves.map((move) => move.type))], random);
    const move = oneOf(
      moves.filter((each) => each.type === type),
      random,
    );
    state = move && game.reducer(state, move);
  }
  return states;
}

/** The opening, where the bids are, and then every seventh. */
const sparse = (states) => states.filter((_, at) => at < 3 || at % 7 === 0);

const games = [...classics, ...oddGames, medley];

describe.each(games.map((game) => [game.id, game]))('%s', (_, game) => {
  const states = classics.includes(game) ? sparse(statesOf(game, 90)) : statesOf(game, 2);
  const turns = states.map((state) => turnIn(game, state));
  const keyOf = (move) => (typeof move === 'object' ? game.actionKey(move) : move);

  test('presses make each legal move, and no other on the way', () => {
    for (const turn of turns) {
      for (const move of turn.view.legalMoves)
        expect(keyOf(tryToMake(turn, move))).toBe(keyOf(move));
    }
  });

  test('the cards that can be picked are those that a move names', () => {
    for (const { usable, view } of turns) {
      const picked = new Set([...usable.values()].map(({ card }) => card));
      const named = new Set(view.legalMoves.flatMap(cardsOf));
      // A view lists only some of Cheat's sets.
      expect(picked).toEqual(
        game.id.startsWith('cheat') && named.size ? new Set(view.hand) : named,
      );
    }
  });

  test('random presses make and offer only legal moves, each of what was pressed', () => {
    const random = createRandom(1);
    for (const turn of turns) {
      const spots = [
        ...turn.usable.values(),
        ...game.players.map((seat) => ({ seat })),
        ...[...turn.piles].flatMap(([pile, { cards }]) => [
          spotOf(turn, pile),
          ...cards.flatMap(({ key, card }) => (card ? { pile, key } : [])),
        ]),
      ];
      let choice = nothing;
      for (let presses = 0; presses < 12; presses++) {
        const spot = oneOf(spots, random);
        const { move, refusal, choice: next } = press(turn, choice, spot);
        const pressed = [...choice.cards, turn.usable.get(spot.key)].map((each) => each?.card);
        if (move) expect(pressed).toEqual(expect.arrayContaining(cardsOf(move)));
        choice = next;
        for (const each of [move ?? [], movesFor(turn, choice)].flat())
          expect(game.whyIllegal(turn.view, each)).toBeFalsy();
        expect(`${promptOf(turn, choice, false)} ${refusal ?? ''}`).not.toMatch(
          /undefined|NaN|Infinity|[{}]| {2}| \./,
        );
        for (const { moves, form } of offersOf(turn, choice).filter((it) => !it.amounts[0])) {
          const names = [...labelsOf(turn, moves).of.values()].map(({ name }) => name);
          expect(new Set(names).size, form).toBe(moves.length);
        }
      }
    }
  });

  test('a hint shows as a choice that offers its move', () => {
    for (const turn of turns) {
      const move = turn.view.legalMoves.at(-1);
      expect(movesOnOffer(turn, choiceFor(turn, move)).map(keyOf)).toContain(keyOf(move));
    }
  });

  test('a lone card that is dropped where a move takes it makes that move, or offers it', () => {
    for (const turn of turns) {
      for (const move of turn.view.legalMoves.filter((each) => cardsOf(each).length === 1)) {
        const [spot] = spotsFor(turn, move);
        const to = turn.routeOf(move)?.to;
        if (!to || !spot.pile || pileMark(to) === spot.pile) continue;
        expect(dragFrom(turn, nothing, spot).targets.size).toBeGreaterThan(0);
        const answer = drop(turn, nothing, spot, { pile: pileMark(to) });
        const moves = answer.move ? [answer.move] : movesFor(turn, answer.choice);
        expect(moves.map(keyOf)).toContain(keyOf(move));
        expect(drop(turn, nothing, spot, {}).move).toBeUndefined();
      }
    }
  });

  if (game.players.length > 1) return;
  test.each([150, 1000, 20_000])(
    'a card and then its destination, %i ms apart, make just that move',
    (pause) => {
      states.forEach((state, at) => {
        const turn = turns[at];
        for (const move of turn.view.legalMoves.filter(({ card }) => fullDeck.includes(card))) {
          const seat = sitAt(game, state);
          seat.press(spotsFor(turn, move)[0]);
          seat.press(pileMark(turn.routeOf(move).to), pause);
          expect(seat.moves.map(keyOf)).toEqual([keyOf(move)]);
        }
      });
    },
  );
});
