import type { AnyCard } from '../../cards/card';
import { shuffled } from '../../cards/deck';
import { cardsNamedIn, mentionsIn } from '../../cards/scan';
import { formatCard } from '../../cards/spelling';
import type { Internals } from '../../core/internals';
import type { GameAction, GameState } from '../../core/types';
import { planOf } from '../../define/definition/plan';
import { formatView } from '../../text/format-view';
import { attempt, type Finding } from '../breach';
import { thrownRefusal } from '../refusals';
import { ownEvents } from '../step';
import { sampledOpenings } from '../open-moves';
import { cardsOf, type Subject } from '../subject';
import { isSame, pick } from '../values';
import { candidates } from './candidates';
import { firstOf, lawOfPiles, type Moment } from './law';
import { leaksFromBuiltIn } from './naming-built-in';
import { leaksFromDefined } from './naming-defined';
import type { Channel, Suspect } from './suspect';

type Reader = (subject: Subject, state: GameState, viewer: string, action: GameAction) => unknown;

const readers: Readonly<Record<Channel, Reader>> = {
  // A viewer's moves are left out, since one may name any card: `hidden-cards-decide-nothing` has them.
  position({ game }, state, viewer) {
    const view = game.view(state, viewer);
    const describeOutcome = view.outcome && game.describeOutcome(view.outcome);
    return { view: { ...view, legalMoves: [] }, describeOutcome };
  },

  // A name such as "Crisis in 4D" tells of no card, so the table is printed without it.
  board({ game, given }, state, viewer) {
    const view = game.view(state, viewer);
    const unnamed = Object.create(given, { name: { value: '' } }) as typeof given;
    return { formatView: attempt(() => formatView(unnamed, view)) };
  },

  // Those that the ledger makes are left out, since they are what shows a card.
  events({ game, engine, internals }, state, viewer, action) {
    const all = game.events(state, action, viewer);
    const words = all.map((event) => game.describeEvent(event));
    const original = engine.internals
      ? all
      : attempt(() => internals?.game.events(state, action, viewer));
    const trusted = planOf(internals) ? ownEvents(original ?? []) : [];
    const isKept = all.map(
      (event) =>
        !trusted.some(
          (each) => each === event || (each.type === event.type && isSame(each, event)),
        ),
    );
    return {
      events: all.filter((_, at) => isKept[at]),
      describeEvent: words.filter((_, at) => isKept[at]),
    };
  },

  answers({ game }, state, viewer, action) {
    const view = game.view(state, viewer);
    const whyIllegal = game.whyIllegal(state, action);
    const describeAction = game.describeAction(view, action);
    return whyIllegal
      ? { whyIllegal, describeAction, reducer: thrownRefusal(game, state, action) }
      : { describeAction, preview: game.preview(view, action) };
  },
};

export const noUnseenCardIsNamed = lawOfPiles(
  'no-unseen-card-is-named',
  (moment, internals) => {
    const { game, action, viewers, random } = moment;
    const some = shuffled(viewers, random).slice(0, 2);
    const player = action?.player ?? pick(game.players, random);
    const asked =
      random() < 0.3 ? [...(action ? [action] : []), ...candidates(moment, player, 2)] : [];
    return (
      firstOf(some, (viewer) => inspect(moment, internals, 'position', viewer)) ??
      firstOf(action ? some : [], (viewer) =>
        inspect(moment, internals, 'events', viewer, action),
      ) ??
      firstOf(asked, (each) => inspect(moment, internals, 'answers', player, each)) ??
      firstOf(some.slice(0, 1), (viewer) => inspect(moment, internals, 'board', viewer))
    );
  },
  { effort: 400 },
);

function inspect(
  moment: Moment,
  internals: Internals,
  channel: Channel,
  viewer: string,
  action?: GameAction,
): Finding | undefined {
  const { game, played, state, next } = moment;
  moment.tried = action;
  const plan = planOf(internals);
  const inSight = cardsOf(internals, channel === 'events' ? (next as GameState) : state, viewer);
  // An answer may repeat the question. It and the board may list the moves that the viewer has.
  let offered: Set<AnyCard> | undefined;
  const isOffered = (card: AnyCard): boolean =>
    (offered ??= new Set(
      cardsNamedIn([
        action,
        viewer === 'spectator' ? [] : game.legalMoves(state, viewer),
        sampledOpenings(moment, state, viewer).map(({ ranges }) => ranges),
      ]),
    )).has(card);
  const isPlain = (card: AnyCard): boolean =>
    inSight.includes(card) ||
    game.players.includes(card) ||
    !played.setup.deck.includes(card) ||
    ((channel === 'answers' || channel === 'board') && isOffered(card));
  const mentions = (world: GameState, move: GameAction | undefined): Map<string, AnyCard[]> =>
    mentionsIn(readers[channel](moment, world, viewer, move as GameAction), 'game');

  for (const [path, named] of mentions(state, action)) {
    const namedIn: Suspect['namedIn'] = (world, move) => mentions(world, move).get(path) ?? [];
    for (const card of new Set(named)) {
      if (isPlain(card)) continue;
      const suspect = { channel, viewer, action, path, card, named, namedIn };
      if (
        plan
          ? leaksFromDefined(moment, plan, suspect)
          : leaksFromBuiltIn(moment, internals, suspect)
      ) {
        const fault = `${path} names ${formatCard(card)}, which is hidden from ${viewer}`;
        return { fault, viewer, action };
      }
    }
  }
  return undefined;
}
