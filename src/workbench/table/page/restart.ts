// A tab outlives the command, which may be started again at the same address on something else.
import * as v from 'valibot';
import { attempt } from '../../common/errors';
import { sitting } from './sitting';

const key = 'card-table-command';
const commandSchema = v.object({
  typed: v.optional(v.string()),
  file: v.optional(v.string()),
  flags: v.string(),
});
const storedSchema = v.pipe(v.string(), v.parseJson(), commandSchema);

export type Command = v.InferOutput<typeof commandSchema>;

/** The command that served this tab before, unless the tab is new. */
export function lastCommand(): Command | undefined {
  const last = v.safeParse(
    storedSchema,
    attempt(() => sessionStorage.getItem(key)),
  );
  return last.success ? last.output : undefined;
}

export function noteCommand(): void {
  attempt(() => sessionStorage.setItem(key, JSON.stringify(v.parse(commandSchema, sitting))));
}

export const isSameCommand = ({ typed, file, flags }: Command): boolean =>
  (file ?? typed) === (sitting.file ?? sitting.typed) && flags === sitting.flags;

/** What was changed, as the start of a sentence. */
export function restartFrom(last: Command): string {
  const { typed, file } = sitting;
  if (typed === undefined) return `The table was restarted without ${last.typed ?? 'its flags'}`;
  if ((last.file ?? last.typed) === (file ?? typed))
    return 'The table was restarted with other flags';
  return `The table was restarted on ${typed === last.typed ? (file ?? typed) : typed}`;
}
