import { useState } from 'react';
import { attempt } from '../../common/errors';
import { fieldsOf } from '../../common/fields';
import { idOfTabGame } from './saving/storage';

/** A state that outlasts a reload, for as long as this tab shows the same game, in the same `edition`. */
export function useKept<Value>(
  name: string,
  edition?: unknown,
): [Value | null, (value: Value | null) => void] {
  const [owner] = useState(() => JSON.stringify([idOfTabGame(), edition]));
  const key = `card-table-${name}`;
  const [value, setValue] = useState<Value | null>(() => {
    const kept = fieldsOf(attempt(() => sessionStorage.getItem(key)) ?? '');
    return (kept[owner] as Value | undefined) ?? null;
  });

  function keep(next: Value | null): void {
    setValue(next);
    // A browser that refuses storage keeps it until a reload.
    attempt(() => sessionStorage.setItem(key, JSON.stringify({ [owner]: next })));
  }
  return [value, keep];
}
