import { type ReactElement, useState } from 'react';
import type { Session } from '../session';
import { Review } from './Review';

export function ReviewButton({ session }: { readonly session: Session }): ReactElement {
  const [reviewing, setReviewing] = useState(false);
  return (
    <>
      <button onClick={() => setReviewing(true)}>Review my moves</button>
      {reviewing && <Review session={session} onClose={() => setReviewing(false)} />}
    </>
  );
}
