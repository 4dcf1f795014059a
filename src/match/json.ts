import { fail } from '../errors/rules-error';
import { reject, show } from '../errors/untrusted';

const longestText = 1_000_000;
const deepestNesting = 32;

/**
 * Parses the text of a save. Within the top-level keys named in `meaningful`, it refuses a key that
 * is given twice, where `JSON.parse` would silently keep the last.
 */
export function parseJson(text: unknown, meaningful: readonly string[]): unknown {
  if (typeof text !== 'string') reject('invalid-save', 'a save', 'text', text);
  if (text.length > longestText) {
    fail(
      'invalid-save',
      `the text has ${text.length} characters; a save has at most ${longestText}`,
    );
  }
  // JavaScript counts a byte-order mark as white space, and JSON does not.
  const json = text.replace(/^\uFEFF+/, '');
  if (json.trim() === '') fail('invalid-save', 'the text is empty');
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch (error) {
    fail('invalid-save', explainSyntaxError(json, (error as Error).message));
  }
  checkStructure(json, meaningful);
  return value;
}

function lineAt(json: string, position: number): number {
  return json.slice(0, position).split(/\r\n?|\n/).length;
}

function explainSyntaxError(json: string, detail: string): string {
  const position = /at position (\d+)/.exec(detail)?.[1];
  const place = position === undefined ? '' : `line ${lineAt(json, Number(position))}: `;
  return `${place}the text is cut short or is not JSON (${detail.replace(/\s+/g, ' ').slice(0, 100)})`;
}

function checkStructure(json: string, meaningful: readonly string[]): void {
  const bracketOrString = /[[\]{}]|("[^"\\]*(?:\\.[^"\\]*)*")\s*(:)?/g;
  const keysByDepth: Set<string>[] = [];
  let section = '';
  for (const { 0: token, 1: quoted, 2: colon, index } of json.matchAll(bracketOrString)) {
    const refuse = (fault: string): never =>
      fail('invalid-save', `line ${lineAt(json, index)}: ${fault}`);
    if (token === '{' || token === '[') {
      if (keysByDepth.push(new Set()) > deepestNesting) {
        refuse(`the text is nested more than ${deepestNesting} deep`);
      }
    } else if (token === '}' || token === ']') {
      keysByDepth.pop();
    } else if (colon) {
      const key = JSON.parse(quoted as string) as string;
      const keys = keysByDepth.at(-1) as Set<string>;
      if (keysByDepth.length === 1) section = key;
      if (keys.has(key) && meaningful.includes(section)) refuse(`${show(key)} is given twice`);
      keys.add(key);
    }
  }
}
