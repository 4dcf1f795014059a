import type { GameEvent } from 'standard-deck-rules';
import type { Presentation } from 'standard-deck-rules/define';
import { scoreText } from '../story/scores';
import { howLeft } from '../wording';
import { isAmong } from './facts';
import { hostsOf } from './hosts';
import { type DrawnPile, isInRow } from './piles';
import type { Reading } from './reading';
import { asDrawn } from './roles';
import type { Sitter } from './Seat';
import type { Chair } from './seating';
import { type Columns, columnsIn } from './Tableau';
import { type Tricks, tricksIn } from './tricks';
import type { PlainView } from './types';

/** Where each pile is drawn. */
export interface Arrangement {
  readonly sitters: readonly Sitter[];
  readonly middle: readonly DrawnPile[];
  /** Some shared cards are spread to be read, so the heaps beside them matter less. */
  readonly hasFan: boolean;
  readonly trick: { readonly pile: DrawnPile; readonly tricks: Tricks } | null;
  readonly columns: Columns | null;
}

interface Setting {
  readonly presentation: Presentation;
  readonly view: PlainView;
  readonly events: readonly GameEvent[];
  readonly over: boolean;
  readonly reading: Reading;
  readonly chairs: readonly Chair[];
  /** The keys of the piles that are drawn even when empty. */
  readonly spots: ReadonlySet<string>;
  /** The keys of the piles that the choice in the making could point at. */
  readonly aimed: ReadonlySet<string>;
}

export function arrange(drawn: readonly DrawnPile[], setting: Setting): Arrangement {
  const { presentation, view, events, over, reading, chairs, spots, aimed } = setting;
  const piles = asDrawn(drawn, presentation, view);
  const hosts = hostsOf(piles, events);
  const ownerOf = ({ key, source }: DrawnPile): string | null =>
    source.place.player ?? hosts.get(key) ?? null;
  const shared = piles.filter((pile) => ownerOf(pile) === null);
  const columns = columnsIn(shared);
  // Until the first lead, the middle is for the deal and the bids.
  const trick = shared.find(
    ({ key, role, cards }) => role === 'trick' && (cards.length > 0 || spots.has(key)),
  );
  const apart = new Set([trick, ...(columns?.faces ?? []), ...(columns?.beneath ?? [])]);

  function hasSpot(pile: DrawnPile): boolean {
    if (pile.cards.length > 0) return true;
    if (ownerOf(pile) === null) {
      const isFixed = isInRow(pile) || (columns !== null && pile.source.place.pile !== 'stack');
      // Beside a trick, an empty spot would only distract.
      return isFixed || aimed.has(pile.key) || (!trick && spots.has(pile.key));
    }
    // A slot keeps its place in its row, and so its number.
    return isInRow(pile) && pile.role !== 'fan' ? true : !pile.isHand && spots.has(pile.key);
  }

  function sitterAt(chair: Chair): Sitter {
    const { player } = chair;
    const own = piles.filter((pile) => ownerOf(pile) === player);
    const laid = own.find(({ key, cards }) => hosts.has(key) && cards.length > 0);
    const hand = laid ?? own.find(({ isHand }) => isHand);
    const left = howLeft(view, player);
    const isActive = !over && !left && view.activePlayers.includes(player);
    const isPartner = presentation.teams.some(
      (team) => team.includes(player) && team.includes(view.viewer),
    );
    const score = reading.facts.scores?.[player];
    const isPenalty = presentation.scoresShownAs === 'penalties';
    const facts = reading.facts.seats.get(player) ?? [];
    const bubble = reading.bubbles.get(player);
    const name = reading.nameOf(player);
    return {
      ...chair,
      name,
      tie: player === view.viewer ? 'you' : isPartner ? 'partner' : undefined,
      state: view.outcome?.winners.includes(player) ? 'wins' : isActive ? 'to act' : undefined,
      left: left ?? (reading.out.includes(player) ? 'out' : undefined),
      score:
        score === undefined
          ? undefined
          : { label: isPenalty ? 'Penalties' : 'Score', text: scoreText(presentation, score) },
      facts,
      bubble: bubble && !isAmong(facts, bubble) ? bubble : undefined,
      hand: hand && (hand.cards.length > 0 || spots.has(hand.key)) ? hand : undefined,
      piles: own.filter((pile) => pile !== hand && !hosts.has(pile.key) && hasSpot(pile)),
      lacks: reading.lacksOf(player),
    };
  }

  return {
    sitters: chairs.map(sitterAt),
    middle: shared.filter((pile) => !apart.has(pile) && hasSpot(pile)),
    hasFan: shared.some(({ role, isSeen }) => role === 'fan' && isSeen),
    trick: trick ? { pile: trick, tricks: tricksIn(trick.key, events, hosts) } : null,
    columns,
  };
}
