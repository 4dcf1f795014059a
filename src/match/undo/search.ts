import { hasCode } from '../../core/details';
import type { Engine, Position } from '../../core/engine/engine';
import type { AnyGameTypes, Setup } from '../../core/types';
import { isSameJson } from '../../input/json';
import { openingOf, replay } from '../replay';
import type { Match } from '../types';
import { type Replacement, replacementsIn } from './story';
import type { News, Watcher } from './watchers';

/** A source of other deals for a match. */
export interface Dealer<T extends AnyGameTypes> {
  /** What a proposal costs, in actions of a replay. */
  readonly cost: number;
  /** Whether its deals may leave the viewers with other memories. */
  readonly forgetsDeal?: boolean;
  propose(): Setup<T>;
  /** Learns that a card which its last deal replaced was shown, by the action that made this count. */
  keep(replacement: Replacement, actionCount: number): void;
  /** The first actions, which go the same in all its deals, and how to give a deal the position after them. */
  readonly settled?:
    | {
        readonly count: number;
        readonly resume: (position: Position<T>, setup: Setup<T>) => Position<T>;
      }
    | undefined;
  /** The same deal, with less on record. */
  shorten?(setup: Setup<T>): Setup<T>;
}

// The search is bounded by work and not by time, so that it repeats with the same `random`.
const mostDeals = 10_000;
/** In actions of a replay. */
const budget = 60_000;
/** However long the match. */
const fewestDeals = 3;

/** The first of a dealer's deals in which the match goes the same way for the watcher's viewers. */
export function findTwin<T extends AnyGameTypes>(
  engine: Engine<T>,
  match: Match<T>,
  dealer: Dealer<T>,
  watcher: Watcher<T>,
): Match<T> | undefined {
  const opening = openingOf(engine, match);
  const dealt = engine.deal(opening);
  const { count: start = 0, resume } = dealer.settled ?? {};
  const actions = match.actions.slice(start);
  for (const action of match.actions.slice(0, start)) engine.apply(dealt, action);
  const begin = (setup: Setup<T>): Position<T> => resume?.(dealt, setup) ?? engine.deal(setup);
  const firstNews = watcher.look(dealt);
  let spent = 0;

  function isSame(news: News, other: News | undefined, actionCount: number): boolean {
    if (isSameJson(news, other)) return true;
    // A card whose name gave way to another's was shown, and not merely named.
    for (const each of replacementsIn(news.words, other?.words)) dealer.keep(each, actionCount);
    return false;
  }

  /** Plays both in step, as far as the first difference. */
  function goesTheSame(setup: Setup<T>): boolean {
    const twin = begin(setup);
    if (!isSame(firstNews, watcher.look(twin), start)) return false;
    const original = engine.copy(dealt);
    return actions.every((action, index) => {
      spent += watcher.cost;
      const news = watcher.step(original, action);
      return news !== undefined && isSame(news, watcher.step(twin, action), start + index + 1);
    });
  }

  /** Several times cheaper than to build views, and most deals of new hands fail it. */
  function allowsActions(setup: Setup<T>): boolean {
    const twin = begin(setup);
    return actions.every((action) => {
      spent += engine.isDirect ? 0.1 : 1;
      return !engine.attempt(twin, action);
    });
  }

  function attempt(): Match<T> | undefined {
    const proposed = dealer.propose();
    if (watcher.cost > 1 && !allowsActions(proposed)) return undefined;
    if (!goesTheSame(proposed)) return undefined;
    const setup = dealer.shorten?.(proposed) ?? proposed;
    // A changed game may make something else of the shorter form.
    if (setup !== proposed && !engine.isDirect && !goesTheSame(setup)) return undefined;
    spent += match.actions.length;
    const twin = replay(engine, setup, match);
    // A copy is checked afresh, against `isPossible` too.
    engine.admitState({ ...twin.state });
    return twin;
  }

  for (let deals = 0; deals < mostDeals && (spent < budget || deals < fewestDeals); deals++) {
    spent += dealer.cost;
    try {
      const twin = attempt();
      if (twin) return twin;
    } catch (error) {
      if (!hasCode(error, 'invalid-deck') && !hasCode(error, 'invalid-state')) throw error;
    }
  }
  return undefined;
}
