import type { AnyCard } from '../../cards/card';
import { shuffled } from '../../cards/deck';
import type { Internals } from '../../core/internals';
import type { GameState } from '../../core/types';
import { swapped } from '../../input/json';
import { attempt } from '../breach';
import { cardsOf, pilesWithViewers } from '../subject';
import { isSame } from '../values';
import type { Moment } from './law';
import type { Suspect } from './suspect';

type Knows = (card: AnyCard) => boolean;

/** A built-in game keeps no memory, so a card is known once it has lain in the viewer's sight. */
export function leaksFromBuiltIn(moment: Moment, internals: Internals, suspect: Suspect): boolean {
  const { channel, viewer, card } = suspect;
  const past = moment.played.states.slice(0, moment.index + (channel === 'events' ? 2 : 1));
  const seen = new Set(past.flatMap((state) => cardsOf(internals, state, viewer)));
  const isHarmless = channel === 'answers' ? isFixedWording : isNamedWhereverItLies;
  return !seen.has(card) && !isHarmless(moment, internals, suspect, (each) => seen.has(each));
}

/** Replays the game with the card and another unseen one exchanged from the deal on. */
function isNamedWhereverItLies(
  moment: Moment,
  internals: Internals,
  suspect: Suspect,
  knows: Knows,
): boolean {
  const { game, played, state, index, random } = moment;
  const { card, viewer, action } = suspect;
  const home =
    pilesWithViewers(internals, state).find(({ cards }) => cards.includes(card))?.cards ?? [];
  const unseen = shuffled(played.setup.deck, random).filter(
    (each) => each !== card && !knows(each),
  );
  const elsewhere = unseen.filter((each) => !home.includes(each));
  const inSight = (world: GameState): unknown => [
    cardsOf(internals, world, viewer),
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
      return suspect.namedIn(twin, action && swapped(action, card, other));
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
function isFixedWording(
  moment: Moment,
  internals: Internals,
  suspect: Suspect,
  knows: Knows,
): boolean {
  const { game, played, state } = moment;
  const { card, viewer, action, named } = suspect;
  const inSight = cardsOf(internals, state, viewer);
  return (inSight.length > 0 ? inSight : played.setup.deck).some((other) => {
    const again = attempt(() =>
      suspect.namedIn(game.parseState(swapped(state, card, other)), action),
    );
    const isOld = (each: AnyCard): boolean =>
      named.includes(each) || (each !== other && knows(each));
    return other !== card && again?.includes(card) && again.every(isOld);
  });
}
