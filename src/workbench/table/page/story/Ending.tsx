import type { ReactElement, ReactNode } from 'react';
import type { Game, Outcome } from 'standard-deck-rules';
import { presentationOf } from 'standard-deck-rules/define';
import { closingOf } from './closing';
import { Reckoning } from './Reckoning';
import { Result, ShortResult } from './Result';
import { RoundPanel } from './RoundPanel';
import type { Scores } from './scores';
import type { Story } from './useStory';
import { whyOf } from './why';

interface Props {
  readonly game: Game;
  readonly story: Story;
  /** The match has ended, or the person has left it. */
  readonly isOver: boolean;
  /** What can be done once the person's game is over. */
  readonly afterwards: ReactNode;
}

/** Whatever has just ended, if anything: the match, a round, or the person's part in the game. */
export function Ending({ game, story, isOver, afterwards }: Props): ReactElement | null {
  const { view, chapters, teller, pause, isNewlyOut, goOn } = story;
  if (!isOver && !pause && !isNewlyOut) return null;
  const { viewer } = view;
  const outcome: (Outcome & { readonly scores?: Scores }) | null = view.outcome;
  const verdict = outcome ? teller.reword(game.describeOutcome(outcome)) : 'The others play on';
  const presentation = presentationOf(game);
  if (!presentation) return <ShortResult {...{ view, verdict, afterwards }} />;

  const { earlierRounds, earlier, events, end } = closingOf(pause || outcome ? chapters : []);
  const hasRounds = pause !== null || earlierRounds > 0;
  // A lone player's only score is in the verdict.
  const hasTable = hasRounds || game.players.length > 1;
  const reckoning = (
    <Reckoning
      {...{ presentation, viewer, teller }}
      why={whyOf(teller.tell, earlier, events)}
      round={hasRounds ? end?.scores : undefined}
      totals={hasTable ? (outcome?.scores ?? end?.totals) : undefined}
    />
  );
  return isOver ? (
    <Result {...{ view, verdict, afterwards }}>{reckoning}</Result>
  ) : (
    <RoundPanel
      key={pause?.round}
      round={pause?.round}
      isOut={isNewlyOut}
      afterwards={afterwards}
      onGoOn={goOn}
    >
      {reckoning}
    </RoundPanel>
  );
}
