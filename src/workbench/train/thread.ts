import { trainingWorker } from 'standard-deck-rules/learning';
import { crewData, serve } from '../command/crew';
import { describeFault } from '../command/failure';
import { type GameSource, openGame } from '../command/load-game';

const work = trainingWorker(await openGame(crewData() as GameSource));

export default serve((_name, task: object) => work(task), describeFault);
