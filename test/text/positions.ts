import { createRandom } from '../../src';
import { defineGame } from '../../src/define';
import { auction } from '../support/definitions';
import { shortGames } from '../support/examples';
import { pick } from '../support/helpers';
import { HighCard } from '../support/high-card';
import { kits, nameRules, ruleCombinations } from '../support/kits';
import { playGame, testSeed } from '../support/play';

export const unprintable = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/u;

/** A game of one turn, in which these are the moves. */
export const offering = (actions, moves, changes = {}) =>
  defineGame({
    id: 'offering',
    players: ['ann', 'bob'],
    actions,
    endings: ['done'],
    deal() {},
    activePlayers: () => [changes.players?.[0] ?? 'ann'],
    moves: () => moves,
    apply: ({ end }) => end({ reason: 'done', winners: [] }),
    ...changes,
  });

export const opening = (game) => game.view(game.setup({ seed: 1 }), game.players[0]);

function randomStates(game) {
  const random = createRandom(testSeed);
  const states = [game.setup({ seed: testSeed })];
  while (!game.outcome(states.at(-1)) && states.length < 60) {
    states.push(game.reducer(states.at(-1), pick(game.legalMoves(states.at(-1)), random)));
  }
  return states;
}

/** A name, a game, and a way to get some of its states. */
export const tables = [
  ...kits.flatMap((kit) =>
    ruleCombinations(kit).map((rules) => [
      `${kit.game.id}, ${nameRules(rules)}`,
      kit.game,
      () =>
        ['random', 'surviving'].flatMap((driver) => playGame(kit, rules, driver, testSeed).states),
    ]),
  ),
  ...[...shortGames, auction(), new HighCard()].map((game) => [
    game.name,
    game,
    () => randomStates(game),
  ]),
];

export const viewsOf = (game, states) =>
  states.flatMap((state) =>
    [...game.players, 'spectator'].map((viewer) => game.view(state, viewer)),
  );
