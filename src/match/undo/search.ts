import { hasCode } from '../../core/details';
import type { Engine, Position } from '../../core/engine/engine';
import { pausesAt, type Steps } from '../../core/steps';
import type { GameTypes } from '../../core/types';
import { isSameJson } from '../../input/json';
import { replaying } from '../replay';
import type { Match } from '../types';
import { replacementsIn } from './author-words';
import type { Deal, Dealer, Group } from './dealer';
import type { News, Watcher } from './watchers';

// A search is bounded by work and not by time, so that it repeats with the same `random`.
/** In actions of a replay. */
export const budget = 60_000;
/** However long the match. */
const fewestDeals = 3;

/** Tries a dealer's deals, for those in which a match goes the same way for the watcher's viewers. */
export class Search<T extends GameTypes> {
  /** The work so far, in actions of a replay. */
  spent = 0;
  /** How many whole new deals have been tried. */
  private deals = 0;
  /** How many actions go the same in every deal. */
  private readonly start: number;
  /** What the viewers truly learnt at the start and from each action since, as far as a deal has come. */
  private readonly trueNews: (News | undefined)[];
  /** The true match, played that far. */
  private readonly truePosition: Position<T>;

  constructor(
    private readonly engine: Engine<T>,
    private readonly match: Match<T>,
    readonly dealer: Dealer<T>,
    private readonly watcher: Watcher<T>,
    /** Where the dealer's settled actions lead. */
    private readonly atStart: Position<T>,
  ) {
    this.start = dealer.settled?.count ?? 0;
    this.trueNews = [watcher.look(this.atStart)];
    this.truePosition = engine.copy(this.atStart);
  }

  /** The match under a whole new deal, drawn evenly from those that fit, unless the budget is spent. */
  *nextTwin(mostDeals = 10_000): Steps<Match<T> | undefined> {
    while (this.deals < mostDeals && (this.spent < budget || this.deals < fewestDeals)) {
      this.deals++;
      const deal = yield* this.attempt();
      const twin = deal && (yield* this.twinOf(deal));
      if (twin) return twin;
    }
    return undefined;
  }

  /** The dealer's next deal, if it fits. */
  *attempt(part?: Group): Steps<Deal<T> | undefined> {
    yield;
    this.spent += this.dealer.cost;
    try {
      const deal = this.dealer.propose(part);
      const isHopeless = this.watcher.cost > 1 && !(yield* this.allowsActions(deal));
      return !isHopeless && (yield* this.goesTheSame(deal)) ? deal : undefined;
    } catch (error) {
      if (isImpossible(error)) return undefined;
      throw error;
    }
  }

  /** The match under a deal that fits, unless the game refuses the state that it comes to. */
  *twinOf(deal: Deal<T>): Steps<Match<T> | undefined> {
    const { dealer, engine, match } = this;
    try {
      const actions = match.actions.map((_, index) => this.actionIn(deal, index));
      const setup = dealer.shorten ? yield* dealer.shorten(deal.setup, actions) : deal.setup;
      this.spent += actions.length;
      const twin = yield* replaying(engine, setup, { ...match, actions });
      // A copy is checked afresh, against `isPossible` too.
      engine.admitState({ ...twin.state });
      return twin;
    } catch (error) {
      if (isImpossible(error)) return undefined;
      throw error;
    }
  }

  private begin({ setup }: Deal<T>): Position<T> {
    return this.dealer.settled?.resume(this.atStart, setup) ?? this.engine.deal(setup);
  }

  private actionIn({ renamed }: Deal<T>, index: number): T['action'] {
    const action = renamed.get(index);
    // Reading puts a set of cards in order.
    return action ? this.engine.readAction(action) : (this.match.actions[index] as T['action']);
  }

  /** Plays a deal as far as its first difference from the true one. */
  private *goesTheSame(deal: Deal<T>): Steps<boolean> {
    const { match, watcher, start, trueNews, truePosition } = this;
    const twin = this.begin(deal);
    if (!this.isSame(trueNews[0] as News, watcher.look(twin), start)) return false;
    for (let index = start; index < match.actions.length; index++) {
      if (pausesAt(index)) yield;
      this.spent += watcher.cost;
      const at = 1 + index - start;
      if (at === trueNews.length) {
        trueNews.push(watcher.step(truePosition, match.actions[index] as T['action']));
      }
      const news = trueNews[at];
      const other = watcher.step(twin, this.actionIn(deal, index));
      if (!news || !this.isSame(news, other, index + 1)) return false;
    }
    return true;
  }

  private isSame(news: News, other: News | undefined, actionCount: number): boolean {
    if (isSameJson(news, other)) return true;
    // A card whose name gave way to another's was shown, and not merely named.
    for (const each of replacementsIn(news.words, other?.words))
      this.dealer.keep(each, actionCount);
    return false;
  }

  /** Several times cheaper than to build views, and most deals of new hands fail it. */
  private *allowsActions(deal: Deal<T>): Steps<boolean> {
    const { engine, match, start } = this;
    const twin = this.begin(deal);
    for (let index = start; index < match.actions.length; index++) {
      if (pausesAt(index)) yield;
      this.spent += engine.internals ? 0.1 : 1;
      if (engine.attempt(twin, this.actionIn(deal, index))) return false;
    }
    return true;
  }
}

/** How a game refuses a deck, a state or an action that another deal has led to. */
const refusals = ['invalid-deck', 'invalid-state', 'malformed-action'] as const;

function isImpossible(error: unknown): boolean {
  return refusals.some((code) => hasCode(error, code));
}
