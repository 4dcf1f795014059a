import { type ReactElement, useEffect, useState } from 'react';
import { timeLeft } from './words';

const urgentSeconds = 10;

/** Counts down to a time by this browser's clock. */
export function Clock({ until }: { readonly until: number }): ReactElement {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const ticking = setInterval(() => setNow(Date.now()), 250);
    return () => clearInterval(ticking);
  }, []);
  const seconds = Math.max(0, Math.round((until - now) / 1000));
  return (
    <span role="timer" className={seconds <= urgentSeconds ? 'clock urgent' : 'clock'}>
      {timeLeft(seconds)}
    </span>
  );
}
