import type { GameEvent } from 'standard-deck-rules';
import { displayOf, pilesOf, type Presentation } from 'standard-deck-rules/define';
import { withNames } from 'standard-deck-rules/text';
import { playerLabel } from '../../../common/words';
import type { Names } from '../wording';
import { factsShown } from './facts';
import { type Known, lacking, unaided } from './memory';
import { keyOf } from './places';
import { type Sayings, sayingsOf } from './sayings';
import type { AnyCard, PlainGame, PlainView } from './types';

/** What the table says of a view. None of it changes while cards travel. */
export interface Reading extends Sayings {
  readonly hasEnded: boolean;
  /** The players who are knocked out. */
  readonly out: readonly string[];
  readonly order: readonly AnyCard[];
  readonly known: readonly Known[];
  readonly facts: ReturnType<typeof factsShown>;
  readonly nameOf: (player: string) => string;
  readonly lacksOf: (player: string) => readonly string[];
}

export function readingOf(
  game: PlainGame,
  { roles }: Presentation,
  view: PlainView,
  events: readonly GameEvent[],
  given: Names | undefined,
  remembers: boolean,
): Reading {
  const display = displayOf(game, view);
  const all: readonly Known[] = pilesOf(game, view);
  const hasEnded = view.isRoundEnd === true || view.outcome !== null;
  const nameOf = (player: string): string =>
    withNames(game, playerLabel(game, player), { names: given ?? {} });
  const named = (text: string): string =>
    withNames(game, text, { names: given ?? {}, you: view.viewer });
  const tricks = all.flatMap(({ place }) => (roles[place.pile] === 'trick' ? keyOf(place) : []));
  const lacks = new Map(
    all
      .filter(({ place }) => remembers && !hasEnded && place.pile === 'hand')
      .map((hand) => [hand.place.player, lacking(hand, all)]),
  );
  return {
    ...sayingsOf(game, view, events, { names: given ?? {}, nameOf, tricks: new Set(tricks) }),
    hasEnded,
    out: display.out,
    order: display.order,
    known: remembers || hasEnded ? all : unaided(all, events, view.viewer),
    facts: factsShown(view, display, game.players, named),
    nameOf,
    lacksOf: (player) => lacks.get(player) ?? [],
  };
}
