import type { ReactElement } from 'react';
import { type Session, writeSession } from '../session';
import { download } from './download';

export function SaveButton({ session }: { readonly session: Session }): ReactElement {
  return <button onClick={() => download(writeSession(session), session.kit.game.id)}>Save</button>;
}
