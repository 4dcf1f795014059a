import { type ReactElement, useEffect, useRef, useState } from 'react';
import type { Amount } from './open';
import type { PlainAction } from '../felt/types';

interface Props {
  readonly label: string;
  readonly amount: Amount;
  readonly onDraft: (action: PlainAction) => void;
}

/** Takes any amount of a range. While it holds anything else it is invalid, and says what would do. */
export function AmountField({ label, amount, onDraft }: Props): ReactElement {
  const { least, most, value, moveFor } = amount;
  const input = useRef<HTMLInputElement>(null);
  // What is half typed stays until the draft's amount changes in some other way.
  const [typed, setTyped] = useState<{ text: string; value: number } | null>(null);
  if (typed && typed.value !== value) setTyped(null);
  const text = typed?.text ?? String(value);
  const isValid = text !== '' && Number(text) === value;
  useEffect(() => {
    const advice = `Type a whole number that this move allows, from ${least} to ${most}.`;
    input.current?.setCustomValidity(isValid ? '' : advice);
  }, [isValid, least, most]);

  return (
    <input
      ref={input}
      type="number"
      min={least}
      max={most}
      step="any"
      value={text}
      style={{ width: `${String(most).length + 5}ch` }}
      aria-label={`${label}, from ${least} to ${most}`}
      aria-invalid={!isValid}
      onFocus={({ target }) => {
        target.select();
      }}
      onChange={({ target }) => {
        const move = target.value === '' ? null : moveFor(target.valueAsNumber);
        setTyped({ text: target.value, value: move ? target.valueAsNumber : value });
        if (move) onDraft(move);
      }}
    />
  );
}
