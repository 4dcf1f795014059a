import { type Card, type GameEvent, isCard } from 'standard-deck-rules';
import { isBookkeeping } from '../../../common/news.js';
import { capitalized } from '../kit.js';
import { fieldsOf } from './picking.js';
import type { PlainAction, PlainGame, PlainPlace } from './types.js';
import { spaced } from './words.js';

/** Something that happened: words, or cards that went somewhere, or both. */
export interface Step {
  readonly words: string;
  readonly cards: readonly Card[];
  readonly to: string;
  readonly times: number;
}

interface Acted extends GameEvent {
  readonly player: string;
  readonly action: PlainAction;
}
interface Moved extends GameEvent {
  readonly card: Card | null;
  readonly from: PlainPlace;
  readonly to: PlainPlace;
}

const isActed = (event: GameEvent | undefined): event is Acted => event?.type === 'acted';
const isMoved = (event: GameEvent | undefined): event is Moved => event?.type === 'card-moved';

/** Whether an action says no more than a card's move does. Another player's card is `null`. */
const isOnlyACard = ({ action }: Acted): boolean =>
  fieldsOf(action).length === 1 &&
  fieldsOf(action).every((name) => action[name] === null || isCard(action[name]));

/** The events since the viewer's last action took effect, with any that were simultaneous. */
function sinceLastAction(events: readonly GameEvent[], viewer: string): readonly GameEvent[] {
  const own = events.findLastIndex((event) => isActed(event) && event.player === viewer);
  const before = events.slice(0, Math.max(own, 0));
  return events.slice(before.findLastIndex((event) => !isActed(event)) + 1);
}

/** What has happened since the viewer last acted, in few enough words to take in at a glance. */
export function latestSteps(game: PlainGame, events: readonly GameEvent[], viewer: string): Step[] {
  const recent = sinceLastAction(events, viewer).filter((event) => !isBookkeeping(event));
  const placeName = ({ pile, player }: PlainPlace): string =>
    player === null
      ? spaced(pile)
      : `${player === viewer ? 'your' : `${player}’s`} ${spaced(pile)}`;
  // A card that was played stands for its action.
  const actors = new Map<GameEvent, string>();
  const steps: Step[] = [];

  function add(words: string, cards: readonly Card[] = [], to = ''): void {
    const last = steps.at(-1);
    if (last && to && last.to === to && !words && !last.words) {
      steps.splice(-1, 1, { ...last, cards: [...last.cards, ...cards] });
    } else if (last && !to && last.words === words) {
      steps.splice(-1, 1, { ...last, times: last.times + 1 });
    } else steps.push({ words, cards, to, times: 1 });
  }

  recent.forEach((event, index) => {
    const played =
      isActed(event) && isOnlyACard(event) && cardPlayed(recent.slice(index), event.player);
    if (played) actors.set(played, event.player === viewer ? 'You' : capitalized(event.player));
    else if (isMoved(event)) {
      if (event.card) add(actors.get(event) ?? '', [event.card], placeName(event.to));
    } else if (event.type !== 'committed' && event.type !== 'game-over')
      add(game.describeEvent(event));
  });
  return steps;
}

/** The first card to leave a player's piles in the turn that these events open, if it was seen. */
function cardPlayed(events: readonly GameEvent[], player: string): Moved | undefined {
  for (const event of events.slice(events.findIndex((each) => !isActed(each)))) {
    if (!isMoved(event)) return undefined;
    if (event.from.player === player) return event.card ? event : undefined;
  }
  return undefined;
}
