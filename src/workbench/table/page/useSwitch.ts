import { useState } from 'react';
import { attempt } from '../../common/errors';

/** A switch that the browser remembers, from game to game. It starts off. */
export function useSwitch(name: string): [boolean, (isOn: boolean) => void] {
  const key = `card-table-${name}`;
  const [isOn, setOn] = useState(() => attempt(() => localStorage.getItem(key)) === 'true');
  function choose(next: boolean): void {
    setOn(next);
    attempt(() => localStorage.setItem(key, String(next)));
  }
  return [isOn, choose];
}
