import { type ReactElement, useEffect, useRef } from 'react';
import type { LogEntry } from './entries';

export function Log({ entries }: { readonly entries: readonly LogEntry[] }): ReactElement {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const log = box.current;
    if (!log) return;
    // It is called at once too, and again when a panel takes some of the log's room.
    const observer = new ResizeObserver(() => log.scrollTo({ top: log.scrollHeight }));
    observer.observe(log);
    return () => observer.disconnect();
  }, [entries]);

  return (
    <div
      className="log"
      role="log"
      aria-live="polite"
      aria-label="What has happened"
      tabIndex={0}
      ref={box}
    >
      <p>The cards are dealt.</p>
      <ol>
        {entries.map(({ automatic, sentences }, index) => (
          <li key={index}>
            {automatic && <p className="automatic">{automatic}</p>}
            {sentences.map((sentence, line) => (
              <p key={line}>{sentence}.</p>
            ))}
          </li>
        ))}
      </ol>
    </div>
  );
}
