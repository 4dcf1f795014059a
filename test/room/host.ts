// The least host: it keeps one room, a clock, and what each person has been told.
import { advanceRoom, createRoom, followRoom, resumeRoom, wakeRoom } from '../../src/room';

export function hostOf(game, options = {}) {
  const host = {
    room: createRoom(game, { seed: 1, ...options }),
    now: 1000,
    wakeAt: null,
    seen: {},
    send: (person, request) =>
      keep(advanceRoom(game, host.room, person, request, host.now), person),
    act: (person, action = host.seen[person].view.legalMoves[0]) =>
      host.send(person, { type: 'act', action, revision: host.seen[person].revision }),
    /** The code of the refusal, or `null`. */
    code: (person, request) => host.send(person, request).refusal?.code ?? null,
    /** What anyone may know. */
    public: () => advanceRoom(game, host.room, 'passer-by', null, host.now).deliveries[0].update,
    /** Makes moves, each person's by `choose`, until `isDone` or the end. */
    playUntil(isDone = () => false, choose = (moves) => moves[0]) {
      for (let step = 0; step < 2000; step++) {
        const { view, result, seats } = host.public();
        if (result || isDone(view)) return host;
        const person = view.activePlayers.find((seat) => seats[seat].holder === 'person');
        if (person) host.act(person, choose(host.seen[person].view.legalMoves));
        else host.wake();
      }
      throw new Error('the match goes on and on');
    },
    wake() {
      host.now = Math.max(host.now, host.wakeAt);
      keep(wakeRoom(game, host.room, host.now));
    },
    restart: () => keep(resumeRoom(game, JSON.parse(JSON.stringify(host.room)), host.now)),
    /** Seats each of `people` in the seat of that name, gives the rest to bots, and deals. */
    start(people = game.players, level = 'normal') {
      for (const seat of people) host.send(seat, { type: 'sit', seat });
      for (const seat of game.players.filter((each) => !people.includes(each)))
        host.send(people[0], { type: 'bot', seat, level });
      host.send(people[0], { type: 'start' });
      return host;
    },
  };
  /** Gives the sender's update. */
  function keep({ room, deliveries, wakeAt }, sender) {
    Object.assign(host, { room, wakeAt });
    for (const { to, update } of deliveries) host.seen[to] = followRoom(host.seen[to], update);
    return deliveries.find(({ to }) => to === sender)?.update;
  }
  return host;
}
