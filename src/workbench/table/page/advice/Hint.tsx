import { type ReactElement, useState } from 'react';
import {
  type AnyGameTypes,
  type Game,
  type GameAction,
  isFatal,
  type ViewFor,
} from 'standard-deck-rules';
import type { MoveValue } from 'standard-deck-rules/bots';
import { isBuiltIn } from '../../../common/opponents';
import './advice.css';
import { useAnswer } from './useAnswer';
import { assumption, between, worth } from './wording';

interface Props {
  readonly game: Game<AnyGameTypes>;
  readonly view: ViewFor<AnyGameTypes>;
  readonly draft: GameAction | null;
  /** The best move, when it is known. */
  readonly onFound: (action: GameAction) => void;
  readonly onDraft: (action: GameAction) => void;
  readonly onClose: () => void;
}

const fewMoves = 3;

function Chance({
  game,
  move: { value, interval },
  fatal,
}: {
  readonly game: Game<AnyGameTypes>;
  readonly move: MoveValue<AnyGameTypes>;
  readonly fatal: boolean;
}): ReactElement {
  if (fatal) return <b className="chance fatal">Fatal</b>;
  if (value === null || !interval) return <small className="chance">Not tried</small>;
  return (
    <span className="chance">
      <b>{worth(game, value)}</b> <small>{between(game, interval)}</small>
    </span>
  );
}

/** What each move is worth in the position that it was opened in. */
export function Hint({ game, view, draft, onFound, onDraft, onClose }: Props): ReactElement {
  const [showsAll, setShowsAll] = useState(false);
  const fatal = ({ action }: MoveValue<AnyGameTypes>): boolean =>
    isBuiltIn(game) && isFatal(game, view, action);
  // A move that won no simulated game may still beat one that cannot win.
  const ranked = (moves: readonly MoveValue<AnyGameTypes>[]): MoveValue<AnyGameTypes>[] => {
    const doomed = moves.filter(fatal);
    return [...moves.filter((move) => !doomed.includes(move)), ...doomed];
  };
  const [moves, setMoves] = useState<readonly MoveValue<AnyGameTypes>[]>([]);
  const reply = useAnswer(
    () => ({ kind: 'chances', game: game.id, view }),
    (found) => {
      const inOrder = ranked(found);
      setMoves(inOrder);
      if (inOrder[0]) onFound(inOrder[0].action);
    },
  );
  const [best] = moves;
  const draftKey = draft && !game.whyIllegal(view, draft) && game.actionKey(draft);

  return (
    <section className="panel advice" aria-label="Chances">
      <div className="advice-top">
        <p role="status">
          {'progress' in reply && 'Weighing your moves…'}
          {'error' in reply && `There is no hint: ${reply.error.message}.`}
          {best && `Hint: ${game.describeAction(view, best.action)}`}
        </p>
        <button aria-label="Close the hint" onClick={onClose}>
          ✕
        </button>
      </div>
      {'progress' in reply && <progress aria-label="Weighing your moves" value={reply.progress} />}
      {best && (
        <div className="advice-moves">
          <small>{assumption(game)}</small>
          <ol>
            {(showsAll ? moves : moves.slice(0, fewMoves)).map((move) => {
              const key = game.actionKey(move.action);
              return (
                <li key={key}>
                  <button
                    aria-pressed={key === draftKey}
                    onClick={() => {
                      onDraft(move.action);
                    }}
                  >
                    <Chance game={game} move={move} fatal={fatal(move)} />{' '}
                    {game.describeAction(view, move.action)}
                  </button>
                </li>
              );
            })}
          </ol>
          {moves.length > fewMoves && (
            <button
              aria-expanded={showsAll}
              onClick={() => {
                setShowsAll(!showsAll);
              }}
            >
              {showsAll ? 'Show only the best' : `Show all ${moves.length} moves`}
            </button>
          )}
        </div>
      )}
    </section>
  );
}
