import { type ReactElement, type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import './dialog.css';

interface Props {
  readonly title: string;
  readonly closeLabel?: string;
  readonly onClose: () => void;
  /** Buttons to stand beside the one that closes. */
  readonly actions?: ReactNode;
  readonly children: ReactNode;
}

/** A modal dialog, open while it is mounted. The focus starts on its text, never on an answer. */
export function Dialog({
  title,
  closeLabel = 'Close',
  onClose,
  actions,
  children,
}: Props): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it before it is removed gives the focus back to the control that opened it.
    return () => element?.close();
  }, []);

  return (
    <dialog
      ref={dialog}
      aria-labelledby={heading}
      onClose={({ currentTarget, target }) => {
        if (target === currentTarget && !currentTarget.open) onClose();
      }}
    >
      <h2 id={heading}>{title}</h2>
      <div className="dialog-text" tabIndex={0}>
        {children}
      </div>
      <div className="dialog-actions">
        <button type="button" onClick={onClose}>
          {closeLabel}
        </button>
        {actions}
      </div>
    </dialog>
  );
}
