import type { GameTypes, Setup } from '../core/types';
import type { Fields } from '../input/untrusted';
import { attempt, breachFrom } from './breach';
import { BrokenLawError } from './broken-law-error';
import { type Coverage, createCoverage } from './coverage';
import { diagnose, type Failure } from './examine';
import { type Change, changesFor, type Choices, choicesOf } from './house-rules';
import { createRandom } from '../cards/random';
import type { LawId } from './law-ids';
import { createDisclosureFinder, type DisclosureFinder } from './laws/telling';
import type { Settings } from './options';
import { type Played, saveOf } from './play';
import { shorten } from './shorten';
import type { Subject } from './subject';

/** A game that breaks one of these leaves no record that the other laws can go by. */
const impurities: readonly LawId[] = [
  'arguments-are-untouched',
  'asking-changes-nothing',
  'rules-are-pure',
];

/** One call of `checkGame`: what it has tried and found, which its thorough and quick games share. */
export class Inquiry {
  readonly choices: Choices;
  readonly coverage: Coverage;
  readonly finder: DisclosureFinder;
  readonly broken = new Set<LawId>();
  readonly ruleSets = new Set<string>();
  /** Of the games that were examined. */
  readonly counts = { runs: 0, actions: 0 };

  constructor(
    readonly subject: Subject,
    readonly settings: Settings,
  ) {
    this.choices = settings.rules ? [] : choicesOf(subject);
    this.coverage = createCoverage(subject);
    this.finder = createDisclosureFinder(subject, settings.allowTells, settings.seed);
  }

  get isTrusted(): boolean {
    return !impurities.some((law) => this.broken.has(law));
  }

  changesAt(run: number): readonly Change[] {
    return changesFor(this.choices, run, createRandom(`flags ${this.settings.seed} ${run}`));
  }

  /** It throws a `BrokenLawError` if no deck can be shuffled, which leaves no game to examine. */
  deal(seed: string, changed: readonly Change[]): Setup<GameTypes> {
    const rules: Fields = this.settings.rules ?? Object.fromEntries(changed);
    try {
      return this.subject.engine.readSetup({ seed, rules });
    } catch (error) {
      const breach = breachFrom(error, 0);
      const fault = `${breach.fault}, in setup(${JSON.stringify({ seed, rules })})`;
      throw new BrokenLawError(this.subject.game.id, { ...breach, fault }, null);
    }
  }

  /** The failure, unless its law is known to be broken. */
  ifNew(failure: Failure | undefined): Failure | undefined {
    return failure && this.broken.has(failure.breach.law) ? undefined : failure;
  }

  /** Takes in an examined game, and gives its failure, or else its leak and the tells that fail. */
  failuresOf(played: Played, failure: Failure | undefined): Failure[] {
    this.coverage.add(played);
    this.counts.actions += played.actions.length;
    if (failure) return [failure];
    const search = (): Failure[] => this.finder.search(played);
    const found = (this.broken.size > 0 ? attempt(search) : search()) ?? [];
    return found.flatMap((each) => {
      if (each.breach.law === 'nothing-is-told') return this.settings.strict ? each : [];
      return this.ifNew(diagnose(this.subject, each)) ?? each;
    });
  }

  countGame(changed: readonly Change[]): void {
    this.counts.runs++;
    this.ruleSets.add(JSON.stringify(changed));
  }

  /** Reports what the check of one game finds, and says whether it could be dealt. */
  check(game: () => readonly Failure[]): boolean {
    let failures: readonly Failure[];
    try {
      failures = game();
    } catch (error) {
      if (!(error instanceof BrokenLawError)) throw error;
      this.report(error);
      return false;
    }
    for (const failure of failures) {
      const { played, breach } = shorten(this.subject, failure);
      const save = saveOf(this.subject, played, breach.index);
      this.report(new BrokenLawError(this.subject.game.id, breach, save));
    }
    return true;
  }

  private report(error: BrokenLawError): void {
    const { onBroken } = this.settings;
    if (!onBroken) throw error;
    if (!this.broken.has(error.law)) onBroken(error);
    this.broken.add(error.law);
  }
}
