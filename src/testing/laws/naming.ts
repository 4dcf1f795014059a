import type { Card } from '../../cards/card';
import { shuffled } from '../../cards/deck';
import { cardsNamedIn, mentionsIn } from '../../cards/scan';
import { formatCard } from '../../cards/spelling';
import type { Inside } from '../../core/inside';
import type { GameAction, GameState } from '../../core/types';
import { withoutMemory } from '../../define/stored';
import { formatView } from '../../text/format-view';
import { swapped } from '../../input/json';
import { attempt, type Finding } from '../breach';
import { thrownRefusal } from '../refusals';
import { sightOf } from '../sight';
import { cardsOf, pilesOf, type Subject } from '../subject';
import { isSame, pick } from '../values';
import { candidates } from './candidates';
import { firstOf, lawOfPiles, type Moment } from './law';

/** Something that a viewer is given at a position, perhaps about an action. */
interface Channel {
  read(subject: Subject, state: GameState, viewer: string, action: GameAction): unknown;
}

/** A viewer's moves are left out, since one may name any card: `hidden-cards-decide-nothing` has them. */
const position: Channel = {
  read({ game }, state, viewer) {
    const view = game.view(state, viewer);
    const describeOutcome = view.outcome && game.describeOutcome(view.outcome);
    return { view: { ...view, legalMoves: [] }, describeOutcome };
  },
};

/** A name such as "Crisis in 4D" tells of no card, so the table is printed without it. */
const board: Channel = {
  read({ game, given }, state, viewer) {
    const view = game.view(state, viewer);
    const unnamed = Object.create(given, { name: { value: '' } }) as typeof given;
    return { formatView: attempt(() => formatView(unnamed, view)) };
  },
};

const events: Channel = {
  read({ game }, state, viewer, action) {
    const told = game.events(state, action, viewer);
    return { events: told, describeEvent: told.map((event) => game.describeEvent(event)) };
  },
};

const answers: Channel = {
  read({ game }, state, viewer, action) {
    const view = game.view(state, viewer);
    const whyIllegal = game.whyIllegal(state, action);
    const describeAction = game.describeAction(view, action);
    return whyIllegal
      ? { whyIllegal, describeAction, reducer: thrownRefusal(game, state, action) }
      : { describeAction, preview: game.preview(view, action) };
  },
};

/** One reading of a channel, and a card that it names at `path`. */
interface Suspect {
  readonly channel: Channel;
  readonly viewer: string;
  readonly action: GameAction | undefined;
  readonly path: string;
  readonly card: Card;
  /** All the cards at that path. */
  readonly named: readonly Card[];
  isKnown(card: Card): boolean;
}

export const noUnseenCardIsNamed = lawOfPiles(
  'no-unseen-card-is-named',
  (moment, inside) => {
    const { game, action, viewers, random } = moment;
    const some = shuffled(viewers, random).slice(0, 2);
    const player = action?.player ?? pick(game.players, random);
    const asked =
      random() < 0.3 ? [...(action ? [action] : []), ...candidates(moment, player, 2)] : [];
    return (
      firstOf(some, (viewer) => inspect(moment, inside, position, viewer)) ??
      firstOf(action ? some : [], (viewer) => inspect(moment, inside, events, viewer, action)) ??
      firstOf(asked, (each) => inspect(moment, inside, answers, player, each)) ??
      firstOf(some.slice(0, 1), (viewer) => inspect(moment, inside, board, viewer))
    );
  },
  { effort: 400 },
);

function inspect(
  moment: Moment,
  inside: Inside,
  channel: Channel,
  viewer: string,
  action?: GameAction,
): Finding | undefined {
  const { game, played, state, index } = moment;
  moment.tried = action;
  const sight = sightOf(moment, inside, played, viewer);
  // An answer may repeat the question. It and the board may list the moves that the viewer has.
  let offered: Set<Card> | undefined;
  const isOffered = (card: Card): boolean =>
    (offered ??= new Set(
      cardsNamedIn([action, viewer === 'spectator' ? [] : game.legalMoves(state, viewer)]),
    )).has(card);
  const isKnown = (card: Card): boolean =>
    game.players.includes(card) ||
    !played.setup.deck.includes(card) ||
    sight.knows(card, channel === events ? index + 1 : index) ||
    ((channel === answers || channel === board) && isOffered(card));

  const given = channel.read(moment, state, viewer, action as GameAction);
  for (const [path, named] of mentionsIn(given, 'game')) {
    for (const card of named) {
      if (sight.harmless.has(path + card) || isKnown(card)) continue;
      const suspect = { channel, viewer, action, path, card, named, isKnown };
      const isHarmless = channel === answers ? isFixedWording : isNamedWhereverItLies;
      if (!isHarmless(moment, inside, suspect)) {
        const fault = `${path} names ${formatCard(card)}, which ${viewer} has never seen`;
        return { fault, viewer, action };
      }
      sight.harmless.add(path + card);
    }
  }
  return undefined;
}

// Rules may name a card without telling where it is, as in "the Q♠ scores 13". To tell that from a
// leak, the card changes places with another: a leak follows the place, and a rule does not.

function namedAt(moment: Moment, suspect: Suspect, state: GameState, action?: GameAction): Card[] {
  const given = suspect.channel.read(moment, state, suspect.viewer, action as GameAction);
  return mentionsIn(given, 'game').get(suspect.path) ?? [];
}

/** Replays the game with the card and another unseen one exchanged from the deal on. */
function isNamedWhereverItLies(moment: Moment, inside: Inside, suspect: Suspect): boolean {
  const { game, played, state, index, random } = moment;
  const { card, viewer, action } = suspect;
  const home = pilesOf(inside, state).find(({ cards }) => cards.includes(card))?.cards ?? [];
  const unseen = shuffled(played.setup.deck, random).filter(
    (each) => each !== card && !suspect.isKnown(each),
  );
  const elsewhere = unseen.filter((each) => !home.includes(each));
  const inSight = (world: GameState): unknown => [
    cardsOf(inside, world, viewer),
    game.outcome(world),
  ];
  let agreeing = 0;
  for (const other of elsewhere.length > 0 ? elsewhere : unseen) {
    const named = attempt(() => {
      const { deck, actions } = swapped(
        { ...played.setup, actions: played.actions.slice(0, index) },
        card,
        other,
      );
      const dealt = game.setup({ ...played.setup, deck });
      const twin = actions.reduce((before, each) => game.reducer(before, each), dealt);
      if (!isSame(inSight(twin), inSight(state))) return undefined;
      return namedAt(moment, suspect, twin, action && swapped(action, card, other));
    });
    if (named && !isSame(named, suspect.named)) return false;
    if (named && ++agreeing === 2) break;
  }
  return agreeing > 0;
}

/**
 * An answer to a player may be worded from made-up cards, which no exchange of hidden ones would
 * change. So the card changes places with one in their sight, where there is any.
 */
function isFixedWording(moment: Moment, inside: Inside, suspect: Suspect): boolean {
  const { game, played, state } = moment;
  const { card, viewer, action, named } = suspect;
  const inSight = cardsOf(inside, state, viewer);
  return (inSight.length > 0 ? inSight : played.setup.deck).some((other) => {
    const again = attempt(() =>
      namedAt(moment, suspect, game.parseState(swapped(withoutMemory(state), card, other)), action),
    );
    const isOld = (each: Card): boolean =>
      named.includes(each) || (each !== other && suspect.isKnown(each));
    return other !== card && again?.includes(card) && again.every(isOld);
  });
}
