// The questions that the release's fixtures answer. A change to what is asked here, or to how an
// answer is digested, no longer fits the stored answers.
import { createHash } from 'node:crypto';

const ranks = 'A 2 3 4 5 6 7 8 9 10 J Q K'.split(' ');
const cards = [...'SHDC'].flatMap((suit) => ranks.map((rank) => rank + suit));

/** Actions that `player` might try, legal or not. Many break two rules, which pins their order. */
const attempts = {
  'crisis-in-4d': ({ viewer: player, hand }) => [
    { type: 'pass', player },
    ...[...hand, cards.find((card) => !hand.includes(card))].flatMap((card) => [
      { type: 'play', player, card },
      { type: 'discard', player, card },
    ]),
  ],
  'space-station-escape': ({ viewer: player, hand, round }) => {
    const absent = cards.find((card) => !hand.includes(card));
    const piles = [[], [absent], hand.slice(0, 2), hand.slice(2), ...hand.map((card) => [card])];
    return [round, (round % 5) + 1].flatMap((round) =>
      piles.flatMap((own) =>
        piles.map((against) => ({ type: 'commit', player, round, own, against })),
      ),
    );
  },
};

/**
 * All that a program can learn at `state`, and about the `action` played there, if any. In a defined
 * game, each player tries that action and the fixture's `probes`.
 */
export function observe(game, state, action, probes) {
  const attemptsOf =
    attempts[game.id] ??
    (({ viewer: player }) => [...probes, action].map((probe) => ({ ...probe, player })));
  const viewers = [...game.players, 'spectator'];
  const seats = game.players.map((player) => game.view(state, player));
  const moves = game.legalMoves(state);
  return {
    moves: [moves, moves.map((move) => game.actionKey(move))],
    status: { activePlayers: game.activePlayers(state), outcome: game.outcome(state) },
    views: viewers.map((viewer) => game.view(state, viewer)),
    previews: seats.map((view) => view.legalMoves.map((move) => game.preview(view, move))),
    events: action ? viewers.map((viewer) => game.events(state, action, viewer)) : [],
    refusals: seats.map((view) =>
      [null, ...attemptsOf(view)].map((tried) => game.whyIllegal(state, tried)?.code ?? ''),
    ),
  };
}

/** Names a kind of object by where it stands, and by its tag if it has one. */
export const kindOf = (value, place) => [place, value.type ?? value.reason ?? []].flat().join(':');

const isPileMove = (event) => event.type === 'card-moved' && typeof event.from === 'object';

/** Sorts each run of a defined game's `card-moved` events, whose order may change to hide cards. */
function withMovesSorted(events) {
  const runs = [];
  for (const event of events) {
    const run = runs.at(-1);
    if (run && isPileMove(run[0]) && isPileMove(event)) run.push(event);
    else runs.push([event]);
  }
  return runs.flatMap((run) =>
    run.sort((a, b) => (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1)),
  );
}

/** Drops what later releases may add: the fields and kinds of event that `fields` does not list. */
export function asReleased(value, place, fields) {
  if (Array.isArray(value)) {
    const items = value
      .filter((item) => place !== 'events' || Array.isArray(item) || kindOf(item, place) in fields)
      .map((item) => asReleased(item, place, fields));
    return place === 'events' ? withMovesSorted(items) : items;
  }
  if (typeof value !== 'object' || value === null) return value;
  const names = fields[kindOf(value, place)] ?? Object.keys(value);
  return Object.fromEntries(names.map((name) => [name, asReleased(value[name], name, fields)]));
}

export const digest = (value) =>
  createHash('sha256').update(JSON.stringify(value)).digest('base64url').slice(0, 5);

/** Calls that the release refused by throwing. */
export const badCalls = (library, game, state = game.setup({ seed: 1 })) => ({
  'a fractional seed': () => game.setup({ seed: 0.5 }),
  'an unknown rule': () => game.setup({ rules: { noSuchRule: true } }),
  'a short deck': () => game.setup({ deck: cards.slice(1) }),
  'an empty state': () => game.parseState({}),
  'an unknown viewer': () => game.view(state, 'nobody'),
  'an empty action': () => game.reducer(state, {}),
  "another's action": () => game.parseAction(game.legalMoves(state)[0], game.players[1]),
  'no card': () => library.parseCard('1X'),
  'a cut save': () => library.loadMatch(game, '{'),
});

export function codeThrownBy(call) {
  try {
    call();
  } catch (error) {
    return error.code;
  }
}
