import { attempt } from './errors';

/** The fields of a JSON text, unchecked. A text that is not JSON has none. */
export const fieldsOf = (text: string): Record<string, unknown> => ({
  ...attempt(() => JSON.parse(text.trim()) as object),
});
