import type { AnyCard } from '../cards/card';
import type { Opening } from '../core/openings';
import type { GameView } from '../core/types';
import { inWords } from '../core/words';
import { cardsNamedBy } from '../define/actions';
import { type AnyAction, type Plan, teamOf } from '../define/definition/plan';
import { asWords, labelOf } from '../define/labels';
import { nameScores } from '../define/phrases';
import { knowledgeIn } from '../define/piles-of';
import type { Display, Fact } from '../define/presentation';
import type { AnyView } from '../define/view';
import { isRecord } from '../input/untrusted';
import { writeOpening } from './defined-notation';
import { pileLines } from './defined-piles';
import { factLine, factLines, moveLines } from './facts';
import { countOf, type Line } from './page';
import type { Wording } from './style';
import { markedPlan } from './voice/marks';
import { retold, type Voice } from './voice/voice';

/** An open move that stands for more is shown as its range. */
const mostSpelt = 4;

function nameFact({ label, value }: Fact, voice: Voice): string {
  return retold(voice, value === true ? label : `${label}: ${value}`);
}

function seatLine(plan: Plan, player: string, wording: Wording): string {
  const { voice } = wording;
  const partners = teamOf(plan, player).filter((other) => other !== player);
  const side = inWords(
    partners.map((other) => (other === voice.you ? 'you' : voice.nameOf(other))),
  );
  return `${wording.heading(player)}${side && `, with ${side}`}`;
}

/** The author's facts, or else their data. */
function tableFacts({ data }: AnyView, { facts }: Display<AnyCard>, voice: Voice): Line[] {
  if (facts) return facts.map((fact) => nameFact(fact, voice));
  if (!isRecord(data)) return factLines(data);
  return Object.entries(data).map(([name, value]) => factLine(asWords(name), value));
}

function totalLines(
  plan: Plan,
  { totals, roundsPlayed, roundScores }: AnyView,
  voice: Voice,
): Line[] {
  if (!roundScores && roundsPlayed === 0) return [];
  const label = roundScores ? 'Scores' : `After ${countOf(roundsPlayed, 'round')}`;
  const scores = nameScores(voice.isPlain ? plan : markedPlan(plan, voice.you), totals);
  return [voice.speak(`${label}: ${scores}`)];
}

/** Moves that name cards come in the order in which those are shown. */
function inShownOrder(plan: Plan, view: AnyView, order: readonly AnyCard[]): AnyView['legalMoves'] {
  const types = view.legalMoves.map(({ type }) => type);
  const placeOf = (move: object): number =>
    order.indexOf(cardsNamedBy(plan, move as AnyAction)[0] as AnyCard);
  return [...new Set(types)].flatMap((type) =>
    view.legalMoves.filter((move) => move.type === type).sort((a, b) => placeOf(a) - placeOf(b)),
  );
}

export function definedBoard(
  plan: Plan,
  given: GameView,
  display: Display<AnyCard>,
  openings: readonly Opening[],
  wording: Wording,
): Line[] {
  const view = given as AnyView;
  const { viewer } = view;
  const { voice } = wording;
  const piles = knowledgeIn(plan, view).map((pile) =>
    pile.place.player === viewer && pile.place.pile === 'hand'
      ? { ...pile, cards: display.hand }
      : pile,
  );
  const hasOrder = piles.some(
    ({ place, isSeen, cards }) => place.player === null && isSeen && cards.length > 1,
  );
  const rules = Object.entries(view.rules).map(([name, value]) =>
    factLine(`  ${labelOf(plan, 'rules', name)}`, value),
  );
  const ranged = openings.filter(({ isSampled, listed }) => isSampled || listed.length > mostSpelt);
  const legalMoves = inShownOrder(plan, view, display.order).filter(
    (move) => !ranged.some((opening) => opening.allows(move)),
  );
  const seatLines = (player: string): Line[] => {
    const facts = (display.playerFacts[player] ?? []).map((fact) => `  ${nameFact(fact, voice)}`);
    const lines = [...facts, ...pileLines(plan, piles, player)];
    return lines.length > 0 || plan.players.length > 1
      ? [seatLine(plan, player, wording) + (display.out.includes(player) ? ', out' : ''), ...lines]
      : [];
  };
  return [
    '',
    hasOrder ? 'Table (top cards last)' : 'Table',
    ...pileLines(plan, piles, null),
    ...plan.players.flatMap(seatLines),
    '',
    ...tableFacts(view, display, voice),
    ...totalLines(plan, view, voice),
    ...(rules.length > 0 ? ['House rules', ...rules] : []),
    '',
    ...(view.waiting ? [`You chose: ${wording.write(view.waiting)}`] : []),
    ...moveLines(
      { ...view, legalMoves },
      wording,
      ranged.map((opening) => writeOpening(plan, opening, display.order)),
    ),
  ];
}
