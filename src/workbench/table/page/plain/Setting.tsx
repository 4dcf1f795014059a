import { type ReactElement, useId } from 'react';
import { AmountField } from './AmountField';
import type { Menu } from './offers';
import type { PlainAction } from '../felt/types';

interface Props {
  readonly menu: Menu;
  readonly onDraft: (action: PlainAction | null) => void;
}

/** Sets one field of a move: an amount by a slider, by steps or by typing, and anything else from a list. */
export function Setting({ menu, onDraft }: Props): ReactElement {
  const id = useId();
  const { label, isScale, options, chosen, amount } = menu;
  function choose(index: number): void {
    const option = options[index];
    if (option) onDraft(option.move);
  }
  const moveAfter = (by: number): PlainAction | undefined =>
    amount?.moveFor(amount.value + by) ?? options[chosen + by]?.move;
  const step = (by: number, sign: string, name: string): ReactElement => (
    // A step is meant to be pressed fast, so it is no `button`, whose second press would be ignored.
    <input
      type="button"
      value={sign}
      aria-label={`${label}: ${name}`}
      aria-disabled={!moveAfter(by)}
      onClick={() => {
        const move = moveAfter(by);
        if (move) onDraft(move);
      }}
    />
  );

  if (isScale) {
    return (
      <span className="plain-scale">
        {step(-1, '−', 'less')}
        <input
          type="range"
          max={options.length - 1}
          value={chosen}
          aria-label={label}
          aria-valuetext={options[chosen]?.label}
          onChange={({ target }) => {
            choose(target.valueAsNumber);
          }}
        />
        {step(1, '+', 'more')}
        {amount && <AmountField label={label} amount={amount} onDraft={onDraft} />}
      </span>
    );
  }
  return (
    <span>
      <label htmlFor={id}>{label}</label>
      <select
        id={id}
        value={chosen}
        onChange={({ target }) => {
          choose(target.selectedIndex);
        }}
      >
        {options.map((option, index) => (
          <option key={index} value={index}>
            {option.label}
          </option>
        ))}
      </select>
    </span>
  );
}
