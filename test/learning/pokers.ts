// Kuhn poker and Leduc hold'em, which are small enough for an exact best response.
import { rankOf } from 'standard-deck-rules';
import { defineGame, movesFor } from 'standard-deck-rules/define';

const players = ['first', 'second'];
const otherOf = (player) => players[1 - players.indexOf(player)];

function poker(id, cards, bets, mostBets) {
  function payOut({ data, end }, winner) {
    const pot = winner ? data.staked[otherOf(winner)] : 0;
    const scores = (player) => (player === winner ? pot : -pot);
    end({ reason: 'paid', winners: winner ? [winner] : [], scores });
  }
  function showDown(table) {
    const [one, other] = players.map((player) => {
      const [card] = table.players[player].hand;
      table.reveal(card);
      return rankOf(card) + (table.piles.board.some((up) => rankOf(up) === rankOf(card)) ? 20 : 0);
    });
    payOut(table, one === other ? null : players[Number(other > one)]);
  }
  return defineGame({
    id,
    players,
    cards,
    aim: 'score',
    piles: { board: 'everyone' },
    actions: { fold: {}, call: {}, raise: {} },
    endings: ['paid'],
    data: { staked: { first: 1, second: 1 }, betting: [''] },
    deal(table) {
      for (const player of players) table.draw(table.players[player].hand);
    },
    activePlayers: ({ data }) => [players[data.betting.at(-1).length % 2]],
    moves({ data }) {
      const raises = data.betting.at(-1).split('r').length - 1;
      const types = [raises > 0 && 'fold', 'call', raises < mostBets && 'raise'];
      return types.filter(Boolean).flatMap((type) => movesFor(type));
    },
    apply(table, { type, player }) {
      const { staked, betting } = table.data;
      if (type === 'fold') return payOut(table, otherOf(player));
      const round = betting.length - 1;
      staked[player] = staked[otherOf(player)] + (type === 'raise' ? bets[round] : 0);
      betting[round] += type[0];
      if (type === 'raise' || betting[round].length === 1) return;
      if (betting.length === bets.length) return showDown(table);
      betting.push('');
      table.draw(table.piles.board);
    },
  });
}

export const kuhn = poker('kuhn', ['JS', 'QS', 'KS'], [1], 1);
export const leduc = poker('leduc', ['JS', 'QS', 'KS', 'JH', 'QH', 'KH'], [2, 4], 2);

/** How often a bot makes each move in a view, found by sweeping the one number that it draws. */
function chancesOf(bot, view, steps = 200) {
  const made = Array.from({ length: steps }, (_, n) => bot(view, () => (n + 0.5) / steps).type);
  return (type) => made.filter((each) => each === type).length / steps;
}

/** What exact best responses gain against a bot, summed over both seats. */
export function exploitability(game, bot) {
  const cards = game.shuffle(Math.random).sort();
  const tops = [1, 2, 3].reduce(
    (lists) =>
      lists.flatMap((top) =>
        cards.filter((card) => !top.includes(card)).map((card) => [...top, card]),
      ),
    [[]],
  );
  const deals = tops.map((top) => ({
    state: game.setup({ deck: [...top, ...cards.filter((card) => !top.includes(card))] }),
    chance: 1 / tops.length,
  }));
  const known = new Map();
  const seenIn = (state, player) => {
    const { hand, piles, data } = game.view(state, player);
    return JSON.stringify([hand, piles, data]);
  };
  const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

  /** The best that `hero` can do in some worlds that have had the same betting. */
  function valueOf(worlds, hero) {
    const [{ state }] = worlds;
    if (state.outcome)
      return sum(worlds.map((each) => each.chance * each.state.outcome.scores[hero]));
    const [player] = game.activePlayers(state);
    const moves = game.legalMoves(state, player);
    const after = (group, move, share = () => 1) =>
      valueOf(
        group.map((each) => ({
          state: game.reducer(each.state, move),
          chance: each.chance * share(each.state, move),
        })),
        hero,
      );
    if (player === hero) {
      const groups = new Map();
      for (const world of worlds) {
        const seen = seenIn(world.state, hero);
        groups.set(seen, [...(groups.get(seen) ?? []), world]);
      }
      return sum(
        [...groups.values()].map((group) => Math.max(...moves.map((move) => after(group, move)))),
      );
    }
    const share = (world, { type }) => {
      const seen = seenIn(world, player);
      if (!known.has(seen)) known.set(seen, chancesOf(bot, game.view(world, player)));
      return known.get(seen)(type);
    };
    return sum(moves.map((move) => after(worlds, move, share)));
  }
  return sum(players.map((hero) => valueOf(deals, hero)));
}
