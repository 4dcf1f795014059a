import type { ReactElement } from 'react';
import type { AnyGameTypes } from 'standard-deck-rules';
import type { Kit } from '../kit';

type Rules = AnyGameTypes['rules'];

/** Keeps a rule's name apart from those of the form's other fields. */
const fieldOf = (rule: string): string => `rules.${rule}`;

/** The rules that a form's `HouseRules` fields hold, each with the type of its default. */
export function rulesIn(form: FormData, { game, houseRules }: Kit<AnyGameTypes>): Rules {
  const valueOf = (rule: string): unknown => {
    const [usual, given] = [game.defaultRules[rule], form.get(fieldOf(rule))];
    if (typeof usual === 'boolean') return given !== null;
    return typeof usual === 'number' ? Number(given) : given;
  };
  return Object.fromEntries(houseRules.map(({ rule }) => [rule, valueOf(rule)]));
}

interface Props {
  readonly kit: Kit<AnyGameTypes>;
  readonly initial: Rules;
}

export function HouseRules({ kit, initial }: Props): ReactElement | null {
  if (kit.houseRules.length === 0) return null;
  return (
    <fieldset className="house-rules">
      <legend>House rules</legend>
      {kit.houseRules.map(({ rule, label, choices }) => {
        const [name, value] = [fieldOf(rule), initial[rule]];
        return typeof value === 'boolean' ? (
          <label key={rule}>
            <input type="checkbox" name={name} defaultChecked={value} />
            {label}
          </label>
        ) : (
          <label key={rule} className="typed">
            {label}
            {choices ? (
              <select name={name} defaultValue={String(value)}>
                {choices.map((choice) => (
                  <option key={String(choice)} value={String(choice)}>
                    {choice}
                  </option>
                ))}
              </select>
            ) : typeof value === 'number' ? (
              <input type="number" step="any" required name={name} defaultValue={value} />
            ) : (
              <input type="text" autoCapitalize="none" name={name} defaultValue={String(value)} />
            )}
          </label>
        );
      })}
    </fieldset>
  );
}
