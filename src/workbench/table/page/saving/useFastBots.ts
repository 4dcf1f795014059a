import { useState } from 'react';
import { attempt } from '../../../common/errors';

const key = 'card-table-fast-bots';

/** The "Fast bots" switch, which the browser remembers. */
export function useFastBots(): [boolean, (isOn: boolean) => void] {
  const [isOn, setOn] = useState(() => attempt(() => localStorage.getItem(key)) === 'true');
  function choose(next: boolean): void {
    setOn(next);
    attempt(() => localStorage.setItem(key, String(next)));
  }
  return [isOn, choose];
}
