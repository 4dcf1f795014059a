// Uses every export of the package, in whatever host loads this file, so it is plain ES2020.
// All of it is seeded: each host must give the same transcript as Node.

const copy = (value) => JSON.parse(JSON.stringify(value));
const firstCause = (error) => (error.cause ? firstCause(error.cause) : error);

function refusal({ isRulesError, RulesError }, work) {
  try {
    work();
  } catch (error) {
    if (!isRulesError(error) || !(error instanceof RulesError)) throw error;
    return { code: error.code, message: error.message, cause: firstCause(error).code };
  }
  throw new Error(`This was not refused: ${work}`);
}

function cards(library) {
  const { isCard, isJoker, rankOf, suitOf, colorOf, isFace, formatCard, parseCard } = library;
  return library.fullDeck.map((card) => [
    [isCard, isJoker, rankOf, suitOf, colorOf, isFace].map((read) => read(card)),
    parseCard(formatCard(card)),
  ]);
}

/** One whole game, with each state and view sent through JSON, as between server and client. */
function wholeGame(library, game, rules, seed) {
  const random = library.createRandom(seed);
  const steps = [];
  let state = game.setup({ deck: game.shuffle(random), rules });
  while (!game.outcome(state)) {
    const [player] = game.activePlayers(state);
    const view = copy(game.view(state, player));
    const action = game.parseAction(copy(library.randomBot(game)(view, random)), player);
    steps.push([
      game.legalMoves(state).map(game.actionKey),
      game.whyIllegal(view, action),
      game.preview(view, action),
      game.describeAction(view, action),
      game.sample(view, random),
      copy(game.events(state, action, 'spectator')).map(game.describeEvent),
    ]);
    state = game.parseState(copy(game.reducer(state, action)));
  }
  return { steps, ending: game.describeOutcome(copy(game.outcome(state))) };
}

function matches(library, game, rules) {
  const bots = library.heuristicBot(game);
  const played = library.playMatch(game, { bots, seed: 1, rules });
  let match = library.startMatch(game, { seed: 1, rules });
  for (const action of played.actions) match = library.advanceMatch(game, copy(match), action);
  const save = library.saveMatch(game, match);
  const loaded = library.loadMatch(game, save);
  return [save, library.rewindMatch(game, loaded, 1), library.matchLog(game, loaded, 'spectator')];
}

function apps(library, game, rules) {
  const random = library.createRandom(4);
  const [player] = game.players;
  const deck = library.stackDeck(game, { hands: { [player]: ['AS'] }, rules }, random);
  const start = library.startMatch(game, { deck, rules });
  const view = library.parseView(game, copy(game.view(start.state, player)));
  const match = library.advanceMatch(game, start, view.legalMoves[1]);
  const left = library.forfeitMatch(game, match, player, 'resigned');
  return [
    library.hasCode(game.whyIllegal(view, {}), 'malformed-action'),
    view.legalMoves.map((move) => library.isFatal(game, view, move)),
    game === library.spaceStationEscape && library.explainEscape(view, view.legalMoves[1]),
    library.isOut(game, match.state, player),
    library.revealedSince(game, match, 0),
    library.saveMatch(game, library.reshuffleMatch(game, left, random)),
    library.saveMatch(game, library.undoMatch(game, match, 0, { people: [player], random })),
    library.matchResult(game, left),
  ];
}

function chat({ describeEvents, formatMove, formatView, parseMove, withNames }, game) {
  const state = game.setup({ seed: 5 });
  const view = copy(game.view(state, game.players[0]));
  const typed = view.legalMoves.slice(0, 5).map((move) => formatMove(game, move).toLowerCase());
  const told = describeEvents(game, game.events(state, view.legalMoves[0], 'spectator')).map(
    (line) => withNames(game, line, { names: { [view.viewer]: 'Zoë' } }),
  );
  return [formatView(game, view), told, typed.map((text) => parseMove(game, view, text))];
}

function bots(library, game, rules) {
  const bots = library.searchBot(game, { iterations: 8 });
  const shard = (first) =>
    copy(library.simulate(game, { bots: library.randomBot(game), count: 10, seed: 1, first }));
  return [
    library.playMatch(game, { bots, seed: 2, rules }).actions,
    library.playout(game, game.setup({ seed: 3, rules }), library.createRandom(3)),
    library.mergeReports([shard(10), shard(0)]),
  ];
}

function toolkit(library, game, rules) {
  const random = library.createRandom(6);
  const view = copy(game.view(game.setup({ seed: 6, rules }), game.players[0]));
  const simulator = library.createSimulator(game, view, random);
  simulator.apply(simulator.heuristicMove(view.viewer));
  const analysis = library.analyze(game, view, { random });
  analysis.step(12);
  const opponents = library.heuristicBot(game);
  const counting = library.withLog(
    ({ legalMoves }, _, log) => legalMoves[log().length % legalMoves.length],
  );
  return [
    simulator.clone().playOut(random),
    simulator.state(),
    analysis.moves(),
    analysis.best(),
    [library.abilitiesOf(game), library.levels],
    library.compareBots(game, { bots: [counting, opponents], opponents, count: 2, seed: 6, rules }),
  ];
}

function learning({ encoding, expertBot, playMatch }, game, rules) {
  const { actionFromId, actionId, legalMask, observe } = encoding(game);
  const view = copy(game.view(game.setup({ seed: 7, rules }), game.players[0]));
  const id = actionId(view, view.legalMoves[1]);
  const { actions } = playMatch(game, { bots: expertBot(game), seed: 6, rules });
  return [id, actionFromId(view, id), [...legalMask(view)], [...observe(view)], actions];
}

function mistakes(library, game) {
  const { actions } = library.playMatch(game, { bots: library.randomBot(game), seed: 1 });
  const save = JSON.parse(library.saveMatch(game, library.startMatch(game, { seed: 1 })));
  const overrun = JSON.stringify({ ...save, actions: [...actions, actions[0]] });
  const state = game.setup({ seed: 1 });
  return [
    () => library.loadMatch(game, JSON.stringify({ ...save, actions: [{ type: 'cheat' }] })),
    () => library.loadMatch(game, overrun),
    () => library.loadMatch(game, '{\n"format": 1,\n}'),
    () => library.parseCard('11X'),
    () => library.mergeReports([{}]),
    () => game.setup({ rules: { misspelt: true } }),
    () => game.setup({ deck: ['AS'] }),
    () => game.reducer(state, { type: 'cheat' }),
    () => game.view(state, 'nobody'),
    () => game.parseState({ ...state, actionCount: -1 }),
    () => game.describeEvent({ type: 'nothing' }),
  ].map((work) => refusal(library, work));
}

function helpers(library) {
  const { anyOf, byPlayer, combinations, highRankOf, movesFor, nextPlayer, winnersOf } = library;
  const players = ['north', 'east', 'south'];
  return [
    anyOf(...players),
    nextPlayer(players, 'north', -1),
    winnersOf(byPlayer(players, ({ length }) => length)),
    highRankOf('AS'),
    movesFor('pass', { cards: combinations(['AS', '2H', '3D'], 2), to: players }),
  ];
}

function estimates({ chanceOfLuck, createSample, rateInterval }) {
  const sample = createSample();
  for (const value of [1, 2, 4]) sample.add(value);
  return [sample.mean, sample.interval([0, 5]), rateInterval(3, 10), chanceOfLuck(3, 10, 0.5)];
}

/** A defined game that shuffles in play, in which both players show a card at once. */
function duel(library) {
  return library.defineGame({
    id: 'duel',
    players: ['left', 'right'],
    actions: { show: { card: 'card' } },
    endings: ['done'],
    data: { rounds: 0 },
    deal: ({ draw, players }) => Object.values(players).forEach(({ hand }) => draw(hand, 2)),
    activePlayers: () => ['left', 'right'],
    moves: ({ players }, player) => players[player].hand.map((card) => ({ type: 'show', card })),
    apply(table, ...actions) {
      for (const { player, card } of actions) {
        table.move(card, table.stack);
        table.shuffle(table.stack);
        table.draw(table.players[player].hand);
      }
      if (++table.data.rounds === 3) table.end({ reason: 'done', winners: [] });
    },
    rateMove: (_, { card }) => library.rankOf(card),
  });
}

function defined(library) {
  const game = duel(library);
  const start = game.setup({ seed: 8 });
  const view = copy(game.view(start, 'left'));
  const variant = library.variantOf(game, { id: 'first-card', moves: (_, [first]) => [first] });
  return [
    matches(library, variant),
    library.roundEndOf(game, start, view.legalMoves[0], 'left'),
    helpers(library),
    oneTrick(library),
    estimates(library),
    library.printable('a\nb'),
    [library.presentationOf(game), library.pilesOf(game, view), library.displayOf(game, view)],
    wholeGame(library, game, {}, 1),
    matches(library, game),
    bots(library, game),
    toolkit(library, game),
    [game, library.crisisIn4D, library.spaceStationEscape].map((each) => chat(library, each)),
    library.checkGame(game, { runs: 2 }),
    library.BrokenLawError.name,
  ];
}

/** A bid and a trick, written with the helpers and open moves, and played by `nextChoices`. */
function oneTrick(library) {
  const players = ['left', 'right'];
  const game = library.defineGame({
    id: 'one-trick',
    players,
    piles: { trick: 'everyone' },
    actions: { play: { card: 'card', bid: 'number' }, show: { cards: 'cards' } },
    endings: ['done'],
    deal(table) {
      library.dealRound(table, library.seatsFrom(players, 'right'), 3);
      library.fillHand(table, 'left', 5);
    },
    activePlayers: ({ piles }) => [players[piles.trick.length]],
    moves: ({ piles, players: { left, right } }) => {
      const { hand } = piles.trick.length === 0 ? left : right;
      const card = library.playableCards(hand, piles.trick);
      return [
        ...library.movesFor('play', { card, bid: library.between(1, 1000) }),
        { type: 'show', cards: library.someOf(hand, 1, 2) },
      ];
    },
    apply(table, { player, card }) {
      library.playToTrick(table, player, card);
      if (table.piles.trick.length < 2) return;
      const winner = library.trickWinner(players, table.piles.trick, player);
      table.end({ reason: 'done', winners: [winner] });
    },
  });
  const start = game.setup({ seed: 1 });
  const view = game.view(start, 'left');
  const end = players.reduce((state) => game.reducer(state, game.legalMoves(state)[0]), start);
  return [
    game.outcome(end),
    library.nextChoices(game, view, { type: 'play' }),
    library.listedMoves(game, view),
    [library.routeOf, library.placesOf].map((each) => each(game, view, view.legalMoves[0])),
    library.scenesAfter(game, library.sceneOf(game, view), [], game.view(end, 'left')),
    [library.topOf(view.hand), library.nth([view.hand], 1), Object.keys(library.giveUpAfter(9))],
    [library.groupsByRank, library.runsOf, library.subsetsOf].map((each) => each(view.hand)),
    [library.suits, library.partnerOf(players, 'left'), library.wouldWin('AS', ['KS'])],
  ];
}

/** The opening moves of each classic, by its rules of thumb. */
function classics({ classics, sizedClassics, createRandom, heuristicBot }) {
  const smallest = Object.values(sizedClassics).map(({ make, counts }) => make(counts[0]));
  return [...classics, ...smallest].map((game) => {
    const [bot, random] = [heuristicBot(game), createRandom(1)];
    let state = game.setup({ seed: 1 });
    for (let moves = 0; moves < 8 && !game.outcome(state); moves++)
      state = game.reducer(state, bot(game.view(state, game.activePlayers(state)[0]), random));
    return game.view(state, 'spectator');
  });
}

function rooms(library, game) {
  const [seat, ...others] = game.players;
  let room = library.createRoom(game, { seed: 1, turnSeconds: 60 });
  let seen = null;
  const keep = (step) => {
    room = copy(step.room);
    for (const { update } of step.deliveries) seen = library.followRoom(seen, copy(update));
  };
  const send = (request) => keep(library.advanceRoom(game, room, 'me', request, 0));
  send({ type: 'sit', seat });
  for (const other of others) send({ type: 'bot', seat: other, level: 'normal' });
  send({ type: 'start' });
  send({ type: 'act', action: seen.view.legalMoves[0], revision: seen.revision });
  const turn = library.botTurnOf(game, room);
  keep(library.resumeRoom(game, room, 1));
  keep(library.wakeRoom(game, room, 2));
  return [turn, seen, library.matchIn(game, library.parseRoom(game, room)), library.roomLimits];
}

/** Takes the exports of all the entries as one object, and gives a transcript as JSON text. */
export function tour(library) {
  const houseRules = new Map([
    [library.crisisIn4D, { daysPass: true, quickActionDraw: true, freeDiscards: true }],
    [library.spaceStationEscape, { refillHands: true }],
  ]);
  const games = library.games.map(({ id }) => {
    const game = library.getGame(id);
    const plays = [{}, houseRules.get(game)].map((rules) => ({
      games: [1, 2].map((seed) => wholeGame(library, game, rules, seed)),
      matches: matches(library, game, rules),
      apps: apps(library, game, rules),
      bots: bots(library, game, rules),
      toolkit: toolkit(library, game, rules),
      learning: learning(library, game, rules),
    }));
    const hard = library.playMatch(game, { bots: library.botFor(game, 'hard'), seed: 1 }).actions;
    return { id, plays, hard, mistakes: mistakes(library, game) };
  });
  return JSON.stringify({
    cards: cards(library),
    games,
    defined: library.defineGame && [
      defined(library),
      rooms(library, library.crisisIn4D),
      classics(library),
    ],
  });
}

/** The part of the tour that must be awaited. */
export async function trainingTour(library) {
  const game = duel(library);
  const model = copy(await library.train(game, { games: 150, seed: 9 }));
  const work = library.trainingWorker(game);
  const pool = { run: async (task) => work(task) };
  const pooled = await library.train(game, { games: 2, seed: 9, pool });
  const { actions } = library.playMatch(game, { bots: library.learnedBot(game, model), seed: 9 });
  return JSON.stringify({ model, pooled, actions });
}
