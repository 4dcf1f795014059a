/** The command was used wrongly: exit status 2. The message names the cause and the cure. */
export class UsageError extends Error {}

/** The author's file cannot be compiled or run: exit status 1. The message names its file and line. */
export class GameFileError extends Error {}
