import { createContext, type MouseEvent, use } from 'react';
import type { PlainAction } from '../felt/types';
import type { Names } from '../wording';
import type { Choice } from './choice';
import type { Spot } from './spots';
import type { Turn } from './turn';

/** What the controls of one board share. */
export interface Controls {
  readonly turn: Turn;
  readonly choice: Choice;
  readonly refusal: string | undefined;
  readonly names: Names | undefined;
  readonly over: boolean;
  /** The board takes input: the person is in the game, and it is no picture of the past. */
  readonly isLive: boolean;
  /** The marks that a press or a drop could go on to. */
  readonly targets: ReadonlySet<string>;
  /** The keys of the cards that could be picked now. */
  readonly playable: ReadonlySet<string>;
  readonly dragged: readonly string[];
  readonly press: (spot: Spot, event: MouseEvent) => void;
  readonly make: (move: PlainAction) => void;
  readonly cancel: () => void;
  /** For a patience that is won for certain. */
  readonly finishing: { readonly isRunning: boolean; readonly start: () => void } | null;
}

export const ControlsContext = createContext<Controls | null>(null);

/** The label of the pile that a card lies in. */
export const PileLabel = createContext('');

export function useControls(): Controls {
  const controls = use(ControlsContext);
  if (!controls) throw new Error('a control must be inside Moves');
  return controls;
}

/** The piles that a press or a drop could go on to, as `data-pile` names them, among other marks. */
export const useTargets = (): ReadonlySet<string> => useControls().targets;

/** The value of a `data-` attribute that is only there or not. */
export const flag = (isOn: boolean | undefined): '' | undefined => (isOn ? '' : undefined);
