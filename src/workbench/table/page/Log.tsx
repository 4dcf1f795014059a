import { type ReactElement, useEffect, useRef } from 'react';

/** One entry for each action, with a sentence for each of its events. */
export function Log({
  entries,
}: {
  readonly entries: readonly (readonly string[])[];
}): ReactElement {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    box.current?.scrollTo({ top: box.current.scrollHeight });
  }, [entries.length]);

  return (
    <div className="log" role="log" aria-label="What has happened" tabIndex={0} ref={box}>
      <p>The cards are dealt.</p>
      <ol>
        {entries.map((sentences, index) => (
          <li key={index}>
            {sentences.map((sentence, line) => (
              <p key={line}>{sentence}.</p>
            ))}
          </li>
        ))}
      </ol>
    </div>
  );
}
