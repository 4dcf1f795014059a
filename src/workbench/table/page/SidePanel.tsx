import type { ReactElement, ReactNode } from 'react';
import type { Game } from 'standard-deck-rules';
import { presentationOf } from 'standard-deck-rules/define';
import { AskFirst } from './frame/AskFirst';
import type { LogEntry } from './story/entries';
import { Log } from './story/Log';

interface Props {
  readonly game: Game;
  readonly viewer: string;
  readonly goal: string;
  readonly entries: readonly LogEntry[];
  readonly tools: ReactNode;
  readonly settings: ReactNode;
  /** `null` for a person who is not in the match. */
  readonly onResign: (() => void) | null;
}

/** The goal, the controls that are seldom needed, and the log. */
export function SidePanel(props: Props): ReactElement {
  const { game, viewer, goal, entries, tools, settings, onResign } = props;
  const hasPartner = presentationOf(game)?.teams.some(
    (team) => team.length > 1 && team.includes(viewer),
  );
  return (
    <section className="table-side" aria-label="The match">
      <p className="goal">
        <b>Goal:</b> {goal}
      </p>
      <div className="tools">
        {tools}
        {onResign && (
          <AskFirst label="Resign" question="Resign this game?" onConfirm={onResign}>
            {hasPartner ? 'Your side' : 'You'} will lose, and it cannot be undone.
          </AskFirst>
        )}
        {settings}
      </div>
      <Log entries={entries} />
    </section>
  );
}
