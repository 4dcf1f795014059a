import { expect, it } from 'vitest';
import { crisisIn4D as game } from '../../src';
import { hostOf } from './host';

const [watcher] = game.players;
const toAct = (host) => game.players.find((each) => host.seen[each].view.legalMoves.length > 0);

function awayFrom(happen) {
  const host = hostOf(game).start();
  host.act(toAct(host));
  const before = host.seen[watcher];
  happen(host);
  return { host, before, update: host.send(watcher, { type: 'look', since: before.revision }) };
}

it.each([
  ['nothing', () => undefined],
  ['a restart', (host) => host.restart()],
  ['a leave', (host) => host.send(watcher, { type: 'leave' })],
])('does not send the log again after %s', (_, happen) => {
  const { host, before, update } = awayFrom(happen);
  expect(update).toMatchObject({ since: before.revision, events: [], view: before.view });
  expect(host.seen[watcher]).toMatchObject({ log: before.log, shouldLook: false });
});

it.each([
  ['an action', (host) => host.act(toAct(host))],
  ['a forfeit', (host) => host.send(game.players[2], { type: 'resign' })],
  ['an undo', (host) => game.players.map((by) => host.send(by, { type: 'undo', actionCount: 0 }))],
])('sends the whole log after %s', (_, happen) => {
  expect(awayFrom(happen).update.since).toBeNull();
});

it('sends the whole log to someone who is ahead of the room', () => {
  expect(hostOf(game).start().send(watcher, { type: 'look', since: 99 }).since).toBeNull();
});
