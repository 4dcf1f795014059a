/** An amount that each key may spend in a period. It comes back steadily, and can be overdrawn. */
export class Allowance {
  /** When each key will have paid off all it spent. The keys are in the order of their last spending. */
  private readonly clearAt = new Map<string, number>();

  constructor(
    private readonly amount: number,
    private readonly periodMs: number,
  ) {}

  /** How long until `key` can afford `cost`. */
  waitMs(key: string, cost = 0): number {
    const owed = Math.max(0, (this.clearAt.get(key) ?? 0) - performance.now());
    return Math.max(0, owed + this.timeFor(cost) - this.periodMs);
  }

  spend(key: string, cost: number): void {
    const now = performance.now();
    const clearAt = Math.max(now, this.clearAt.get(key) ?? 0) + this.timeFor(cost);
    this.clearAt.delete(key);
    for (const [oldest, at] of this.clearAt) {
      if (at > now) break;
      this.clearAt.delete(oldest);
    }
    this.clearAt.set(key, clearAt);
  }

  /** Spends one, if `key` can afford it. */
  take(key: string): boolean {
    const canAfford = this.waitMs(key, 1) === 0;
    if (canAfford) this.spend(key, 1);
    return canAfford;
  }

  private timeFor(cost: number): number {
    return (cost / this.amount) * this.periodMs;
  }
}
