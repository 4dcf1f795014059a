// Plays training games on the public simulator, and records the learner's decisions.
import { createRandom } from 'standard-deck-rules';
import { createSimulator } from 'standard-deck-rules/bots';
import { networksOf, prize } from './courses.js';
import internals from './internals.js';

const { createArena, createTrainable, Recorder } = internals;

/** How far an advantage looks ahead before it trusts the critic. */
const reach = 0.8;
const tapeSize = 2 ** 23;

export function createPlayer(course) {
  const { game, perception } = course;
  const networks = networksOf(course);
  const arena = createArena(tapeSize + 2 ** 20);
  const [learner, elder, critic] = [networks.player, networks.player, networks.critic].map(
    (sizes) => createTrainable(arena, sizes, networks.mostMoves),
  );
  const recorder = new Recorder(arena, tapeSize);
  const { sheet } = recorder;

  function decide(network, sharpness, view, moves, random) {
    const describe = () => {
      const describeMove = perception.describe(view, sheet);
      return (number) => describeMove(moves[number]);
    };
    return moves[recorder.decide(network, describe, moves.length, random, sharpness)];
  }

  /** Who plays: the learner in one seat, and in the others the table's kind, or a mix. */
  function seatsFor(table, random) {
    const rival = () => {
      const kind =
        table === 'mixed' ? draw({ self: 1, elder: 1, heuristic: 1, style: 2 }, random) : table;
      return kind === 'style' ? course.styles[Math.floor(random() * course.styles.length)] : kind;
    };
    const own = Math.floor(random() * game.players.length);
    const seats = game.players.map((_, seat) => (seat === own ? 'self' : rival()));
    return { own: game.players[own], seats };
  }

  function playGame(seats, rules, { rivalSharpness, imitates }, random) {
    const deck = game.shuffle(random);
    const simulator = createSimulator(game, game.setup({ deck, rules }));
    const decisions = seats.map(() => []);

    let views = {};
    const viewOf = (player) => (views[player] ??= simulator.view(player));
    const isLearner = (player) => Number(seats[game.players.indexOf(player)] === 'self');

    function moveOf(player) {
      const seat = game.players.indexOf(player);
      const kind = seats[seat];
      if (kind === 'heuristic') return simulator.heuristicMove(player, random);
      const forced = course.forcedMove?.(simulator, player);
      if (forced) return forced;
      const view = viewOf(player);
      if (typeof kind === 'function')
        return kind(view, random, () => simulator.heuristicMove(player, random));
      const moves = perception.shortlist(view, view.legalMoves);
      if (moves.length === 1) return moves[0];
      const record = sheet.length;
      if (kind === 'elder') {
        const move = decide(elder, rivalSharpness, view, moves, random);
        sheet.length = record;
        return move;
      }
      const move = decide(learner, 1, view, moves, random);
      decisions[seat].push(
        recorder.judge(record, critic, () => course.describeSecrets(viewOf, view, deck, sheet)),
      );
      if (!imitates) return move;
      const shown = simulator.heuristicMove(player, random);
      const choice = moves.findIndex((each) => game.actionKey(each) === game.actionKey(shown));
      if (choice >= 0) recorder.overrule(record, choice);
      return moves[choice] ?? move;
    }

    while (!simulator.outcome()) {
      // Views are the main cost. Those who act at once share theirs, and the learner goes last,
      // so that its critic sees the hand of a rival who has no moves left to list.
      views = {};
      const active = simulator.activePlayers().toSorted((a, b) => isLearner(a) - isLearner(b));
      for (const player of active) simulator.apply(moveOf(player));
    }
    const outcome = simulator.outcome();
    game.players.forEach((player, seat) =>
      recorder.credit(decisions[seat], prize(outcome, player), reach),
    );
    return outcome;
  }

  /** One shard of a round. It gives the tape, and for each kind of table the games and the prizes won. */
  return ({ seed, policy, values, rival, tables, rules, ...manner }) => {
    const random = createRandom(seed);
    learner.weights.set(policy);
    critic.weights.set(values);
    elder.weights.set(rival);
    const results = [];
    for (let count = 0; count < course.gamesPerShard; count++) {
      const table = draw(tables, random);
      const { own, seats } = seatsFor(table, random);
      const outcome = playGame(seats, rules ?? course.rules(random), manner, random);
      results.push({ table, won: prize(outcome, own) });
    }
    return { tape: recorder.cut(), results };
  };
}

/** One of an object's keys, with its values as the odds. */
function draw(odds, random) {
  const entries = Object.entries(odds);
  let rest = random() * entries.reduce((sum, [, each]) => sum + each, 0);
  return (entries.find(([, each]) => (rest -= each) < 0) ?? entries[0])[0];
}
