import { SourceMap, type SourceMapPayload } from 'node:module';
import type { Fault } from './protocol';

/** A frame in the author's module, as any browser writes it. */
const frame = /\/game\.js\?[\w-]+:(\d+):(\d+)/g;

/** The last line of the author's own that ran before a fault: its place, and its text. */
export function authorsLineOf({ stack }: Fault, map: string): string | undefined {
  const payload = JSON.parse(map) as SourceMapPayload;
  const sourceMap = new SourceMap(payload);
  for (const [, line, column] of stack.matchAll(frame)) {
    const entry = sourceMap.findEntry(Number(line) - 1, Number(column) - 1);
    if (!('originalSource' in entry) || entry.originalSource.includes('node_modules/')) continue;
    const { originalSource, originalLine, originalColumn } = entry;
    const source = payload.sourcesContent[payload.sources.indexOf(originalSource)];
    const text = source?.split(/\r\n?|\n/)[originalLine]?.trim() ?? '';
    const path = originalSource.replace(/(%[\dA-F]{2})+/g, decodeURIComponent);
    return `${path}:${originalLine + 1}:${originalColumn + 1}\n  ${text}`;
  }
  return undefined;
}
