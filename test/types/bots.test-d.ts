import { expectTypeOf, it } from 'vitest';
import { crisisIn4D, type CrisisTypes, type Game, spaceStationEscape } from '../../src';
import { type Bot, heuristicBot, mergeReports, playMatch, simulate } from '../../src/bots';

it("hands a bot a player's view of its own game", () => {
  const bot: Bot<CrisisTypes> = (view) => {
    expectTypeOf(view.players[view.viewer].day).toBeNumber();
    return { type: 'pass', player: view.viewer };
  };
  // @ts-expect-error a spectator has no move
  bot(crisisIn4D.view(crisisIn4D.setup(), 'spectator'), Math.random);
  // @ts-expect-error the other game's bot
  playMatch(spaceStationEscape, { bots: bot });
  // @ts-expect-error a seat is empty
  playMatch(crisisIn4D, { bots: { jack: bot, queen: bot } });
  const report = mergeReports([simulate(crisisIn4D, { bots: bot, count: 1, seed: 1 })]);
  expectTypeOf(report.endings['time-crash'].rate).toBeNumber();
});

it('serves a plain Game', () => {
  const game: Game = spaceStationEscape;
  expectTypeOf(playMatch(game, { bots: heuristicBot(game) }).actions.length).toBeNumber();
});
