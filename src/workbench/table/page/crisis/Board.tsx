import type { ReactElement } from 'react';
import type { CrisisTypes } from 'standard-deck-rules';
import { isBuiltIn } from '../../../common/game-kinds';
import { Watching } from '../HandPanel';
import type { BoardProps } from '../kit';
import { namingOf } from '../naming';
import { isWatching } from '../wording';
import './crisis.css';
import { Ending } from './Ending';
import { Hand } from './Hand';
import { Multiverse } from './Multiverse';
import { Seats } from './Seats';

export function Board(props: BoardProps<CrisisTypes>): ReactElement {
  const { game, view, events, over, draft } = props;
  const naming = namingOf(game, props.names);
  const canMove = !over && view.legalMoves.length > 0;
  const preview = canMove && draft && !game.whyIllegal(view, draft) && game.preview(view, draft);
  return (
    <div className={over ? 'tabletop crisis' : 'tabletop crisis live'}>
      <div className="scene">
        {view.outcome && isBuiltIn(game) && (
          <Ending view={view} events={events} outcome={view.outcome} naming={naming} />
        )}
        <Seats view={view} over={over} naming={naming} />
        <Multiverse view={view} preview={preview || null} />
      </div>
      {isWatching(view) ? <Watching /> : <Hand {...props} canMove={canMove} naming={naming} />}
    </div>
  );
}
