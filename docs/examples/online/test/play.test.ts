// A real server on loopback, with boardgame.io's own lobby and socket clients.
import { crisisIn4D, fullDeck, games, spaceStationEscape } from 'standard-deck-rules';
import { heuristicBot } from 'standard-deck-rules/bots';
import { defineGame } from 'standard-deck-rules/define';
import { describe, expect, it } from 'vitest';
import { cardsIn, medley } from '../../../../test/support/medley';
import { caughtUp, openRoom, until } from './harness';

describe.each(games)('$name', { timeout: 60_000 }, (game) => {
  const bot = heuristicBot(game);

  it('finishes, and no frame to a player, a spectator or a rejoiner holds a hidden card', async () => {
    const room = await openRoom(game, game === spaceStationEscape ? { refillHands: true } : {});
    expect(room.server.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
    const seats = await room.seatAndDeal();
    const everyone = [...seats, room.connect()];

    for (let count = 0; ; count++) {
      // Joining again sends the whole log and the initial state.
      if (count === 1 || count === 3) {
        everyone.push(
          room.connect(),
          ...seats.map((seat) => room.connect(seat.playerID, seat.credentials)),
        );
      }
      await caughtUp(everyone, count);
      const { state } = room.stored().G;
      for (const { viewer, view, frames } of everyone) {
        const allowed = game.view(state, viewer);
        const playedAces = (allowed.collapsed ?? []).map((suit) => `A${suit[0].toUpperCase()}`);
        const known = [...cardsIn(allowed), ...playedAces];
        expect(view()).toEqual(allowed);
        expect(cardsIn(frames.splice(0)).filter((card) => !known.includes(card))).toEqual([]);
      }
      const mover = seats.find(({ view }) => view().legalMoves.length > 0);
      if (!mover) break;
      // The first move is a secret one: a discard, or a commitment of several cards.
      mover.client.moves.act(
        count === 0 ? mover.view().legalMoves.at(-1) : bot(mover.view(), Math.random),
      );
    }

    const outcome = game.outcome(room.stored().G.state);
    expect(outcome).not.toBeNull();
    for (const { client } of everyone) expect(client.getState().ctx.gameover).toEqual(outcome);
    expect(cardsIn(await room.lobby.getMatch(game.id, room.matchID))).toEqual([]);
  });

  it('is changed by no illegal action, and lives on', async () => {
    const room = await openRoom(game);
    const [first, ...others] = await room.seatAndDeal();
    const before = room.stored().G.state;
    const [legal] = first.view().legalMoves;
    const [stranger] = others[0].view().hand;
    for (const sent of [null, 'deal', {}, { ...legal, card: stranger, own: [stranger] }]) {
      first.client.moves.act(sent);
    }
    // A socket's messages are taken in order, so this one comes after them all.
    first.client.moves.act(legal);
    await caughtUp([first, ...others], 1);
    expect(room.stored().G.state).toEqual(game.reducer(before, legal));
  });

  it('lets no seat act for another, or end the game', async () => {
    const room = await openRoom(game);
    const [victim, forger] = await room.seatAndDeal();
    const before = room.stored();
    const [action] = victim.view().legalMoves;
    const { credentials } = forger;
    const send = (type, payload, outerSeat) =>
      forger.socket.emit(
        'update',
        { type, payload: { credentials, ...payload } },
        before._stateID,
        room.matchID,
        outerSeat,
      );

    send('MAKE_MOVE', { type: 'act', args: [action], playerID: '0' }, '1');
    send('MAKE_MOVE', { type: 'act', args: [action], playerID: '0' }, '0');
    send('GAME_EVENT', { type: 'endGame', args: [{ winners: [] }], playerID: '1' }, '1');
    forger.socket.emit('update', null);
    forger.client.moves.act(action);
    await forger.heard();
    expect(room.stored()).toEqual(before);

    const own = victim.view().legalMoves.at(-1);
    victim.client.moves.act(own);
    await caughtUp([victim, forger], 1);
    expect(room.stored().G.state).toEqual(game.reducer(before.G.state, own));
    expect(room.stored().ctx.gameover).toBeUndefined();
  });

  it('shows a seat to nobody without its credentials, even one who came first', async () => {
    const room = await openRoom(game);
    const early = room.connect('0');
    await until(() => expect(early.socket.connected).toBe(true));
    const seats = await room.seatAndDeal();
    const late = room.connect('0', seats[1].credentials);
    await until(() => expect(late.socket.connected).toBe(true));
    seats[0].client.moves.act(seats[0].view().legalMoves[0]);
    await caughtUp(seats, 1);
    expect([early.frames, late.frames]).toEqual([[], []]);
  });

  it.each([{ seed: 1 }, { shuffleKey: 'mine' }, { rules: { nonsense: true } }])(
    'refuses the lobby data %j',
    async (setupData) => {
      const { lobby } = await openRoom(game);
      await expect(
        lobby.createMatch(game.id, { numPlayers: game.players.length, setupData }),
      ).rejects.toThrow('400');
    },
  );
});

it(
  'plays many rounds with jokers, rows and teams, and leaks no card',
  { timeout: 60_000 },
  async () => {
    const room = await openRoom(medley, { rounds: 12, jokerWorth: 10 });
    const seats = await room.seatAndDeal();
    const everyone = [...seats, room.connect()];
    const actions = [];
    let lastEvents = () => [];
    for (let count = 0; ; count++) {
      if (count === 30) everyone.push(room.connect('1', seats[1].credentials));
      await caughtUp(everyone, count);
      const { state } = room.stored().G;
      for (const { viewer, view, frames } of everyone) {
        // Whoever joins again is sent their own past moves.
        const own = actions.filter(({ player }) => player === viewer);
        const known = cardsIn([medley.view(state, viewer), lastEvents(viewer), own]);
        expect(view()).toEqual(medley.view(state, viewer));
        expect(known).toEqual(expect.arrayContaining(cardsIn(frames.splice(0))));
      }
      const mover = seats.find(({ view }) => view().legalMoves.length > 0);
      if (!mover) break;
      const action = mover.view().legalMoves.at(-1);
      actions.push(action);
      lastEvents = (viewer) => medley.events(state, action, viewer);
      mover.client.moves.act(action);
    }
    expect(seats[0].view().roundsPlayed).toBe(12);
    expect(seats[0].client.getState().ctx.gameover.scores).toEqual(seats[0].view().totals);
  },
);

it('takes a lone player’s move that names the largest pack', { timeout: 60_000 }, async () => {
  const cards = Array(8)
    .fill([...fullDeck, 'RJ', 'BJ'])
    .flat();
  const game = defineGame({
    id: 'everything',
    players: ['solo'],
    cards,
    actions: { show: { cards: 'cards' } },
    endings: ['shown'],
    deal: ({ draw, players }) => draw(players.solo.hand, cards.length),
    activePlayers: () => ['solo'],
    moves: () => [{ type: 'show', cards }],
    apply: ({ end }) => end({ reason: 'shown', winners: ['solo'] }),
  });
  const seats = await (await openRoom(game)).seatAndDeal();
  seats[0].client.moves.act(seats[0].view().legalMoves[0]);
  await caughtUp(seats, 1);
});

it('counts both of two commitments that are sent at once', { timeout: 60_000 }, async () => {
  const room = await openRoom(spaceStationEscape);
  const seats = await room.seatAndDeal();
  const actions = seats.map(({ view }) => view().legalMoves[1]);
  seats.forEach(({ client }, seat) => client.moves.act(actions[seat]));
  await caughtUp(seats, 2);
  const [{ players }] = seats[0].view().results;
  expect([players.agent.own, players.scientist.own]).toEqual(actions.map(({ own }) => own));
});

describe('a Crisis match', { timeout: 60_000 }, () => {
  it('does not count a pass that arrives in a later collapse', async () => {
    const top = ['AH', 'AD'];
    const deck = [...top, ...fullDeck.filter((card) => !top.includes(card))];
    const room = await openRoom({ ...crisisIn4D, setup: () => crisisIn4D.setup({ deck }) });
    const seats = await room.seatAndDeal();
    const [jack, queen, king] = seats;
    const sent = [];
    queen.socket.onAnyOutgoing((...packet) => sent.push(packet));
    const script = [[jack, 'AH'], [jack], [queen], [king], [queen, 'AD']];
    for (const [count, [{ client, viewer: player }, card]] of script.entries()) {
      client.moves.act(card ? { type: 'play', player, card } : { type: 'pass', player });
      await caughtUp(seats, count + 1);
    }
    const pass = { type: 'pass', player: 'queen' };
    expect(queen.view().legalMoves).toContainEqual(pass);

    const [event, move, seen, ...rest] = sent[0];
    queen.socket.emit(event, move, seen, ...rest);
    queen.socket.emit(event, move, 1000, ...rest);
    await queen.heard();
    expect(queen.view().actionCount).toBe(5);
    queen.client.moves.act(pass);
    await caughtUp(seats, 6);
  });

  it('sends nothing more to a seat that is given up, and takes nothing from it', async () => {
    const room = await openRoom(crisisIn4D);
    const [leaver, ...others] = await room.seatAndDeal();
    const { playerID, credentials } = leaver;
    await leaver.heard();
    await others[0].heard();
    await until(() => expect(leaver.client.chatMessages).toHaveLength(2));
    leaver.frames.length = 0;
    await room.lobby.leaveMatch(crisisIn4D.id, room.matchID, { playerID, credentials });
    const [refused, played] = leaver.view().legalMoves;
    leaver.client.moves.act(refused);
    const before = room.stored().G.state;

    const heir = await room.join(playerID);
    await caughtUp([heir], 0);
    heir.client.moves.act(played);
    await caughtUp([heir, ...others], 1);
    await heir.heard();
    expect(room.stored().G.state).toEqual(crisisIn4D.reducer(before, played));
    expect(leaver.frames).toEqual([]);
  });

  it('shows who is connected, and passes on chat', async () => {
    const room = await openRoom(crisisIn4D);
    const [jack, queen] = await room.seatAndDeal();
    queen.client.sendChatMessage('<b>bye</b>');
    await until(() =>
      expect(jack.client.chatMessages).toMatchObject([{ sender: '1', payload: '<b>bye</b>' }]),
    );
    queen.socket.disconnect();
    await until(() =>
      expect(jack.client.matchData.map((seat) => seat.isConnected)).toEqual([true, false, true]),
    );
  });

  it('can be renamed in, played again and deleted through the lobby', async () => {
    const { lobby, matchID, seatAndDeal } = await openRoom(crisisIn4D);
    const { id } = crisisIn4D;
    const seats = await seatAndDeal();
    const [{ playerID, credentials }] = seats;
    await lobby.updatePlayer(id, matchID, { playerID, credentials, newName: 'Jo' });
    await until(() => expect(seats[1].client.matchData[0].name).toBe('Jo'));
    const { nextMatchID } = await lobby.playAgain(id, matchID, { playerID, credentials });
    for (const { playerID, credentials } of seats) {
      await lobby.leaveMatch(id, matchID, { playerID, credentials });
    }
    expect((await lobby.listMatches(id)).matches).toMatchObject([{ matchID: nextMatchID }]);
  });
});

it("sends no part of a state that its game's view leaves out", { timeout: 60_000 }, async () => {
  const game = {
    id: 'count-to-two',
    name: 'Count to two',
    players: ['constructor', 'toString'],
    setup: () => ({ count: 0, shuffleKey: 'the secret' }),
    parseAction: (_, player) => ({ type: 'count', player }),
    reducer: (state) => ({ ...state, count: state.count + 1 }),
    activePlayers: ({ count }) => game.players.slice(count, count + 1),
    events: () => [],
    outcome: ({ count }) => (count === 2 ? { winners: [] } : null),
    view: ({ count }) => ({ actionCount: count }),
  };
  const room = await openRoom(game);
  const seats = await room.seatAndDeal();
  for (const [count, { client }] of seats.entries()) {
    client.moves.act({});
    await caughtUp(seats, count + 1);
  }
  const everyone = [...seats, room.connect()];
  await caughtUp(everyone, 2);
  expect(room.stored().G.state.shuffleKey).toBe('the secret');
  expect(JSON.stringify(everyone.map(({ frames }) => frames))).not.toContain('the secret');
});
