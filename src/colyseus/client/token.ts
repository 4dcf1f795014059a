const storageKey = 'standard-deck-rules:token';

/**
 * A secret that nobody can guess. Whoever holds it is that person, in every room.
 *
 * @category Clients
 */
export function newToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** This browser's token. Outside a browser, or where it forbids storage, a new one. */
export function keptToken(): string {
  try {
    const token = window.localStorage.getItem(storageKey) ?? newToken();
    window.localStorage.setItem(storageKey, token);
    return token;
  } catch {
    return newToken();
  }
}
