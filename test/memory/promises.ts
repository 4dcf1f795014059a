// Memory's three promises, checked on random definitions. It needs no test runner.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { createRandom } from '../../src';
import { pilesOf } from '../../src/define';
import { countOf, leastMemory } from './least-memory';
import { listsOf, scriptedGame, scripts } from './scripted-game';

const isWithin = (part, whole) => part.every((card) => countOf(part, card) <= countOf(whole, card));
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** The first promise. */
export function checkNeverWrong(known, state) {
  listsOf(state).forEach((truth, pile) => {
    const { cards, certain, possible } = known[pile];
    const isRight =
      cards.length === truth.length &&
      cards.every((card, at) => card === null || card === truth[at]) &&
      isWithin(certain, truth) &&
      truth.every((card) => possible.includes(card));
    if (!isRight) assert.fail(`wrong: ${JSON.stringify([known[pile], truth])}`);
  });
}

/** The third. */
function checkAtLeast(known, least, state) {
  const lists = listsOf(state);
  least.piles.forEach(({ truth, cards, certain, possible }, pile) => {
    assert.ok(isSame(truth, lists[pile]), 'the cards moved otherwise');
    const isEnough =
      cards.every((card, at) => card === null || card === known[pile].cards[at]) &&
      isWithin(certain, known[pile].certain) &&
      known[pile].possible.every((card) => possible.has(card));
    if (!isEnough) {
      assert.fail(`forgotten: ${JSON.stringify([known[pile], cards, certain, [...possible]])}`);
    }
  });
}

/** Plays a turn, in which each player takes the move with their number, and gives the viewer's log. */
function playTurn(game, start, viewer, numbers, isWatched) {
  let state = start;
  const log = [];
  game.activePlayers(start).forEach((player, at) => {
    const moves = game.legalMoves(state, player);
    const action = moves[numbers[at] % moves.length];
    if (isWatched) log.push(game.events(state, action, viewer));
    state = game.reducer(state, action);
  });
  return [state, log];
}

/**
 * Plays a script once for a viewer. For the second promise, a twin plays along for as long as it shows
 * them the same: first the deal with two cards swapped, and later samples of their view.
 */
function checkViewer({ game, pack, places }, heard, viewer, random, counts) {
  const anyNumber = () => Math.floor(random() * 60);
  const deck = game.shuffle(random);
  const swapped = [...deck];
  const [one, other] = [anyNumber() % pack.length, anyNumber() % pack.length];
  [swapped[one], swapped[other]] = [deck[other], deck[one]];
  const least = leastMemory(deck, places, viewer);

  let twin = game.setup({ deck: swapped });
  heard.length = 0;
  let state = game.setup({ deck });
  for (const call of heard) least.hear(call);
  if (!isSame(game.view(twin, viewer).players, game.view(state, viewer).players)) twin = null;

  for (;;) {
    const view = game.view(state, viewer);
    const known = pilesOf(game, view);
    checkNeverWrong(known, state);
    checkAtLeast(known, least, state);
    if (twin) {
      assert.equal(game.view(twin, viewer).memory, view.memory, 'more than was shown');
      if (!isSame(listsOf(twin), listsOf(state))) counts.twins++;
    }
    if (view.outcome) break;
    if (!twin && random() < 0.25) {
      twin = game.sample(view, random);
      assert.ok(isSame(game.view(twin, viewer), view), 'a sample has another view');
      checkNeverWrong(known, twin);
    }

    const numbers = game.players.map(anyNumber);
    const [nextTwin, twinLog] = twin ? playTurn(game, twin, viewer, numbers, true) : [];
    const [next, log] = playTurn(game, state, viewer, numbers, Boolean(twin));
    const calls = heard.splice(0);
    const latest = calls.slice(calls.findLastIndex(({ name }) => name === 'choose'));
    for (const call of latest) least.hear(call);
    counts.steps += latest.length - 1;
    [state, twin] = [next, twin && isSame(log, twinLog) ? nextTwin : null];
  }
  // A stored state opens only if each memory allows all its cards together.
  game.parseState(JSON.parse(JSON.stringify(state)));
}

/** Checks at least `steps` calls on the table. It gives how many, and at how many turns a twin differed. */
export function checkPromises({ steps, seed, mostCopies = 1, onProgress = () => {} }) {
  const counts = { steps: 0, twins: 0, definitions: 0 };
  const property = fc.property(scripts(mostCopies), fc.noShrink(fc.nat()), (script, deal) => {
    const heard = [];
    const made = scriptedGame(script, (call) => heard.push(call));
    const random = createRandom(deal);
    for (const viewer of [...made.game.players, 'spectator']) {
      checkViewer(made, heard, viewer, random, counts);
    }
    counts.definitions++;
  });
  for (let batch = 0; counts.steps < steps; batch++) {
    fc.assert(property, { seed: seed * 100_003 + batch, numRuns: 50, unbiased: true });
    onProgress(counts);
  }
  return counts;
}
