import { type ReactElement, useRef } from 'react';
import {
  type Card,
  type EscapeAction,
  type EscapeTypes,
  formatCard,
  isFace,
  spaceStationEscape as game,
} from 'standard-deck-rules';
import { CardButton } from '../Card';
import type { BoardProps } from '../kit';

type Side = 'own' | 'against';
const sides: readonly (readonly [Side, string])[] = [
  ['own', 'For me'],
  ['against', 'Against'],
];

/** The commitment with a card put on one side, or taken back. */
function withCard(action: EscapeAction, card: Card, side: Side | null): EscapeAction {
  const lay = (on: Side): Card[] => [
    ...action[on].filter((laid) => laid !== card),
    ...(on === side ? [card] : []),
  ];
  return { ...action, own: lay('own'), against: lay('against') };
}

export function Hand({ view, draft, onDraft, onAct }: BoardProps<EscapeTypes>): ReactElement {
  const cards = useRef<HTMLDivElement>(null);
  const { own, against } = view.commitment ?? draft ?? { own: [], against: [] };
  const action: EscapeAction = {
    type: 'commit',
    player: view.viewer,
    round: view.round,
    own,
    against,
  };
  const preview = game.whyIllegal(view, action) ? null : game.preview(view, action);

  function commit(): void {
    if (!preview) return;
    cards.current?.focus({ preventScroll: true });
    onAct(action);
  }

  return (
    <section className="panel yours" aria-label="Your hand">
      <p className={`notice ${preview ? (view.wounded ? 'danger' : 'ready') : ''}`} role="status">
        {preview
          ? `Choose up to three cards.${view.wounded ? ' If you both fail again, nobody escapes.' : ''}`
          : 'Committed. Your rival is thinking…'}
      </p>
      <div className="hand" ref={cards} tabIndex={-1}>
        {view.hand.map((card) => {
          const chosen = own.includes(card) || against.includes(card);
          const toggled = withCard(action, card, chosen ? null : 'own');
          const refusal = game.whyIllegal(view, toggled);
          return (
            <div key={card}>
              <CardButton
                card={card}
                chosen={chosen}
                barred={refusal?.message}
                onClick={() => refusal ?? onDraft(toggled)}
              />
              {chosen && isFace(card) && (
                <fieldset
                  className="sides"
                  aria-label={`Side for ${formatCard(card)}`}
                  disabled={!preview}
                >
                  {sides.map(([side, label]) => (
                    <label key={side}>
                      <input
                        type="radio"
                        name={card}
                        checked={action[side].includes(card)}
                        onChange={() => onDraft(withCard(action, card, side))}
                      />
                      {label}
                    </label>
                  ))}
                </fieldset>
              )}
            </div>
          );
        })}
      </div>
      <div className="choices">
        <div>
          <button className="primary" aria-disabled={!preview} onClick={commit}>
            {game.describeAction(view, action)}
          </button>
          <output>
            {preview && (
              <>
                Value <b>{preview.value}</b> against rating <b>{preview.rating}</b>:{' '}
                {preview.passes
                  ? `✓ passes by ${preview.margin}, before sabotage.`
                  : '✗ not enough.'}
                {preview.sabotage > 0 && ` Takes ${preview.sabotage} from your rival.`}
              </>
            )}
          </output>
        </div>
      </div>
    </section>
  );
}
