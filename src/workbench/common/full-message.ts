/** An error's message with any hidden cards put back, for an author or the owner of a save. */
export function fullMessageOf(error: {
  readonly message: string;
  readonly details?: object | undefined;
}): string {
  const { fullMessage } = (error.details ?? {}) as { fullMessage?: unknown };
  return typeof fullMessage === 'string' ? fullMessage : error.message;
}
