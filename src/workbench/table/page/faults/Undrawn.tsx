import type { ReactElement } from 'react';
import { Header } from '../frame/Header';
import { SaveButton } from '../saving/SaveButton';
import type { Session } from '../session';

interface Props {
  readonly session: Session;
  readonly onNewGame: () => void;
}

/** Stands in for a table whose game throws as it is drawn. */
export function Undrawn({ session, onNewGame }: Props): ReactElement {
  const { game } = session.kit;
  return (
    <>
      <Header title={game.name}>
        <SaveButton session={session} />
        <button onClick={onNewGame}>New game</button>
      </Header>
      <main tabIndex={-1}>
        <p className="notice danger">This position cannot be drawn. The game is kept.</p>
      </main>
    </>
  );
}
