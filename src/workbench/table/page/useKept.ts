import { useState } from 'react';
import { idOfTabGame } from './saving/storage';

/** A state that outlasts a reload, for as long as this tab shows the same game, in the same `edition`. */
export function useKept<Value>(
  name: string,
  edition?: unknown,
): [Value | null, (value: Value | null) => void] {
  const [owner] = useState(() => JSON.stringify([idOfTabGame(), edition]));
  const key = `card-table-${name}`;
  const [value, setValue] = useState<Value | null>(() => {
    try {
      const kept = JSON.parse(sessionStorage.getItem(key) ?? '{}') as Record<string, Value>;
      return kept[owner] ?? null;
    } catch {
      return null;
    }
  });

  function keep(next: Value | null): void {
    setValue(next);
    try {
      sessionStorage.setItem(key, JSON.stringify({ [owner]: next }));
    } catch {
      // A browser that refuses storage keeps it until a reload.
    }
  }
  return [value, keep];
}
