// A person at the model of the table, with no page.
import { sceneOf } from 'standard-deck-rules/ui';
import { nothing } from '../../../src/workbench/table/page/moves/choice';
import { cardsOf } from '../../../src/workbench/table/page/moves/fields';
import { follow } from '../../../src/workbench/table/page/moves/gesture';
import { moveWith, offersOf } from '../../../src/workbench/table/page/moves/offers';
import { press } from '../../../src/workbench/table/page/moves/press';
import { pileMark, rankMarkOf } from '../../../src/workbench/table/page/moves/spots';
import { turnOf } from '../../../src/workbench/table/page/moves/turn';

export function turnIn(game, state, player = game.activePlayers(state)[0] ?? game.players[0]) {
  const view = game.view(state, player);
  return turnOf(game, view, sceneOf(game, view));
}

/** The spot of a card that lies face up, or of the top of a pile such as 'stack||'. */
export function spotOf(turn, name) {
  if (name.startsWith('seat:')) return { seat: name.slice(5) };
  if (turn.piles.has(name)) return { pile: name, key: turn.piles.get(name).cards.at(-1)?.key };
  const isIt = ({ card }) => card === name || (card && rankMarkOf(card) === name);
  const hand = `hand|${turn.view.viewer}|`;
  const [pile, { cards }] = [[hand, turn.piles.get(hand)], ...turn.piles].find(([, each]) =>
    each?.cards.some(isIt),
  );
  return { pile, key: cards.findLast(isIt).key };
}

/** What a person presses on the table for a move. */
export function spotsFor(turn, move) {
  const key = turn.game.actionKey(move);
  const marked = turn.cardless.find((each) => turn.game.actionKey(each.move) === key);
  if (marked) return marked.marks.map((mark) => spotOf(turn, mark));
  const from = cardsOf(move).length === 1 && turn.routeOf(move)?.from;
  return cardsOf(move).reduce((spots, card) => {
    const copies = [...turn.usable.values()].filter(
      (each) => each.card === card && !spots.includes(each),
    );
    const copy = copies.find(({ pile }) => from && pile === pileMark(from)) ?? copies[0];
    return copy ? [...spots, copy] : spots;
  }, []);
}

/** The move that comes of trying to make this one: by presses on the table, and then in the bar. */
export function tryToMake(turn, move) {
  let choice = nothing;
  for (const spot of spotsFor(turn, move)) {
    const answer = press(turn, choice, spot);
    if (answer.move) return answer.move;
    choice = answer.choice;
  }
  const offer = offersOf(turn, choice, { [move.type]: move }).find(
    ({ type }) => type === move.type,
  );
  if (offer?.form === 'amounts') {
    const typed = offer.amounts.map(({ field }) => [field, String(move[field])]);
    return moveWith(turn, offer, Object.fromEntries(typed));
  }
  const shown = offer?.form === 'chips' ? offer.rows.flat() : (offer?.moves ?? []);
  return shown.find((each) => each && turn.game.actionKey(each) === turn.game.actionKey(move));
}

/** Plays on from a state by timed presses. Each comes a second after the last, unless it says otherwise. */
export function sitAt(game, start) {
  const seat = { state: start, moves: [], choice: nothing, refusal: undefined };
  let [trail, time] = [{}, 0];
  seat.turn = () => turnIn(game, seat.state);
  seat.press = (what, after = 1000) => {
    const turn = seat.turn();
    const spot = typeof what === 'string' ? spotOf(turn, what) : what;
    // Piles stand a hundred pixels apart.
    const x = 100 * [...turn.piles.keys()].indexOf(spot.pile);
    time += after;
    const [answer, next] = follow(turn, seat.choice, trail, { spot, time, by: 'mouse', x, y: 0 });
    [trail, seat.choice, seat.refusal] = [next, answer.choice, answer.refusal];
    if (!answer.move) return;
    seat.moves.push(answer.move);
    seat.state = game.reducer(seat.state, answer.move);
  };
  return seat;
}
