import { SourceMap, type SourceMapPayload } from 'node:module';
import type { Fault } from './protocol';

/** A frame in the author's module, as any browser writes it. */
const frame = /\/game\.js\?[\w-]+:(\d+):(\d+)/g;

/** The last line of the author's own that ran before a fault: its place, and its text. */
export function placeOf({ stack }: Fault, map: string): string | undefined {
  const payload = JSON.parse(map) as SourceMapPayload;
  const sourceMap = new SourceMap(payload);
  for (const [, line, column] of stack.matchAll(frame)) {
    const origin = sourceMap.findOrigin(Number(line), Number(column));
    if (!('fileName' in origin) || origin.fileName.includes('node_modules/')) continue;
    const { fileName, lineNumber, columnNumber } = origin;
    const source = payload.sourcesContent[payload.sources.indexOf(fileName)];
    const text = source?.split(/\r\n?|\n/)[lineNumber - 1]?.trim() ?? '';
    const path = fileName.replace(/(%[\dA-F]{2})+/g, decodeURIComponent);
    return `${path}:${lineNumber}:${columnNumber}\n  ${text}`;
  }
  return undefined;
}
