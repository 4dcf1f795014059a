import type { ReactElement } from 'react';
import type { GameTypes } from 'standard-deck-rules';
import { limitsLike } from '../../../common/number-rule';
import { usualRules } from '../dealing';
import type { Kit } from '../kit';
import { ownGame } from '../sitting';

type Rules = GameTypes['rules'];

/** Keeps a rule's name apart from those of the form's other fields. */
const fieldOf = (rule: string): string => `rules.${rule}`;

/** The rules that a form's `HouseRules` fields hold, each with the type of its default. */
export function rulesIn(form: FormData, { game, houseRules }: Kit): Rules {
  const valueOf = (rule: string): unknown => {
    const [usual, given] = [game.defaultRules[rule], form.get(fieldOf(rule))];
    if (typeof usual === 'boolean') return given !== null;
    return typeof usual === 'number' ? Number(given) : given;
  };
  return Object.fromEntries(houseRules.map(({ rule }) => [rule, valueOf(rule)]));
}

const orders =
  'jack,queen,king jack,king,queen queen,jack,king queen,king,jack king,jack,queen king,queen,jack';

/**
 * Choices for the examples' rules that list none. They cannot go in `ruleChoices`, which would
 * refuse the saves that have other values.
 */
const exampleChoices = new Map<string, readonly unknown[]>([
  ['reshuffles', [0, 1, 2, 3, 4, 5]],
  ['order', orders.split(' ')],
]);

interface FieldProps {
  readonly game: Kit['game'];
  readonly rule: string;
  readonly choices: readonly unknown[] | undefined;
  readonly value: unknown;
}

/** The field for a number or a word. */
function ValueField({ game, rule, choices, value }: FieldProps): ReactElement {
  const [name, usual] = [fieldOf(rule), usualRules(game)[rule]];
  const listed = choices ?? (game === ownGame ? undefined : exampleChoices.get(rule));
  if (listed) {
    const offered = [...new Set([...listed, usual])];
    return (
      <select name={name} defaultValue={String(offered.includes(value) ? value : usual)}>
        {offered.map(String).map((choice) => (
          <option key={choice} value={choice}>
            {choice}
          </option>
        ))}
      </select>
    );
  }
  if (typeof value !== 'number')
    return <input type="text" autoCapitalize="none" name={name} defaultValue={String(value)} />;
  const { isWhole, least } = limitsLike(Number(game.defaultRules[rule]));
  return (
    <input
      type="number"
      required
      step={isWhole ? 1 : 'any'}
      min={least}
      name={name}
      defaultValue={value}
    />
  );
}

interface Props {
  readonly kit: Kit;
  readonly initial: Rules;
}

export function HouseRules({ kit, initial }: Props): ReactElement | null {
  if (kit.houseRules.length === 0) return null;
  return (
    <fieldset className="house-rules">
      <legend>House rules</legend>
      {kit.houseRules.map(({ rule, label, choices }) => {
        const value = initial[rule];
        return typeof value === 'boolean' ? (
          <label key={rule}>
            <input type="checkbox" name={fieldOf(rule)} defaultChecked={value} />
            {label}
          </label>
        ) : (
          <label key={rule} className="typed">
            {label}
            <ValueField game={kit.game} rule={rule} choices={choices} value={value} />
          </label>
        );
      })}
    </fieldset>
  );
}
