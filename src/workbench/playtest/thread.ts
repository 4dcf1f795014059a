import { crewData, serve } from '../command/crew';
import { describeFault } from '../command/failure';
import { openGame } from '../command/load-game';
import { type Batch, playBatch } from './playing/batch';
import { gamePlayer } from './playing/play-game';
import type { Variant } from './variants';

const variants = await Promise.all(
  (crewData() as Pick<Variant, 'source' | 'rules' | 'model'>[]).map(async ({ source, ...rest }) =>
    gamePlayer({ game: await openGame(source), ...rest }),
  ),
);

export default serve((_task, batch: Batch) => playBatch(variants, batch), describeFault);
