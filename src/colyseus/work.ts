import { Allowance } from './allowance';

/** Who is asking. */
export interface Caller {
  readonly person: string;
  readonly address: string;
}

const periodMs = 20_000;
/** So that one person cannot use up the time of all who share their address. */
const peoplePerAddress = 5;

/** Charges each caller for the time that their requests take, since some replay a whole match. */
export class WorkMeter {
  private readonly ofAddress: Allowance;
  private readonly ofPerson: Allowance;

  constructor(share: number) {
    this.ofAddress = new Allowance(share * periodMs, periodMs);
    this.ofPerson = new Allowance((share * periodMs) / peoplePerAddress, periodMs);
  }

  /** How long until the caller may ask for more. */
  waitMs({ person, address }: Caller): number {
    return Math.ceil(Math.max(this.ofAddress.waitMs(address), this.ofPerson.waitMs(person)));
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
