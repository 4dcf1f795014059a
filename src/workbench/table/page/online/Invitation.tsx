import { type ReactElement, useRef, useState } from 'react';
import { linkTo } from './site';

/** The table's link, ready to copy. */
export function Invitation({ id }: { readonly id: string }): ReactElement {
  const { href, hostname } = linkTo(id);
  const field = useRef<HTMLInputElement>(null);
  const [note, setNote] = useState('');

  async function copy(): Promise<void> {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(href);
      setNote('Copied.');
    } catch {
      // A page on plain HTTP has no clipboard.
      setNote('The link is selected. Copy it from there.');
    }
  }

  return (
    <div className="invitation">
      <label>
        Send this link to the others
        <input ref={field} readOnly value={href} onFocus={({ target }) => target.select()} />
      </label>
      <button type="button" onClick={() => void copy()}>
        Copy
      </button>
      <small>
        <span role="status">{note}</span>{' '}
        {/^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname) &&
          'It works only on this computer. To let others in, serve with --address or --origin.'}
      </small>
    </div>
  );
}
