export interface NumberLimits {
  readonly isWhole: boolean;
  readonly least: 0 | undefined;
}

/** What a person may give for a house rule that lists no choices: a number like its default. */
export const limitsLike = (usual: number): NumberLimits => ({
  isWhole: Number.isInteger(usual),
  least: usual >= 0 ? 0 : undefined,
});

export const isWithin = ({ isWhole, least }: NumberLimits, value: unknown): boolean =>
  typeof value === 'number' &&
  (isWhole ? Number.isSafeInteger(value) : Number.isFinite(value)) &&
  value >= (least ?? -Infinity);
