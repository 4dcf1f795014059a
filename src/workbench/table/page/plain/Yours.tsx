import type { ReactElement } from 'react';
import { formatCard } from 'standard-deck-rules';
import { playerLabel } from '../../../common/words';
import { capital, listed } from '../../../common/text';
import type { BoardProps } from '../kit';
import { howLeft } from '../wording';
import { Choice } from './Choice';
import { Hand } from './Hand';
import { outOfSight } from './holding';
import { offersOf } from './offers';
import { hasTableau, type ShownPile } from './piles';
import type { AnyCard, PlainGame, PlainTypes, PlainView } from '../felt/types';
import type { Picking } from './usePicking';
import './yours.css';

interface Props extends BoardProps<PlainTypes> {
  readonly game: PlainGame;
  /** Every card, in the order of a hand. */
  readonly order: readonly AnyCard[];
  readonly piles: readonly ShownPile[];
  readonly held: readonly ShownPile[];
  readonly picking: Picking;
}

function request({ picked, moves, canGrow }: Picking, piles: readonly ShownPile[]): string {
  const [card] = picked;
  if (canGrow) return `pick ${card ? 'more' : 'a card'}${moves.length > 0 ? ', or move' : ''}`;
  return card && hasTableau(piles) ? `choose where ${formatCard(card)} goes` : 'choose a move';
}

function whileWaiting(game: PlainGame, view: PlainView): string {
  const choice = view.waiting ? `You chose: ${game.describeAction(view, view.waiting)}. ` : '';
  return `${choice}Waiting for ${listed(view.activePlayers.map((player) => playerLabel(game, player)))}…`;
}

/** The person's cards and moves, which stay at the foot of the screen. */
export function Yours(props: Props): ReactElement {
  const { game, view, over, draft, onDraft, onAct, order, piles, held, picking } = props;
  const isTurn = !over && view.legalMoves.length > 0;
  const { named, refusal } = picking;

  function prompt(): string {
    const left = howLeft(view, view.viewer);
    if (left) return `You ${left}.`;
    if (over) return view.outcome ? 'The game is over.' : 'The round is over.';
    if (!isTurn) return whileWaiting(game, view);
    return refusal ? `${capital(refusal)}.` : `Your turn: ${request(picking, piles)}.`;
  }

  const rows: { label: string; cards: readonly AnyCard[]; pile?: ShownPile }[] = held.map(
    (pile) => ({ label: `Your ${pile.label.toLowerCase()}`, cards: pile.cards, pile }),
  );
  const unseen = outOfSight(
    piles,
    order.filter((card) => named.has(card)),
  );
  if (unseen.length > 0) rows.push({ label: 'Other cards that you can name', cards: unseen });
  const offers = offersOf(game, view, picking.moves, draft);
  const draftKey = draft && game.actionKey(draft);
  const tone = refusal ? 'danger' : 'ready';

  return (
    <section
      className={`panel yours plain-yours ${over ? 'plain-over' : ''}`}
      aria-label="Your cards and moves"
      tabIndex={-1}
      data-focus-home
    >
      <p className={`prompt ${isTurn ? tone : ''}`} role="status">
        {prompt()}
      </p>
      {rows.map(({ label, cards, pile }) => (
        <div key={label} role="group" aria-label={label}>
          {(rows.length > 1 || unseen.length > 0) && <small aria-hidden>{label}</small>}
          <Hand cards={cards} pile={pile} picking={picking} />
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
