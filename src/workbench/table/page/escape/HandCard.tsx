import { type ReactElement, useId } from 'react';
import {
  type EscapeAction,
  type EscapeExplanation,
  type EscapeTypes,
  formatCard,
  type Game,
} from 'standard-deck-rules';
import { CardButton, CardFace } from '../Card';
import { refusalToYou } from '../refusals';
import { sideOf, sides, withCard } from './commitment';
import { counting, match, signed, type View } from './words';

interface Props {
  readonly game: Game<EscapeTypes>;
  readonly view: View;
  readonly worths: EscapeExplanation['hand'][number];
  /** The commitment so far. */
  readonly action: EscapeAction;
  /** Absent while the person has no move. */
  readonly onDraft: ((action: EscapeAction) => void) | undefined;
}

/** A card, with its worth at this obstacle. A chosen face card offers its two sides instead. */
export function HandCard(props: Props): ReactElement {
  const { game, view, worths, action, onDraft } = props;
  const { own, against } = worths;
  const caption = useId();
  const { card } = own;
  const laid = sideOf(action, card);
  const toggled = withCard(action, card, laid ? null : 'own');
  const why = onDraft && game.whyIllegal(view, toggled);
  // What only a variant refuses may be a step towards a commitment that it allows.
  const refusal = why?.code === 'illegal-move' ? null : why;
  const labels = against && {
    own: `Me ${signed(own.worth)}`,
    against: `Rival ${signed(-against.worth)}`,
  };

  return (
    <div className={laid ? 'held laid' : 'held'}>
      {onDraft ? (
        <CardButton
          card={card}
          chosen={laid !== undefined}
          barred={refusal ? refusalToYou(refusal) : undefined}
          describedBy={caption}
          onClick={() => {
            if (!refusal) onDraft(toggled);
          }}
        />
      ) : (
        <CardFace card={card} />
      )}
      {onDraft && laid && labels ? (
        <fieldset className="sides" id={caption} aria-label={`Side for ${formatCard(card)}`}>
          {sides.map((side) => (
            <label key={side}>
              <input
                type="radio"
                name={caption}
                checked={side === laid}
                onChange={() => onDraft(withCard(action, card, side))}
              />
              {labels[side]}
            </label>
          ))}
        </fieldset>
      ) : (
        <p className={own.worth > 0 ? 'worth counts' : 'worth'} id={caption}>
          <b>{signed(own.worth)}</b> <span>{match(own)}</span>{' '}
          <span>{against ? `or rival ${signed(-against.worth)}` : counting(own)}</span>
        </p>
      )}
    </div>
  );
}
