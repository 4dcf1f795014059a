import type { CSSProperties, ReactElement, ReactNode } from 'react';
import type { ScenePile } from 'standard-deck-rules/ui';
import { flag, PileLabel, useControls } from './context';
import { effectOf, stateOf } from './pressable';
import { pileMark } from './spots';

interface Props {
  readonly pile: ScenePile;
  readonly label: string;
  readonly className?: string | undefined;
  readonly style?: CSSProperties | undefined;
  readonly children?: ReactNode;
}

/** A pile's outer element. It hears the presses on its cards, and is where a drag can end. */
export function PileControl({ pile, label, className, style, children }: Props): ReactElement {
  const controls = useControls();
  const mark = pileMark(pile.place);
  const { isPressable, isTarget, isChosen, zone } = stateOf(controls, pile);
  return (
    <div
      role="group"
      aria-label={label}
      className={className}
      style={style}
      data-pile={mark}
      data-target={flag(isTarget)}
      onClick={(event) => {
        const card = (event.target as Element).closest<HTMLElement>('[data-pressed-as]');
        controls.press({ pile: mark, key: card?.dataset.pressedAs }, event);
      }}
    >
      <PileLabel value={label}>{children}</PileLabel>
      {isPressable && pile.cards.length === 0 && (
        <span
          className="pile-control"
          role="button"
          tabIndex={-1}
          aria-label={label}
          aria-pressed={isChosen}
          aria-description={effectOf(controls, { pile: mark })}
          data-zone={zone}
          data-line={mark}
          data-quick
        />
      )}
    </div>
  );
}
