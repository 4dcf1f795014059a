import { useReducedMotion } from 'motion/react';
import { type ReactElement, useMemo, useRef } from 'react';
import type { Presentation } from 'standard-deck-rules/define';
import type { BoardProps } from '../kit';
import { Moves } from '../moves';
import { useSwitch } from '../useSwitch';
import { Cloth } from './Cloth';
import { readingOf } from './reading';
import { Travel } from './Travel';
import type { PlainTypes } from './types';
import { useScenes } from './useScenes';

interface Props extends BoardProps<PlainTypes> {
  readonly presentation: Presentation;
}

/** The table for any defined game. */
export function Board({ presentation, ...props }: Props): ReactElement {
  const { game, view, events, names, over } = props;
  const root = useRef<HTMLDivElement>(null);
  const [remembers, setRemembers] = useSwitch('memory');
  const travels = useReducedMotion() === false;
  const scenes = useScenes(game, view, events, travels);
  const reading = useMemo(
    () => readingOf(game, presentation, view, events, names, remembers),
    [game, presentation, view, events, names, remembers],
  );

  return (
    <Moves {...props} scene={scenes.rest} isMoving={scenes.isMoving} onHurry={scenes.hurry}>
      <Travel root={root} scene={scenes.scene} isMoving={scenes.isMoving}>
        <Cloth {...{ root, game, presentation, view, events, over, scenes, reading, travels }}>
          <label>
            <input
              type="checkbox"
              role="switch"
              checked={remembers}
              onChange={() => setRemembers(!remembers)}
            />
            Show what I could remember
          </label>
        </Cloth>
      </Travel>
    </Moves>
  );
}
