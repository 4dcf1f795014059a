import { type ReactElement, useId } from 'react';
import { capitalized } from '../kit';
import type { Offer } from './offers';
import type { PlainAction } from './types';
import { labelOf } from './words';

interface Props {
  readonly offer: Offer;
  readonly primary: boolean;
  readonly onDraft: (action: PlainAction | null) => void;
  readonly onAct: (action: PlainAction) => void;
}

/** A move's button, after any menus that change the move. */
export function Choice({ offer, primary, onDraft, onAct }: Props): ReactElement {
  const id = useId();
  const { move, label, preview, menus } = offer;
  return (
    <div>
      {menus.length > 0 && (
        <div className="plain-menus">
          {menus.map(({ field, options, chosen }) => (
            <label key={field}>
              {labelOf(field)}
              <select
                value={chosen}
                onChange={({ target }) => {
                  onDraft(options[target.selectedIndex]?.move ?? null);
                }}
              >
                {options.map((option, index) => (
                  <option key={index} value={index}>
                    {option.label}
                  </option>
                ))}
              </select>
            </label>
          ))}
        </div>
      )}
      <button
        className={primary ? 'primary' : ''}
        aria-describedby={preview ? id : undefined}
        onClick={() => {
          onAct(move);
        }}
      >
        {label}
      </button>
      {preview && <small id={id}>{capitalized(preview)}</small>}
    </div>
  );
}
