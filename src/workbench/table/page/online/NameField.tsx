import type { ReactElement } from 'react';
import { roomLimits } from 'standard-deck-rules/room';
import { attempt } from '../../../common/errors';

const key = 'card-table-name';
/** For a browser that refuses storage. */
let typedHere: string | undefined;

/** The name that was last typed in this browser. */
export const ownName = (): string => typedHere ?? attempt(() => localStorage.getItem(key)) ?? '';

function keepName(name: string): void {
  typedHere = name;
  attempt(() => localStorage.setItem(key, name));
}

export function NameField({ onDone }: { readonly onDone?: () => void }): ReactElement {
  return (
    <label className="typed">
      Your name
      <input
        required
        autoComplete="nickname"
        maxLength={roomLimits.nameLength}
        defaultValue={ownName()}
        onChange={({ target }) => keepName(target.value)}
        onBlur={onDone}
      />
    </label>
  );
}
