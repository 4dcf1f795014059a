import type { ReactElement } from 'react';

/** Text in which each suit's sign has its colour, and is no emoji. */
export function Signs({ text }: { readonly text: string }): ReactElement {
  return (
    <>
      {text.split(/([♠♥♦♣])\uFE0E?/).map((part, at) =>
        at % 2 === 0 ? (
          part
        ) : (
          <span key={at} className="move-sign" data-sign={part}>
            {part}
          </span>
        ),
      )}
    </>
  );
}
