import { type ReactElement, useRef } from 'react';
import {
  type Card,
  type CrisisAction,
  crisisIn4D as game,
  type CrisisPlayer,
  type CrisisTypes,
  type CrisisView,
} from 'standard-deck-rules';
import { CardButton } from '../Card';
import { type BoardProps, capitalized } from '../kit';

type View = CrisisView<CrisisPlayer>;

function prompt(view: View): { text: string; tone: string } {
  const active = view.activePlayers.join();
  if (view.players[view.viewer].knockedOutBy)
    return { text: 'You are out. The others play on.', tone: '' };
  if (active !== view.viewer) return { text: `The ${active} is thinking…`, tone: '' };
  const due = view.mustJump && view.turn === view.viewer;
  if (view.phase === 'quick-action') {
    const text = `Quick action! The ${view.collapsed.at(-1)} dimension is collapsing. Play a face card, or pass.`;
    return { text, tone: 'danger' };
  }
  return due
    ? { text: 'Day 10! Jump this turn, or be caught.', tone: 'danger' }
    : { text: 'Your turn. Choose a card.', tone: 'ready' };
}

/** Why an action is refused, or what it would risk. */
function advice(view: View, action: CrisisAction): string {
  const refusal = game.whyIllegal(view, action);
  if (refusal) return `${capitalized(refusal.message)}.`;
  const { collapse, mustJump } = game.preview(view, action);
  const inside = collapse?.occupants.map((player) =>
    player === view.viewer ? 'you' : `the ${player}`,
  );
  return [
    inside && `Left in ${collapse?.dimension}: ${inside.join(', ') || 'nobody'}.`,
    mustJump && 'You would still be due to leave day 10.',
  ]
    .filter(Boolean)
    .join(' ');
}

export function Hand({ view, draft, onDraft, onAct }: BoardProps<CrisisTypes>): ReactElement {
  const cards = useRef<HTMLDivElement>(null);
  const player = view.viewer;
  const play = (card: Card): CrisisAction => ({ type: 'play', player, card });
  const chosen = draft && draft.type !== 'pass' ? draft.card : null;
  const { text, tone } = prompt(view);

  const choices: CrisisAction[] = chosen ? [play(chosen)] : [];
  if (chosen && view.phase === 'turn') choices.push({ type: 'discard', player, card: chosen });
  choices.push(...view.legalMoves.filter((move) => move.type === 'pass'));

  function take(action: CrisisAction): void {
    if (game.whyIllegal(view, action)) return;
    // The button is about to go, and would take the keyboard's place with it.
    cards.current?.focus({ preventScroll: true });
    onAct(action);
  }

  return (
    <section className="panel yours" aria-label="Your hand">
      <p className={`notice ${tone}`} role="status">
        <span>{text}</span>
        <small>{view.stackSize} in the stack</small>
      </p>
      <div className="hand" ref={cards} tabIndex={-1}>
        {view.hand.map((card) => (
          <CardButton
            key={card}
            card={card}
            chosen={card === chosen}
            barred={game.whyIllegal(view, play(card))?.message}
            onClick={() => onDraft(card === chosen ? null : play(card))}
          />
        ))}
      </div>
      <div className="choices">
        {choices.map((action) => (
          <div key={action.type}>
            <button
              className={action.type === draft?.type ? 'primary' : ''}
              aria-disabled={game.whyIllegal(view, action) !== null}
              aria-describedby={`advice-${action.type}`}
              onClick={() => take(action)}
            >
              {game.describeAction(view, action)}
            </button>
            <small id={`advice-${action.type}`}>{advice(view, action)}</small>
          </div>
        ))}
      </div>
    </section>
  );
}
