import { createRandom, type Random, randomIndex } from '../../cards/random';
import type { Engine, Position } from '../../core/engine/engine';
import type { GameTypes } from '../../core/types';
import { imagine } from '../advisor';
import { efforts } from './effort';

interface World<T extends GameTypes> {
  readonly number: number;
  readonly seed: string;
  readonly world: Position<T>;
}

/** How many worlds are kept. An older one is imagined again, from its seed. */
const keptWorlds = 1024;

/** An endless, fixed row of worlds that give a view. `spend` is told the effort of each that is made. */
export function imagineWorlds<T extends GameTypes>(
  engine: Engine<T>,
  view: T['view'],
  random: Random,
  spend: (effort: number) => void,
): (number: number) => World<T> {
  const salt = randomIndex(2 ** 32, random).toString(36);
  const kept: (World<T> | undefined)[] = [];
  return (number) => {
    const known = kept[number % keptWorlds];
    if (known?.number === number) return known;
    const seed = `${salt}/${number}`;
    const world = imagine(engine, view, createRandom(seed), (asked) => {
      spend(efforts.world + asked * efforts.likelihood);
    });
    return (kept[number % keptWorlds] = { number, seed, world });
  };
}
