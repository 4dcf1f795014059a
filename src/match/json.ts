import { printParseErrorCode, visit } from 'jsonc-parser';
import { fail } from '../input/rules-error';
import { show } from '../input/untrusted';

const deepestNesting = 32;
/** Read as UTF-8, UTF-16 has a zero beside each letter, after what is left of any byte-order mark. */
const misreadUtf16 = /^[^\0]{0,3}\0[^\0]\0/;

/** A fault as the parser names it, in words: `CommaExpected` becomes "comma expected". */
function inPlainWords(fault: string): string {
  return fault.replace(/\B(?=[A-Z])/g, ' ').toLowerCase();
}

/** A key that an object has twice, where `JSON.parse` silently keeps the last. */
interface Repeat {
  readonly key: string;
  readonly line: number;
  /** The top-level key that it is, or is under. */
  readonly section: string;
}

/** Parses the text of a save, naming the line of any fault. */
export function parseJson(text: string): { value: unknown; repeats: Repeat[] } {
  // JavaScript counts a byte-order mark as white space, and JSON does not.
  const json = text.replace(/^\uFEFF+/, '');
  if (json.trim() === '') fail('invalid-save', 'the text is empty', { problem: 'empty' });

  const keysByDepth: Set<string>[] = [];
  const repeats: Repeat[] = [];
  let section = '';
  const refuseAt = (line: number, fault: string, details: object): never =>
    fail('invalid-save', `line ${line + 1}: ${fault}`, { ...details, line: line + 1 });
  const enter = (_offset: number, _length: number, line: number): void => {
    if (keysByDepth.push(new Set()) > deepestNesting) {
      refuseAt(line, `the text is nested more than ${deepestNesting} deep`, {
        problem: 'too-deep',
        most: deepestNesting,
      });
    }
  };
  const leave = (): void => void keysByDepth.pop();

  visit(
    json,
    {
      onObjectBegin: enter,
      onArrayBegin: enter,
      onObjectEnd: leave,
      onArrayEnd: leave,
      onObjectProperty(key, _offset, _length, line) {
        const keys = keysByDepth[keysByDepth.length - 1] as Set<string>;
        if (keysByDepth.length === 1) section = key;
        if (keys.has(key)) repeats.push({ key, line: line + 1, section });
        keys.add(key);
      },
      onError(code, offset, length, line, column) {
        const token = json.slice(offset, offset + length);
        const syntax = printParseErrorCode(code);
        const fault = `${inPlainWords(syntax)} at column ${column + 1}; found ${token ? show(token) : 'the end'}`;
        const details = {
          problem: 'not-json',
          column: column + 1,
          syntax,
          found: token.slice(0, 32) || null,
        };
        if (misreadUtf16.test(json)) {
          const advice =
            'the text looks like UTF-16 that was read as UTF-8; save the file as UTF-8';
          refuseAt(line, advice, { ...details, encoding: 'UTF-16' });
        }
        refuseAt(line, `the text is cut short or is not JSON (${fault})`, details);
      },
    },
    { disallowComments: true },
  );
  return { value: JSON.parse(json), repeats };
}
