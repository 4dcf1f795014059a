import { existsSync, statSync } from 'node:fs';
import type { Game } from 'standard-deck-rules';
import type { Model } from 'standard-deck-rules/bots';
import { readModelFile } from '../command/read-bots';
import { UsageError } from '../common/mistakes';

export interface ModelFlags {
  readonly from?: string;
  readonly fresh?: boolean;
}

/** The model to go on from. Whatever is at `out` is replaced only if it is gone on from, or by `--fresh`. */
export async function earlierModel(
  game: Game,
  out: string,
  { from, fresh }: ModelFlags,
): Promise<Model | undefined> {
  if (from !== undefined && fresh) throw new UsageError('Give --from or --fresh, not both.');
  const isFree = !existsSync(out) || statSync(out).size === 0;
  if (from !== undefined) {
    const model = await readModelFile(game, from);
    if (isFree || statSync(out).ino === statSync(from).ino) return model;
    throw new UsageError(`${out} is there already. Give another --out.`);
  }
  if (fresh || isFree) return undefined;
  return readModelFile(game, out).catch((error: unknown) => {
    throw new UsageError(
      `${(error as Error).message}\nGive another --out, or --fresh to replace a model.`,
    );
  });
}
