import type { ReactElement } from 'react';
import type { Presentation } from 'standard-deck-rules/define';
import { listed } from '../../../common/text';
import { CardFace } from '../Card';
import { type Scores, scoreText, sidesIn } from './scores';
import type { Teller } from './telling';
import type { WhyLine } from './why';

interface Props {
  readonly presentation: Presentation;
  readonly viewer: string;
  readonly teller: Teller;
  readonly why: readonly WhyLine[];
  readonly round: Scores | undefined;
  readonly totals: Scores | undefined;
}

/** Why a round ended as it did, and what it scored. */
export function Reckoning(props: Props): ReactElement {
  const { why } = props;
  return (
    <>
      {why.length > 0 && (
        <ul className="reasons" aria-label="Why">
          {why.map((line, index) => (
            <Line key={index} line={line} />
          ))}
        </ul>
      )}
      <ScoreTable {...props} />
    </>
  );
}

function Line({ line }: { readonly line: WhyLine }): ReactElement {
  return (
    <li>
      {line.map((part, index) =>
        typeof part === 'string' ? (
          // The cards part what a colon or a comma did.
          <span key={index}>{part.replace(/^[:,] |: $/g, ' ')} </span>
        ) : (
          <span key={index} className="reason-cards">
            {part.map((card, at) => (
              <CardFace key={at} card={card} small />
            ))}
          </span>
        ),
      )}
    </li>
  );
}

function ScoreTable({ presentation, viewer, teller, round, totals }: Props): ReactElement | null {
  if (!totals) return null;
  const columns = Object.entries(round ? { Round: round, Total: totals } : { Total: totals });
  const sides = sidesIn(presentation, round ? [round, totals] : [totals]);
  const labelOf = (player: string): string => presentation.labels.players[player] ?? player;
  const youFirst = (side: readonly string[]): string[] =>
    side.toSorted((one, other) => Number(other === viewer) - Number(one === viewer));

  return (
    <table className="scores">
      <thead>
        <tr>
          <th scope="col">{presentation.scoresShownAs === 'penalties' ? 'Penalties' : 'Scores'}</th>
          {columns.map(([heading]) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {sides.map((side) => (
          <tr key={side[0]} className={side.includes(viewer) ? 'own' : undefined}>
            <th scope="row">{teller.reword(listed(youFirst(side).map(labelOf)))}</th>
            {columns.map(([heading, scores]) => (
              <td key={heading}>{scoreText(presentation, scores[side[0] as string] ?? 0)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
