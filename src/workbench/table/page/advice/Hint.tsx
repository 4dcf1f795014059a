import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import type { GameTypes, Game, GameAction, ViewFor } from 'standard-deck-rules';
import type { RatedMove } from '../../../common/hint';
import './advice.css';
import { useAnswer } from './useAnswer';
import { assumption, between, rangeMeaning, unweighed, verdicts, worth } from './wording';

interface Props {
  readonly game: Game;
  readonly view: ViewFor<GameTypes>;
  readonly draft: GameAction | null;
  /** The best move, when it is known. */
  readonly onFound: (action: GameAction) => void;
  readonly onDraft: (action: GameAction) => void;
  readonly onClose: () => void;
}

const fewMoves = 3;

const isUnweighed = ({ isFatal, figure, isAsGood }: RatedMove): boolean =>
  !isFatal && !figure && !isAsGood;

function Chance({
  game,
  move: { isFatal, figure, isAsGood },
}: {
  readonly game: Game;
  readonly move: RatedMove;
}): ReactElement {
  if (isFatal) return <b className="chance fatal">Fatal</b>;
  if (isAsGood) return <span className="chance">About as good</span>;
  if (!figure) return <span className="chance unrated" />;
  return (
    <span className="chance">
      <b>{worth(game, figure.value)}</b> <small>{between(game, figure.interval)}</small>
    </span>
  );
}

/** What each move is worth in the position that it was opened in. */
export function Hint({ game, view, draft, onFound, onDraft, onClose }: Props): ReactElement {
  const [showsAll, setShowsAll] = useState(false);
  const [isUnfolded, setUnfolded] = useState(false);
  const reply = useAnswer(
    () => ({ kind: 'chances', game: game.id, view }),
    ({ moves: [best] }) => {
      onFound(best.action);
    },
  );
  const closeOnEscape = useEffectEvent(({ key }: KeyboardEvent) => {
    if (key === 'Escape' && !document.querySelector('dialog[open]')) onClose();
  });
  useEffect(() => {
    scrollTo({ top: 0 });
    const listener = (event: KeyboardEvent): void => {
      closeOnEscape(event);
    };
    addEventListener('keydown', listener);
    return () => {
      removeEventListener('keydown', listener);
    };
  }, []);

  const hint = 'answer' in reply ? reply.answer : null;
  const moves: readonly RatedMove[] = hint?.moves ?? [];
  const draftKey = draft && !game.whyIllegal(view, draft) && game.actionKey(draft);
  const chosen = moves.find(({ action }) => game.actionKey(action) === draftKey);
  const rows = moves.filter((move, place) => showsAll || place < fewMoves || move === chosen);
  // It names only the move that the board's button would make.
  const headline = chosen
    ? `${chosen === moves[0] ? 'Hint' : 'Your choice'}: ${game.describeAction(view, chosen.action)}`
    : 'Your moves, best first';

  return (
    <section className="panel advice" aria-label="Chances">
      <div className="advice-top">
        <p role="status">
          {'progress' in reply && 'Weighing your moves…'}
          {'error' in reply && 'There is no hint, because something went wrong.'}
          {hint && headline}
        </p>
        {hint && (
          <button
            className="unfold"
            aria-expanded={isUnfolded}
            onClick={() => setUnfolded(!isUnfolded)}
          >
            Why?
          </button>
        )}
        <button aria-label="Close the hint" onClick={onClose}>
          ✕
        </button>
      </div>
      {'progress' in reply && <progress aria-label="Weighing your moves" value={reply.progress} />}
      {hint && (
        <div className="advice-moves">
          {hint.verdict && <p role="status">{verdicts[hint.verdict]}</p>}
          <ol>
            {rows.map((move) => (
              <li key={game.actionKey(move.action)}>
                <button aria-pressed={move === chosen} onClick={() => onDraft(move.action)}>
                  <Chance game={game} move={move} /> {game.describeAction(view, move.action)}
                </button>
              </li>
            ))}
          </ol>
          {moves.some(({ figure }) => figure) && (
            <small>
              {assumption(game)} {rangeMeaning}
            </small>
          )}
          {hint.verdict !== 'unexplained' && rows.some(isUnweighed) && (
            <small>{unweighed(moves.some(({ figure }) => figure))}</small>
          )}
          {moves.length > fewMoves && (
            <button aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
              {showsAll ? 'Show only the best' : `Show all ${moves.length} moves`}
            </button>
          )}
        </div>
      )}
    </section>
  );
}
