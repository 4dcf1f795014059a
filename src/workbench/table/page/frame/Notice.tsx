import { type ReactElement, useEffect, useRef } from 'react';
import './notice.css';

export interface News {
  readonly text: string;
  readonly offer?: { readonly label: string; readonly take: () => void };
}

interface Props {
  readonly news: News | null;
  readonly onDismiss: () => void;
}

/** A slim line above the board. Its live region stays, so that a screen reader hears of news. */
export function Notice({ news, onDismiss }: Props): ReactElement {
  const line = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (news) line.current?.scrollIntoView({ block: 'nearest' });
  }, [news]);

  return (
    <div className="news" aria-live="polite" ref={line}>
      {news && (
        <p className="notice">
          <span>{news.text}</span>
          {news.offer && <button onClick={news.offer.take}>{news.offer.label}</button>}
          <button aria-label="Dismiss" onClick={onDismiss}>
            ✕
          </button>
        </p>
      )}
    </div>
  );
}
