import { type ReactElement, useId, useState } from 'react';
import { capital } from '../../../common/text';
import type { PlainAction } from '../felt/types';
import { labelOf } from '../felt/words';
import { readAmount } from './amounts';
import { useControls } from './context';
import { previewOf } from './labels';
import { type Amount, moveWith, type Offer } from './offers';

interface Props {
  readonly offer: Offer;
  readonly onMove: (move: PlainAction) => void;
}

/** A move with an amount. A mistyped one says why, and never passes for the last good one. */
export function AmountForm({ offer, onMove }: Props): ReactElement {
  const { turn, choice } = useControls();
  const { game, view } = turn;
  const noteId = useId();
  const hint = choice.hint?.type === offer.type ? choice.hint : undefined;
  const [typed, setTyped] = useState<Record<string, string>>(() =>
    Object.fromEntries(
      offer.amounts.flatMap(({ field }) => (hint ? [[field, String(hint[field])]] : [])),
    ),
  );
  const result = moveWith(turn, offer, typed);
  const move = typeof result === 'string' ? null : result;
  const note = typeof result === 'string' ? `${result}.` : previewOf(turn, result);

  return (
    <form
      className="move-amount"
      onSubmit={(event) => {
        event.preventDefault();
        if (move) onMove(move);
      }}
    >
      <small id={noteId} aria-live="polite" data-tone={move ? undefined : 'refusal'}>
        {capital(note)}
      </small>
      {offer.amounts.map((amount) => (
        <AmountField
          key={amount.field}
          label={labelOf(`${offer.type} ${amount.field}`)}
          amount={amount}
          text={typed[amount.field] ?? String(amount.least)}
          isValid={move !== null}
          noteId={noteId}
          onChange={(text) => setTyped({ ...typed, [amount.field]: text })}
        />
      ))}
      <button
        className={hint && 'primary'}
        aria-disabled={!move}
        data-move={move ? game.actionKey(move) : undefined}
      >
        {move ? game.describeAction(view, move) : labelOf(offer.type)}
      </button>
    </form>
  );
}

interface FieldProps {
  readonly label: string;
  readonly amount: Amount;
  readonly text: string;
  readonly isValid: boolean;
  readonly noteId: string;
  readonly onChange: (text: string) => void;
}

function AmountField({ label, amount, text, isValid, noteId, onChange }: FieldProps): ReactElement {
  const { least, most, steps, usual } = amount;
  const read = readAmount(text, amount);
  const value = typeof read === 'number' ? read : least;
  const scale = steps
    ? { min: 0, max: steps.length - 1, value: steps.findLastIndex((step) => step <= value) }
    : { min: least, max: most, value };
  return (
    <div className="move-scale">
      <div className="move-chips" role="group" aria-label={`${label}: usual amounts`}>
        {[least, ...usual, most].map((each) => (
          <button
            key={each}
            type="button"
            aria-pressed={each === read}
            data-zone={`${label} amounts`}
            onClick={() => onChange(String(each))}
          >
            {each === least ? 'Min' : each === most ? 'Max' : each}
          </button>
        ))}
      </div>
      <input
        type="range"
        {...scale}
        aria-label={label}
        aria-valuetext={String(value)}
        onChange={({ target: { valueAsNumber } }) =>
          onChange(String(steps?.[valueAsNumber] ?? valueAsNumber))
        }
      />
      <input
        type="text"
        inputMode={least < 0 ? 'text' : 'numeric'}
        autoComplete="off"
        value={text}
        style={{ width: `${String(most).length + 3}ch` }}
        aria-label={`${label}, from ${least} to ${most}`}
        aria-invalid={!isValid}
        aria-describedby={noteId}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => onChange(target.value)}
      />
    </div>
  );
}
