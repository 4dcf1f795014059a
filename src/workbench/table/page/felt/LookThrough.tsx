import { type ReactElement, type ReactNode, useState } from 'react';
import { CardFace } from '../Card';
import { Dialog } from '../frame/Dialog';
import type { AnyCard } from './types';

interface Props {
  readonly title: string;
  readonly cards: readonly {
    readonly card: AnyCard | null;
    readonly caption?: string | undefined;
  }[];
  /** What the button shows. */
  readonly children: ReactNode;
}

/** A button that spreads some cards out to be read. */
export function LookThrough({ title, cards, children }: Props): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        className="felt-look"
        aria-haspopup="dialog"
        title={title}
        onClick={() => setOpen(true)}
      >
        {children}
      </button>
      {isOpen && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <ol className="felt-spread">
            {cards.map(
              ({ card, caption }, at) =>
                card && (
                  <li key={at}>
                    <CardFace card={card} />
                    {caption}
                  </li>
                ),
            )}
          </ol>
        </Dialog>
      )}
    </>
  );
}
