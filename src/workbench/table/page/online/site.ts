// Where the rooms are, and the links to them.
import type { OnlineSitting } from '../../../serve/protocol';
import { sitting } from '../sitting';

export const site = sitting as OnlineSitting;

// The host takes players only from the origins that it was given.
if (site.origin !== undefined && ![site.origin, ...site.peers].includes(location.origin))
  location.replace(`${site.origin}/${location.search}`);

export const hosts = [...new Set([location.origin, ...site.peers])];

export const pathTo = (id: string): string => `/?table=${encodeURIComponent(id)}`;

export const linkTo = (id: string): URL => new URL(pathTo(id), site.origin ?? location.origin);

/** A link that is pasted from a sentence may bring its punctuation along. */
export const idInAddress = (): string | undefined =>
  new URLSearchParams(location.search).get('table')?.replace(/[\s.,;:!?)>\]'"]+$/, '');
