import { engineOf } from '../core/engine/engine-of';
import type { Game } from '../core/game';
import type { GameTypes, GameEvent, NoInfer } from '../core/types';
import { type Plan, planOf } from '../define/definition/plan';
import { guarded, reject } from '../input/untrusted';
import { type Line, lineOf, withoutRepeats } from './repeats';
import { storyOf } from './story/story';
import { eventMarker, wordedIn } from './story/worded';
import { markedPlan } from './voice/marks';
import { type TextOptions, type Voice, voiceOf } from './voice/voice';

type Told = readonly [sentence: string, event: GameEvent];

/** Far more than the longest game has. */
const mostEvents = 10_000_000;

/**
 * Sentences for a list of events, in the words of `game.describeEvent`. Cards that make the same move,
 * or are shown, one after another share a sentence, as in "The king gives up 4 cards". Where a defined
 * game has no words of its own, each thing that happened gets one line, as in "East plays 7♥", and
 * bookkeeping gets none. The wording may change in any release.
 *
 * A defined game's lines are made from its names and `labels`:
 *
 * | What happened | Line |
 * | --- | --- |
 * | An action, and the moves of its cards | East plays 7♥ · Ann plays 8♣, suit hearts · North gives 3 cards to East |
 * | An action in a row of piles | Player moves 6♦ and 5♦ from column 1 to column 3 |
 * | An action with other fields | Ben raises to 40 · Ann asks Cat for sevens · Ann discards 7♥, face down |
 * | Draws, even in several actions | Ben draws 3 cards |
 * | Cards that the rules move | West takes the trick · The discards are shuffled into the stack |
 * | A deal | Each player is dealt 13 cards · 9♦ is turned up |
 * | `reveal` | Ben shows 2♥ and J♦ · Ann looks at K♦ in their slot 2 |
 * | An announcement | Trick won by South · New trumps: spades |
 * | The end of a round, and of the game | The round ends: Ann 3, Ben 0 (in all: Ann 9, Ben 4) · North and South win: higher score |
 *
 * Bookkeeping gets no line: `cards-lacking`, a move within a pile, open cards that are swept up
 * after an announcement, a stop in a closed pile within one action, and commitments once their
 * actions are told.
 *
 * An action whose type does not begin with a common verb of card play reads "Ann chooses nil", or
 * "Ann plays 8♣" if it has a card. A field named by a preposition joins the sentence, and so does
 * `by` in an announcement. A field called `rank` reads "sevens". A pile whose label ends in `s` is
 * taken for a plural.
 *
 * An `acted` event hides its cards from other players, so the log takes them to be the first that
 * then leave that player's hand, or failing that another pile of theirs or a shared one. If your
 * `apply` moves other cards from there first, word that action yourself. A sentence from your
 * `describeEvent` is never joined to another, and an empty one leaves the event out.
 *
 * With `names` and `you`, the lines speak of people: "You play 7♥", "Maya asks you for sevens", "You
 * and Ben win". That holds for an author's own sentences too, as {@link withNames} tells.
 *
 * `game.describeEvent` words one event alone, so it says "East plays a card", and then where 7♥
 * goes.
 *
 * @example
 * ```ts
 * import { crisisIn4D as game } from 'standard-deck-rules';
 * import { describeEvents } from 'standard-deck-rules/text';
 *
 * const state = game.setup();
 * console.log(describeEvents(game, game.events(state, game.legalMoves(state)[0]!, 'spectator')));
 * ```
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-options` for anything but a list
 * of the game's events, and for bad options.
 * @category Text
 */
export function describeEvents<T extends GameTypes>(
  game: Game<T>,
  events: readonly T['event'][],
  options?: NoInfer<TextOptions<T>>,
): string[] {
  const { internals } = engineOf(game);
  const voice = voiceOf(game, options);
  const count = guarded('invalid-options', 'events', () =>
    Array.isArray(events) && events.length <= mostEvents
      ? events.length
      : reject('invalid-options', 'events', 'a list of events', events),
  );
  const plan = planOf(internals);
  const told: Told[] = [];
  for (let index = 0; index < count; index++) {
    const event = guarded('invalid-options', 'events', () => events[index]) as T['event'];
    told.push([game.describeEvent(event), event]);
  }
  const lines = plan
    ? definedLines(game, plan, told, voice)
    : told.map(([sentence, event]) =>
        guarded('invalid-options', 'events', () => lineOf(voice.mark(sentence), event)),
      );
  return withoutRepeats(lines.filter(({ sentence }) => sentence !== '')).map((line) =>
    voice.speak(line),
  );
}

function definedLines(game: Game, plan: Plan, told: readonly Told[], voice: Voice): Line[] {
  const worded = told.map((each) => wordedIn(game, plan, ...each));
  if (voice.isPlain) return storyOf(plan, worded);
  const mark = eventMarker(plan, voice);
  return storyOf(
    markedPlan(plan, voice.you),
    worded.map((each, at) => ({ ...each, sentence: mark(...(told[at] as Told)) })),
  );
}
