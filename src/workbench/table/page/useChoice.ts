import { useState } from 'react';
import type { GameAction } from 'standard-deck-rules';

interface State {
  readonly decision: string;
  readonly draft: GameAction | null;
  readonly hinting: boolean;
  /** The person has changed the draft since they asked for the hint. */
  readonly touched: boolean;
}

export interface Choice extends Pick<State, 'draft' | 'hinting'> {
  readonly setDraft: (draft: GameAction | null) => void;
  readonly setHinting: (hinting: boolean) => void;
  /** Drafts a move, unless the person has a choice of their own. */
  readonly suggest: (action: GameAction) => void;
}

/** The move being put together, and whether a hint is open. Both last until `decision` changes. */
export function useChoice(decision: string): Choice {
  const blank = { decision, draft: null, hinting: false, touched: false };
  const [state, setState] = useState<State>(blank);
  if (state.decision !== decision) setState(blank);

  return {
    draft: state.draft,
    hinting: state.hinting,
    setDraft: (draft) => {
      setState((now) => ({ ...now, draft, touched: true }));
    },
    setHinting: (hinting) => {
      setState((now) => ({ ...now, hinting, touched: false }));
    },
    suggest: (draft) => {
      setState((now) => (now.draft || now.touched ? now : { ...now, draft }));
    },
  };
}
