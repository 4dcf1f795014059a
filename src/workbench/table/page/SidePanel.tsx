import type { ReactElement } from 'react';
import { presentationOf } from 'standard-deck-rules/define';
import { AskFirst } from './frame/AskFirst';
import { SaveButton } from './saving/SaveButton';
import type { Session } from './session';
import type { LogEntry } from './story/entries';
import { Log } from './story/Log';

interface Props {
  readonly session: Session;
  readonly goal: string;
  readonly entries: readonly LogEntry[];
  readonly hurried: boolean;
  readonly onHurry: (hurried: boolean) => void;
  readonly onLoad: () => void;
  readonly onBrowse: () => void;
  /** `null` once the person is out of the match. */
  readonly onResign: (() => void) | null;
}

/** The goal, the controls that are seldom needed, and the log. */
export function SidePanel(props: Props): ReactElement {
  const { session, goal, entries, hurried, onHurry, onLoad, onBrowse, onResign } = props;
  const { game } = session.kit;
  const hasPartner = presentationOf(game)?.teams.some(
    (team) => team.length > 1 && team.includes(session.seat),
  );
  return (
    <section className="panel table-side" aria-label="The match">
      <p className="goal">
        <b>Goal:</b> {goal}
      </p>
      <div className="tools">
        <SaveButton session={session} />
        <button onClick={onLoad}>Load</button>
        <button className="where-narrow" onClick={onBrowse}>
          Your games
        </button>
        {onResign && (
          <AskFirst label="Resign" question="Resign this game?" onConfirm={onResign}>
            {hasPartner ? 'Your side' : 'You'} will lose, and it cannot be undone.
          </AskFirst>
        )}
        {game.players.length > 1 && (
          <label>
            <input type="checkbox" checked={hurried} onChange={() => onHurry(!hurried)} />
            Fast bots
          </label>
        )}
      </div>
      <Log entries={entries} />
    </section>
  );
}
