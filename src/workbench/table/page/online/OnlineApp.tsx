import { type ReactElement, useEffect, useState } from 'react';
import { NewTable } from './NewTable';
import { idInAddress, pathTo } from './site';
import { Visit } from './Visit';

/** The table that the address names, or the form for a new one. */
export function OnlineApp(): ReactElement {
  const [{ id, isMaker }, setPlace] = useState({ id: idInAddress(), isMaker: false });
  useEffect(() => {
    const follow = (): void => setPlace({ id: idInAddress(), isMaker: false });
    addEventListener('popstate', follow);
    return () => removeEventListener('popstate', follow);
  }, []);

  function enter(made: string): void {
    history.pushState(null, '', pathTo(made));
    setPlace({ id: made, isMaker: true });
    scrollTo(0, 0);
  }

  return id === undefined ? (
    <NewTable onMade={enter} />
  ) : (
    <Visit key={id} id={id} isMaker={isMaker} />
  );
}
