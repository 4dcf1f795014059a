import { Allowance } from './allowance';
import type { Around } from './slicer';

/** Who is asking. */
export interface Caller {
  readonly person: string;
  readonly address: string;
}

const periodMs = 20_000;
/** So that one person cannot use up the time of all who share their address. */
const peoplePerAddress = 5;
/** How soon to ask again, for a caller whose long requests are not done yet. */
const busyMs = 100;

/** Charges each caller for the time that their requests take, since some replay a whole match. */
export class WorkMeter {
  private readonly ofAddress: Allowance;
  private readonly ofPerson: Allowance;
  /** The requests that are between two slices. */
  private readonly unfinished = new Set<Caller>();

  constructor(private readonly share: number) {
    this.ofAddress = new Allowance(share * periodMs, periodMs);
    this.ofPerson = new Allowance((share * periodMs) / peoplePerAddress, periodMs);
  }

  /** How long until the caller may ask for more. */
  waitMs({ person, address }: Caller): number {
    return Math.ceil(Math.max(this.ofAddress.waitMs(address), this.ofPerson.waitMs(person)));
  }

  /**
   * As `waitMs`, for a request to a room. Its cost is known only at its end, so a caller must not begin
   * many long ones at once: a person has one at a time, and an address as many as it has people's shares.
   */
  waitToAskMs(caller: Caller): number {
    let ofAddress = 0;
    let isBusy = false;
    for (const { person, address } of this.share < Infinity ? this.unfinished : []) {
      if (address === caller.address) ofAddress++;
      isBusy ||= person === caller.person || ofAddress === peoplePerAddress;
    }
    return Math.max(this.waitMs(caller), isBusy ? busyMs : 0);
  }

  /** Charges for each slice of some work. */
  async chargeSlices<Result>(
    caller: Caller,
    work: (around: Around<Result>) => Promise<Result>,
  ): Promise<Result> {
    const request = { person: caller.person, address: caller.address };
    try {
      return await work((slice) => {
        const step = this.charge(caller, slice);
        if (!step.done) this.unfinished.add(request);
        return step;
      });
    } finally {
      this.unfinished.delete(request);
    }
  }

  charge<Result>({ person, address }: Caller, work: () => Result): Result {
    const began = performance.now();
    try {
      return work();
    } finally {
      const spent = performance.now() - began;
      this.ofAddress.spend(address, spent);
      this.ofPerson.spend(person, spent);
    }
  }
}
