import { type CSSProperties, type ReactElement, useMemo } from 'react';
import type { Display } from 'standard-deck-rules/define';
import { playerLabel } from '../../../common/words';
import type { BoardProps } from '../kit';
import { Choice } from './Choice';
import { outOfSight } from './holding';
import { offersOf } from './offers';
import { whyUnnamed } from './picking';
import { type ShownPile, withCopies } from './piles';
import { PlainCard } from './PlainCard';
import type { AnyCard, PlainGame, PlainTypes, PlainView } from './types';
import type { Picking } from './usePicking';
import { listed } from './words';

interface Props extends BoardProps<PlainTypes> {
  readonly game: PlainGame;
  readonly display: Display<AnyCard>;
  readonly piles: readonly ShownPile[];
  readonly held: readonly ShownPile[];
  readonly picking: Picking;
}

function prompt({ picked, moves, canGrow }: Picking): string {
  if (!canGrow) return 'Your turn: choose a move.';
  const cards = picked.length > 0 ? 'more' : 'a card';
  return `Your turn: pick ${cards}${moves.length > 0 ? ', or move' : ''}.`;
}

function whileWaiting(game: PlainGame, view: PlainView): string {
  const choice = view.waiting ? `You chose: ${game.describeAction(view, view.waiting)}. ` : '';
  return `${choice}Waiting for ${listed(view.activePlayers.map((player) => playerLabel(game, player)))}…`;
}

/** The person's cards and moves, which stay at the foot of the screen. */
export function Yours({
  game,
  view,
  over,
  draft,
  onDraft,
  onAct,
  display,
  piles,
  held,
  picking,
}: Props): ReactElement {
  const isTurn = !over && view.legalMoves.length > 0;
  const { named } = picking;
  const reasons = useMemo(() => {
    const unnamed = view.hand.filter((card) => !named.has(card));
    // If the move takes no card from the hand, none of them is to blame.
    const barred = unnamed.length < view.hand.length ? unnamed : [];
    return new Map(barred.map((card) => [card, whyUnnamed(game, view, card)]));
  }, [game, view, named]);

  const rows = held.map(({ name, label, cards }): [string, readonly AnyCard[]] => [
    `Your ${label.toLowerCase()}`,
    name === 'hand' ? display.hand : cards,
  ]);
  const unseen = outOfSight(
    piles,
    display.order.filter((card) => named.has(card)),
  );
  if (unseen.length > 0) rows.push(['Other cards that you can name', unseen]);
  const offers = offersOf(game, view, picking.moves, draft);
  const draftKey = draft && game.actionKey(draft);

  return (
    <section
      className={`panel yours plain-yours ${over ? 'plain-over' : ''}`}
      aria-label="Your cards and moves"
      tabIndex={-1}
      data-focus-home
    >
      <p className={isTurn ? 'plain-prompt plain-ready' : 'plain-prompt'} role="status">
        {over ? 'The game is over.' : isTurn ? prompt(picking) : whileWaiting(game, view)}
      </p>
      {rows.map(([label, cards]) => (
        <div key={label} role="group" aria-label={label}>
          {(rows.length > 1 || unseen.length > 0) && <small aria-hidden>{label}</small>}
          <div className="hand" style={{ '--count': cards.length } as CSSProperties}>
            {withCopies(cards).map(({ key, card, copy }) => (
              <PlainCard
                key={key}
                card={card}
                copy={copy}
                picking={picking}
                whyUnnamed={reasons.get(card)}
              />
            ))}
          </div>
        </div>
      ))}
      {!over && (
        <div className="choices" role="group" aria-label="Moves">
          {offers.map((offer) => (
            <Choice
              key={offer.key}
              offer={offer}
              primary={
                game.actionKey(offer.move) === draftKey || (offers.length === 1 && !picking.canGrow)
              }
              onDraft={onDraft}
              onAct={onAct}
            />
          ))}
        </div>
      )}
    </section>
  );
}
