import type { CSSProperties, ReactElement } from 'react';
import { capital } from '../../../common/text';
import { symbols } from '../Card';
import type { PlainAction } from '../felt/types';
import { labelOf } from '../felt/words';
import { AmountForm } from './AmountForm';
import { movesFor } from './choice';
import { flag, useControls } from './context';
import { labelsOf, previewOf, valueInWords } from './labels';
import type { Offer } from './offers';
import { Signs } from './Signs';
import { stock } from './spots';

interface Props {
  readonly offer: Offer;
  /** There is nothing else to do. */
  readonly isOnly: boolean;
  readonly onMove: (move: PlainAction) => void;
  readonly onSet: (field: string, value: unknown) => void;
}

const signs = new Map<string, string>(Object.entries(symbols));

/** The moves of one type: as buttons, a row or grid of chips, or an amount. */
export function OfferView({ offer, isOnly, onMove, onSet }: Props): ReactElement {
  const { turn, names } = useControls();
  return (
    <>
      {offer.settings.map(({ field, values, value }) => (
        <div key={field} className="move-chips" role="group" aria-label={labelOf(field)}>
          <span aria-hidden>{labelOf(field)}</span>
          {values.map((each, at) => (
            <button
              key={at}
              aria-pressed={each === value}
              data-zone={`${offer.type} ${field} setting`}
              onClick={() => onSet(field, each)}
            >
              <Signs text={valueInWords(turn, names, each)} />
            </button>
          ))}
        </div>
      ))}
      {offer.form === 'amounts' && <AmountForm offer={offer} onMove={onMove} />}
      {offer.form === 'chips' && <Chips offer={offer} onMove={onMove} />}
      {offer.form === 'buttons' && <Buttons offer={offer} isOnly={isOnly} onMove={onMove} />}
    </>
  );
}

function Buttons({ offer, isOnly, onMove }: Omit<Props, 'onSet'>): ReactElement {
  const { turn, choice, names, press } = useControls();
  const { game } = turn;
  const chosen = choice.hint ? [choice.hint] : movesFor(turn, choice);
  const isSole = offer.moves.length === 1 && isOnly;
  const labels = labelsOf(turn, offer.moves, names);
  const atStock = turn.isPatience ? turn.cardless.filter(({ marks }) => marks[0] === stock) : [];
  return (
    <>
      {offer.moves.map((move) => {
        const key = game.actionKey(move);
        const preview = capital(previewOf(turn, move));
        const name = labels.of.get(move)?.name ?? '';
        // The button of a patience's stock takes quick presses, as the stock does.
        const isStock = atStock.length === 1 && atStock[0]?.move === move;
        const isChosen = chosen.some((each) => game.actionKey(each) === key);
        return (
          <button
            key={key}
            className={isChosen || isSole ? 'primary' : undefined}
            aria-label={name}
            aria-description={preview || undefined}
            data-move={key}
            data-quick={flag(isStock)}
            onClick={(event) => (isStock ? press({ pile: stock }, event) : onMove(move))}
          >
            <Signs text={name} />
            {preview && <small>{preview}</small>}
          </button>
        );
      })}
    </>
  );
}

function Chips({ offer, onMove }: Pick<Props, 'offer' | 'onMove'>): ReactElement {
  const { turn, choice, names } = useControls();
  const { game } = turn;
  const { rows, type, moves } = offer;
  const { caption, of } = labelsOf(turn, moves, names);
  const hinted = choice.hint && game.actionKey(choice.hint);
  const isGrid = rows.length > 1;
  // A grid is written column by column, so that the down arrow goes down it.
  const cells = (rows[0] ?? []).flatMap((_, column) =>
    rows.map((line, row) => ({ move: line[column], column, row })),
  );
  return (
    <div
      className={isGrid ? 'move-grid' : 'move-chips'}
      style={{ '--rows': rows.length } as CSSProperties}
      role="group"
      aria-label={caption || labelOf(type)}
    >
      {!isGrid && caption && (
        <span aria-hidden>
          <Signs text={caption} />
        </span>
      )}
      {cells.map(({ move, column, row }, at) => {
        if (!move) return <i key={at} />;
        const { name, short = '' } = of.get(move) ?? {};
        const sign = signs.get(short.toLowerCase());
        const key = game.actionKey(move);
        return (
          <button
            key={at}
            className={key === hinted ? 'primary' : undefined}
            aria-label={name}
            title={capital(previewOf(turn, move)) || (sign && capital(short))}
            data-move={key}
            data-suit={flag(sign !== undefined)}
            data-zone={`${type} moves`}
            data-line={column}
            data-row={row}
            onClick={() => onMove(move)}
          >
            <Signs text={sign ?? short} />
          </button>
        );
      })}
    </div>
  );
}
