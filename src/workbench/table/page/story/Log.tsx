import { type ReactElement, useEffect, useRef } from 'react';
import type { LogEntry } from './entries';

export function Log({ entries }: { readonly entries: readonly LogEntry[] }): ReactElement {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    box.current?.scrollTo({ top: box.current.scrollHeight });
  }, [entries]);

  return (
    <div className="log" role="log" aria-label="What has happened" tabIndex={0} ref={box}>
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
