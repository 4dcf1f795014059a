import { type ReactElement, useMemo, useState } from 'react';
import { displayOf } from 'standard-deck-rules/define';
import { capital } from '../../../common/text';
import { CardChip } from '../Card';
import type { PlainAction } from '../felt/types';
import { isEmpty } from './choice';
import { flag, useControls } from './context';
import type { Fields } from './fields';
import { givesUp } from './labels';
import './moveBar.css';
import { offersOf } from './offers';
import { OfferView } from './OfferView';
import { promptOf } from './prompt';
import { Signs } from './Signs';

/** The prompt, the reason for a refusal, and all that is chosen off the table. */
export function MoveBar(): ReactElement {
  const { turn, choice, refusal, names, over, finishing, make } = useControls();
  const { game, view } = turn;
  const decision = `${view.actionCount} ${turn.canMove} ${choice.hint && game.actionKey(choice.hint)}`;
  const [doubted, doubt] = useState<{ decision: string; move: PlainAction } | null>(null);
  if (doubted && doubted.decision !== decision) doubt(null);

  function prompt(): string {
    if (doubted) return `${game.describeAction(view, doubted.move)}? That ends the game.`;
    if (finishing?.isRunning) return 'The game is won. The cards go home…';
    return refusal ? `${capital(refusal)}.` : promptOf(turn, choice, over, names);
  }

  return (
    <section
      className="move-bar"
      aria-label="Your move"
      tabIndex={-1}
      data-focus-home
      data-patience={flag(turn.isPatience)}
      onKeyDown={({ key }) => key === 'Escape' && doubt(null)}
    >
      <p role="status" data-tone={refusal ? 'refusal' : turn.canMove ? 'turn' : undefined}>
        <Signs text={prompt()} />
      </p>
      <NamedCards />
      <div className="move-offers" role="group" aria-label="Moves">
        {doubted ? (
          <>
            <button autoFocus onClick={() => doubt(null)}>
              Keep playing
            </button>
            <button onClick={() => make(doubted.move)}>
              Yes, {game.describeAction(view, doubted.move).toLowerCase()}
            </button>
          </>
        ) : (
          !finishing?.isRunning && (
            <Offers
              decision={decision}
              onMove={(move) => (givesUp(turn, move) ? doubt({ decision, move }) : make(move))}
            />
          )
        )}
      </div>
    </section>
  );
}

function Offers(props: {
  readonly decision: string;
  readonly onMove: (move: PlainAction) => void;
}): ReactElement {
  const { decision, onMove } = props;
  const { turn, choice, finishing, cancel } = useControls();
  const [set, setSettings] = useState<{ decision: string; wanted: Record<string, Fields> }>();
  const wanted = set?.decision === decision ? set.wanted : undefined;
  const offers = useMemo(() => offersOf(turn, choice, wanted), [turn, choice, wanted]);
  return (
    <>
      {finishing && (
        <button className="primary" onClick={finishing.start}>
          Finish
        </button>
      )}
      {offers.map((offer) => (
        <OfferView
          key={offer.form === 'amounts' ? `${offer.type} ${decision}` : offer.type}
          offer={offer}
          isOnly={offers.length === 1 && turn.usable.size === 0}
          onMove={onMove}
          onSet={(field, value) => {
            const own = { ...wanted?.[offer.type], [field]: value };
            setSettings({ decision, wanted: { ...wanted, [offer.type]: own } });
          }}
        />
      ))}
      {!isEmpty(choice) && !choice.hint && (
        <button className="move-cancel" aria-label="Put back" title="Put back" onClick={cancel}>
          ✕
        </button>
      )}
    </>
  );
}

/** Cards that a move names though they cannot be pressed on the table, as when asking a rival for one. */
function NamedCards(): ReactElement | null {
  const { turn, choice, press } = useControls();
  const cards = [...turn.usable.values()].filter(({ pile }) => pile === undefined);
  if (cards.length === 0) return null;
  const { order } = displayOf(turn.game, turn.view);
  cards.sort((a, b) => order.indexOf(a.card) - order.indexOf(b.card));
  return (
    <div className="move-named" role="group" aria-label="Other cards that you can name">
      {cards.map(({ card, key }) => (
        <button
          key={key}
          aria-pressed={choice.cards.some((each) => each.key === key)}
          data-card={card}
          data-zone="named"
          data-quick
          onClick={(event) => press({ key }, event)}
        >
          <CardChip card={card} />
        </button>
      ))}
    </div>
  );
}
