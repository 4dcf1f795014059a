import { type ReactElement, useId, useRef } from 'react';
import { capital } from '../../../common/text';
import type { Offer } from './offers';
import { Setting } from './Setting';
import type { PlainAction } from '../felt/types';

interface Props {
  readonly offer: Offer;
  readonly primary: boolean;
  readonly onDraft: (action: PlainAction | null) => void;
  readonly onAct: (action: PlainAction) => void;
}

/** A move's button, after any menus that change the move. */
export function Choice({ offer, primary, onDraft, onAct }: Props): ReactElement {
  const id = useId();
  const settings = useRef<HTMLDivElement>(null);
  const { move, label, preview, menus } = offer;
  return (
    <div className={menus.length > 0 ? 'plain-adjustable' : undefined}>
      {menus.length > 0 && (
        <div className="plain-menus" ref={settings}>
          {menus.map((menu, index) => (
            <Setting key={index} menu={menu} onDraft={onDraft} />
          ))}
        </div>
      )}
      <button
        className={primary ? 'primary' : ''}
        aria-describedby={preview ? id : undefined}
        onClick={() => {
          // A mistyped amount must not pass for the last good one.
          const inputs = [...(settings.current?.querySelectorAll('input') ?? [])];
          if (inputs.every((input) => input.reportValidity())) onAct(move);
        }}
      >
        {label}
      </button>
      {preview && <small id={id}>{capital(preview)}</small>}
    </div>
  );
}
