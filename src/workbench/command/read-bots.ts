import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { type Game, hasCode } from 'standard-deck-rules';
import { abilitiesOf, learnedBot, type Model } from 'standard-deck-rules/bots';
import { type BotChoice, botKinds, botKindsOf } from '../common/bots';
import { UsageError } from '../common/mistakes';
import { didYouMean, nearest } from '../common/nearest';
import { pick } from '../common/text';

/** The value of `--bots`, checked against the game. */
export async function readBots(game: Game, typed: string): Promise<BotChoice> {
  const offered = botKindsOf(game);
  const kind = pick(botKinds, typed);
  if (kind && offered.includes(kind)) return kind;
  if (!kind && existsSync(typed)) return readModelFile(game, typed);
  const cause = kind ? `${game.name} has no ${kind} bot` : `"${typed}" is neither a bot nor a file`;
  const models = abilitiesOf(game).training ? ', or a model file from train' : '';
  const near = didYouMean(kind ? undefined : nearest(typed, botKinds));
  throw new UsageError(`--bots: ${cause}.${near} Choose from ${offered.join(', ')}${models}.`);
}

/** A model of this game. */
export async function readModelFile(game: Game, path: string): Promise<Model> {
  try {
    const model = JSON.parse(new TextDecoder().decode(await readFile(path))) as Model;
    learnedBot(game, model);
    return model;
  } catch (error) {
    const cause =
      error instanceof SyntaxError ? 'it is not whole JSON in UTF-8' : (error as Error).message;
    const opening = hasCode(error, 'invalid-options') ? 'cannot be played' : 'cannot be read';
    throw new UsageError(`${path} ${opening}: ${cause}.`);
  }
}
