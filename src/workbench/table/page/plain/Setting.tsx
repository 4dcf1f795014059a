import { type ReactElement, useId } from 'react';
import type { Menu } from './offers';
import type { PlainAction } from './types';

interface Props {
  readonly menu: Menu;
  readonly onDraft: (action: PlainAction | null) => void;
}

/** Sets one field of a move: an amount by a slider and steps, and anything else from a list. */
export function Setting({ menu, onDraft }: Props): ReactElement {
  const id = useId();
  const { label, isScale, options, chosen } = menu;
  function choose(index: number): void {
    const option = options[index];
    if (option) onDraft(option.move);
  }
  const step = (by: number, sign: string, name: string): ReactElement => (
    // A step is meant to be pressed fast, so it is no `button`, whose second press would be ignored.
    <input
      type="button"
      value={sign}
      aria-label={`${label}: ${name}`}
      aria-disabled={!options[chosen + by]}
      onClick={() => {
        choose(chosen + by);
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
