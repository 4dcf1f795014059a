import type {
  CrisisAction,
  CrisisPlayer,
  CrisisPreview,
  CrisisTypes,
  Game,
} from 'standard-deck-rules';
import { isBuiltIn } from '../../../common/game-kinds';
import { listed } from '../../../common/text';
import type { Danger } from '../MoveButton';
import { nameFor } from '../wording';
import type { View } from './words';

export interface Warning {
  readonly danger: Danger;
  readonly text: string;
}

const lastDay = 10;
const lastCollapse = 3;

const livingRivals = ({ rules, players, viewer }: View): CrisisPlayer[] =>
  rules.order.filter((player) => player !== viewer && !players[player].knockedOutBy);

/** Whether a rival still has a quick action to come after the person's, and a card for it. */
function mayRivalAct(view: View): boolean {
  const { order } = view.rules;
  const place = (player: CrisisPlayer): number =>
    (order.indexOf(player) - order.indexOf(view.turn) + order.length) % order.length;
  return livingRivals(view).some(
    (rival) => place(rival) > place(view.viewer) && view.players[rival].handSize > 0,
  );
}

const catchesEveryRival = (view: View, { collapse }: CrisisPreview): boolean =>
  livingRivals(view).every((rival) => collapse?.occupants.includes(rival));

/**
 * Why a legal move certainly wins, or `null`. A collapse that ends the game does so before day 10
 * catches anyone, and no card can send a player into it. A variant may name other winners.
 */
export function whyItWins(
  game: Game<CrisisTypes>,
  view: View,
  action: CrisisAction,
): string | null {
  const preview = game.preview(view, action);
  const { collapse } = preview;
  if (!isBuiltIn(game) || !collapse || collapse.occupants.includes(view.viewer)) return null;
  if (new Set([...view.collapsed, collapse.dimension]).size === lastCollapse)
    return 'the third collapse ends the game';
  return catchesEveryRival(view, preview) && !mayRivalAct(view) ? 'nobody else gets out' : null;
}

/** What would catch the person before this turn is over, such as "in spades". */
function perilOf({ viewer }: View, { collapse, mustJump }: CrisisPreview): string | null {
  if (collapse?.occupants.includes(viewer)) return `in ${collapse.dimension}`;
  return mustJump ? `on day ${lastDay}` : null;
}

function rescueOf(view: View, preview: CrisisPreview): string {
  if (preview.freeDiscard) return 'you then move';
  const mover = view.phase === 'quick-action' ? 'a rival' : 'a face card';
  const isInside = preview.collapse?.occupants.includes(view.viewer);
  return `${mover} moves you${!isInside && catchesEveryRival(view, preview) ? ' or nobody gets out' : ''}`;
}

/** The day on which the person's next turn would begin, if nobody moved them. */
function nextDay({ viewer, turn, players, rules }: View, { move }: CrisisPreview): number {
  const { day } = move?.player === viewer ? move.to : players[viewer];
  const wraps = rules.order.indexOf(viewer) <= rules.order.indexOf(turn);
  return rules.daysPass && wraps ? day + 1 : day;
}

/** What a legal move would do to the person, or else to the others. */
export function warningOf(
  game: Game<CrisisTypes>,
  view: View,
  action: CrisisAction,
  isFatal: boolean,
): Warning {
  const win = whyItWins(game, view, action);
  if (win) return { danger: null, text: `You win: ${win}.` };
  const preview = game.preview(view, action);
  const peril = perilOf(view, preview);
  if (isFatal) {
    const text = peril ? `it leaves you ${peril}, with no way to win` : 'you cannot win after it';
    return { danger: 'fatal', text: `Fatal: ${text}.` };
  }
  if (peril) {
    const text = `Risky: you are caught ${peril}, unless ${rescueOf(view, preview)}.`;
    return { danger: 'risky', text };
  }
  if (preview.freeDiscard) return { danger: null, text: 'It goes face up, for free.' };
  if (nextDay(view, preview) >= lastDay) {
    const text = `Risky: your next turn begins on day ${lastDay}. Jump then, or be caught.`;
    return { danger: 'risky', text };
  }
  const { collapse } = preview;
  if (!collapse) return { danger: null, text: '' };
  const left = listed(collapse.occupants.map((player) => nameFor(view.viewer, player)));
  return { danger: null, text: `Left in ${collapse.dimension}: ${left || 'nobody'}.` };
}
