import type { AnyCard } from '../cards/card';
import { type Random, randomIndex } from '../cards/random';
import type { CardSet } from '../define/definition/pack';
import type { Plan } from '../define/definition/plan';
import { cardsIn, stretchesOf } from '../define/ledger/memory';
import { isPossible } from '../define/play';
import type { DefinedPosition } from '../define/position';
import { addWaiting, type AnyView, memoryOf, positionIn, sample } from '../define/view';
import { reject } from '../input/untrusted';

// Worlds that fit what the other players have done, by the author's `likelihood`. A fitting hand may
// be one in thousands, so a world is not drawn again and again. Its hidden cards are swapped in pairs,
// and a swap is kept by the ratio of the likelihoods (Metropolis's walk).

/** Where one hidden card lies. */
interface Place {
  readonly pile: number;
  readonly index: number;
  /** The cards that may go there, whichever hidden copy is meant. Places that are alike share it. */
  readonly admits: ReadonlySet<AnyCard>;
}

interface Walk {
  readonly places: readonly Place[];
  /** Those outside the stack. Each swap takes one of these. */
  readonly held: readonly Place[];
  readonly others: readonly string[];
  readonly swaps: number;
}

const [swapsPerCard, fewestSwaps, mostSwaps] = [20, 60, 240];
/** What 0 counts as, so that a walk can leave it one player at a time, or else goes on evenly. */
const leastLikelihood = 1e-100;

/** The author's `likelihood`, checked. */
export function likelihoodOf({ author }: Plan, { table }: DefinedPosition, player: string): number {
  const given = author.likelihood?.(table, player);
  return typeof given === 'number' && given >= 0 && given <= 1
    ? given
    : reject('invalid-definition', 'the result of likelihood', 'a number from 0 to 1', given);
}

/** A world that gives the view, and how often `likelihood` was asked for it. */
export function likelyWorld(
  plan: Plan,
  view: AnyView,
  random: Random,
): [world: DefinedPosition, asked: number] {
  const position = sample(plan, view, random);
  const { places, held, others, swaps } = walkFor(plan, view);
  const { piles } = position.ledger;
  let asked = 0;

  /** The logarithm of the world's likelihood. It gives up once that is below `least`. */
  function fitAbove(least: number): number {
    let fit = 0;
    for (const player of others) {
      asked++;
      fit += Math.log(Math.max(leastLikelihood, likelihoodOf(plan, position, player)));
      if (fit < least) break;
    }
    return fit;
  }

  let fit = fitAbove(-Infinity);
  // A world that is kept by its own likelihood is already a fair draw.
  if (held.length === 0 || Math.log(random()) <= fit) return [position, asked];
  for (let swap = 0; swap < swaps; swap++) {
    const one = held[randomIndex(held.length, random)] as Place;
    const other = places[randomIndex(places.length, random)] as Place;
    if (!trySwap(piles, one, other)) continue;
    const least = fit + Math.log(random());
    const tried = isPossible(plan, position) ? fitAbove(least) : NaN;
    if (tried >= least) fit = tried;
    else trySwap(piles, one, other);
  }
  const world = positionIn(plan, view, [...piles], position.shuffleKey);
  return [addWaiting(plan, world, view, random), asked];
}

/** Swaps two cards, if the viewer could not tell. To do so again undoes it. */
function trySwap(piles: readonly AnyCard[][], one: Place, other: Place): boolean {
  const [here, there] = [piles[one.pile] as AnyCard[], piles[other.pile] as AnyCard[]];
  const [card, twin] = [here[one.index] as AnyCard, there[other.index] as AnyCard];
  const bothAdmit = (each: AnyCard): boolean => one.admits.has(each) && other.admits.has(each);
  const isAlike = one.admits === other.admits;
  if (card === twin || !(isAlike || (bothAdmit(card) && bothAdmit(twin)))) return false;
  here[one.index] = twin;
  there[other.index] = card;
  return true;
}

const walks = /* @__PURE__ */ new WeakMap<AnyView, Walk>();

function walkFor(plan: Plan, view: AnyView): Walk {
  const known = walks.get(view);
  if (known) return known;
  const { pack, players } = plan;
  const memory = memoryOf(plan, view);
  const hidden = cardsIn(stretchesOf(memory));
  const admitted = new Map<CardSet, Set<AnyCard>>();
  const places: Place[] = [];
  memory.forEach((stretches, pile) => {
    let index = 0;
    for (const { size, cards } of stretches ?? []) {
      const admits =
        admitted.get(cards) ??
        new Set(pack.kinds.filter((card) => (pack.copiesOf(card) & hidden & ~cards) === 0n));
      admitted.set(cards, admits);
      for (let count = 0; count < size; count++) places.push({ pile, index: index++, admits });
    }
  });
  const others = players.filter((player) => player !== view.viewer);
  const held = places.filter(({ pile }) => pile > 0);
  const swaps = Math.min(mostSwaps, Math.max(fewestSwaps, swapsPerCard * held.length));
  const walk = { places, held, others, swaps };
  walks.set(view, walk);
  return walk;
}
