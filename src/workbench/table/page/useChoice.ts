import { useState } from 'react';
import type { GameAction } from 'standard-deck-rules';
import { sitting } from './sitting';
import { useKept } from './useKept';

export interface Choice {
  readonly draft: GameAction | null;
  readonly hinting: boolean;
  readonly setDraft: (draft: GameAction | null) => void;
  readonly setHinting: (hinting: boolean) => void;
  /** Drafts a hint's move, unless the person has chosen another since they asked for it. */
  readonly suggest: (action: GameAction) => void;
}

/**
 * The move being put together, which a reload keeps, and whether a hint is open. Both last until
 * `decision` changes.
 */
export function useChoice(decision: string): Choice {
  const [kept, keep] = useKept<{ decision: string; draft: GameAction | null }>(
    'draft',
    sitting.edition,
  );
  const [hint, setHint] = useState<{ decision: string; isOverruled: boolean } | null>(null);
  if (kept && kept.decision !== decision) keep(null);
  if (hint && hint.decision !== decision) setHint(null);

  return {
    draft: kept?.draft ?? null,
    hinting: hint !== null,
    setDraft: (draft) => {
      keep({ decision, draft });
      setHint((now) => now && { ...now, isOverruled: true });
    },
    setHinting: (hinting) => {
      setHint(hinting ? { decision, isOverruled: false } : null);
    },
    suggest: (draft) => {
      if (!hint?.isOverruled) keep({ decision, draft });
    },
  };
}
