// The fault that is on show.
import { type Fault, paths } from '../../protocol';
import { faultOf } from './fault';

let shown: string | null = null;
const listeners = new Set<() => void>();

export const shownFault = (): string | null => shown;

export function showFault(text: string | null): void {
  shown = text;
  for (const listener of listeners) listener();
}

export function subscribeToFaults(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Shows a fault on the table and in the terminal. The command finds the author's file and line. */
export function reportFault(fault: Fault): void {
  void fetch(paths.fault, { method: 'POST', body: JSON.stringify(fault) })
    .then((response) => response.text())
    .catch(() => fault.message)
    .then(showFault);
}

export function report(error: unknown): void {
  reportFault(faultOf(error));
}
