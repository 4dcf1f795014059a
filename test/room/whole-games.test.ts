import { expect, it } from 'vitest';
import { crisisIn4D, matchLog, matchResult, spaceStationEscape } from '../../src';
import { matchIn } from '../../src/room';
import { HighCard } from '../support/high-card';
import { takings } from '../support/rounds';
import { narrowCrisis } from './games';
import { hostOf } from './host';

it.each([crisisIn4D, spaceStationEscape, narrowCrisis, takings(), new HighCard()])(
  'plays $id to its end, through restarts and a resignation, and tells one story',
  (game) => {
    const people = game.players.length > 2 ? game.players.slice(0, 2) : game.players.slice(0, 1);
    const [first, leaver] = people;
    const host = hostOf(game).start(people);
    host.send('guest', { type: 'look' });
    if (leaver) host.send(leaver, { type: 'resign' });
    for (let step = 0; step < 500 && !host.seen[first].result; step++) {
      if (step % 3 === 2) host.restart();
      if (host.seen[first].view.legalMoves.length > 0) host.act(first);
      else host.wake();
    }
    const match = matchIn(game, JSON.parse(JSON.stringify(host.room)));
    expect(matchResult(game, match)).not.toBeNull();
    for (const person of [...people, 'guest']) {
      const viewer = person === 'guest' ? 'spectator' : person;
      expect(host.seen[person]).toMatchObject({
        shouldLook: false,
        view: game.view(match.state, viewer),
        log: matchLog(game, match, viewer).flat(),
        result: matchResult(game, match),
      });
    }
  },
);
