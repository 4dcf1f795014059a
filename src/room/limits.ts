/**
 * What a room holds at most. Each seat may also have one request for an undo pending, and one for a rematch.
 *
 * @category Rooms
 */
export const roomLimits = {
  /** People without a seat. */
  spectators: 100,
  /** The length of a name, in UTF-16 units. */
  nameLength: 40,
  /** The length of a person's id. */
  personLength: 200,
  /** `turnSeconds` and `botSeconds`: 30 days. */
  seconds: 2_592_000,
} as const;
