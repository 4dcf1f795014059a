import { createContext, use, useState } from 'react';
import { attempt } from '../../common/errors';
import { fieldsOf } from '../../common/fields';

/** The id of the table that is being drawn. */
export const TableId = createContext('');

/** A state that outlasts a reload, for as long as this tab shows the same table, in the same `edition`. */
export function useKept<Value>(
  name: string,
  edition?: unknown,
): [Value | null, (value: Value | null) => void] {
  const owner = JSON.stringify([use(TableId), edition]);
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
