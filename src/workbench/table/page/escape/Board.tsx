import { type ReactElement, useMemo } from 'react';
import { type EscapeTypes, explainEscape } from 'standard-deck-rules';
import { isBuiltIn } from '../../../common/game-kinds';
import { Watching } from '../HandPanel';
import type { BoardProps } from '../kit';
import { namingOf } from '../naming';
import { isWatching } from '../wording';
import { Account } from './Account';
import { Ending } from './Ending';
import { Hand } from './Hand';
import { Lanes } from './Lanes';
import { Primer } from './Primer';

export function Board(props: BoardProps<EscapeTypes>): ReactElement {
  const { game, view, over } = props;
  const facts = useMemo(() => explainEscape(view), [view]);
  const naming = namingOf(game, props.names);
  const [latest, ...earlier] = facts.rounds.toReversed();
  return (
    <div className={over ? 'tabletop escape' : 'tabletop escape live'}>
      <div className="scene">
        {view.outcome && isBuiltIn(game) && (
          <Ending view={view} facts={facts} outcome={view.outcome} naming={naming} />
        )}
        <Lanes view={view} facts={facts} over={over} naming={naming} />
        <div aria-live="polite">
          {latest ? (
            <Account key={latest.round} view={view} report={latest} naming={naming} />
          ) : (
            !over && !isWatching(view) && <Primer view={view} facts={facts} />
          )}
        </div>
      </div>
      {isWatching(view) ? <Watching /> : <Hand {...props} facts={facts} naming={naming} />}
      {earlier.length > 0 && (
        <details className="earlier">
          <summary>Earlier rounds</summary>
          <div className="scene">
            {earlier.map((report) => (
              <Account key={report.round} view={view} report={report} naming={naming} />
            ))}
          </div>
        </details>
      )}
    </div>
  );
}
