// A bot of your own, for any game with a heuristic: information-set Monte Carlo tree search.
// Each iteration imagines a new world, and all worlds share one tree. So a node stands for every
// position that its moves can lead to, and no plan can rest on a card that the bot has not seen.
import type { GameTypes, Game } from 'standard-deck-rules';
import { type Bot, createSimulator, type Simulator } from 'standard-deck-rules/bots';

interface Node {
  /** In how many visits to its parent the move was legal: hands differ from world to world. */
  chances: number;
  visits: number;
  /** For the player who made the move. */
  wins: number;
  readonly children: Map<string, Node>;
}

const newNode = (): Node => ({ chances: 0, visits: 0, wins: 0, children: new Map() });

/** The weight of curiosity, and how many wins the heuristic's move is credited with in advance. */
const exploration = 0.7;
const trust = 2;

function promise({ chances, visits, wins }: Node, isFavourite: boolean): number {
  const mean = (wins + (isFavourite ? trust : 0)) / (visits + 1);
  return mean + exploration * Math.sqrt(Math.log(chances) / (visits + 1));
}

function best<Item>(items: readonly Item[], score: (item: Item) => number): Item {
  return items.reduce((leader, item) => (score(item) > score(leader) ? item : leader));
}

export function treeSearchBot<T extends GameTypes>(game: Game<T>, iterations = 1000): Bot<T> {
  function branches(parent: Node, moves: readonly T['action'][]) {
    return moves.map((action) => {
      const key = game.actionKey(action);
      const node = parent.children.get(key) ?? newNode();
      parent.children.set(key, node);
      return { action, key, node };
    });
  }

  /** Makes the most promising of these moves of one player. */
  function descend(
    world: Simulator<T>,
    parent: Node,
    player: T['player'],
    moves = world.legalMoves(player),
  ) {
    const favourite = game.actionKey(world.heuristicMove(player));
    const open = branches(parent, moves);
    for (const { node } of open) node.chances++;
    const { action, node } = best(open, ({ key, node }) => promise(node, key === favourite));
    world.apply(action);
    return { player, node };
  }

  return (view, random) => {
    if (view.legalMoves.length === 1) return view.legalMoves[0]!;
    const root = newNode();
    for (let iteration = 0; iteration < iterations; iteration++) {
      const world = createSimulator(game, view, random);
      // Go down the tree as far as a move that has not been tried. The rivals share it, so they
      // can learn to answer a secret move. Where that matters, give each player a tree.
      let step = descend(world, root, view.viewer, view.legalMoves);
      const path = [step];
      while (step.node.visits > 0 && !world.outcome()) {
        step = descend(world, step.node, world.activePlayers()[0]!);
        path.push(step);
      }
      const { winners } = world.playOut(random, 'heuristic');
      for (const { player, node } of path) {
        node.visits++;
        if (winners.includes(player)) node.wins++;
      }
    }
    return best(branches(root, view.legalMoves), ({ node }) => node.visits).action;
  };
}
