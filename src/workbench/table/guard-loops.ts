// Nothing outside a page can interrupt it, so an author's loops are made to stop themselves.
import remapping from '@jridgewell/remapping';
import { type Node, parse } from 'acorn';
import type { Program } from 'estree';
import { walk } from 'estree-walker';
import MagicString from 'magic-string';
import { createLoopWatch } from './loop-watch';

const mostSeconds = 3;
/** Reading the clock on every pass would slow a hot loop. */
const passesPerLook = 16;
const mapComment = '//# sourceMappingURL=data:application/json;base64,';
const loops = /^(While|DoWhile|For|ForIn|ForOf)Statement$/;

function withGuards(code: string): MagicString {
  const program = parse(code, { ecmaVersion: 'latest', sourceType: 'module' });
  const text = new MagicString(code);
  /** For a statement with labels, where the first starts. Nothing may come between it and its loop. */
  const starts = new Map<unknown, number>();
  walk(program as Program, {
    enter(statement) {
      const { type, start, end, body } = statement as Node & { readonly body: Node };
      const first = starts.get(statement) ?? start;
      if (type === 'LabeledStatement') starts.set(body, first);
      if (!loops.test(type)) return;
      const [passes, watch] = [`__passes${start}`, `__watch${start}`];
      const look = `if(++${passes}%${passesPerLook}===0)${watch}=__watchLoop(${start},${watch});`;
      text.appendRight(first, `{let ${passes}=0,${watch};`).prependLeft(end, '}');
      text.appendLeft(body.start, `{${look}`).prependLeft(body.end, '}');
    },
  });
  const watcher = `const __watchLoop=(${String(createLoopWatch)})(${mostSeconds});\n`;
  return text.appendLeft(program.body[0]?.start ?? code.length, watcher);
}

/**
 * Makes each loop of a bundle throw, at its own line, if it runs for too long. The bundle has an
 * inline source map, and so has the new `code`.
 */
export function guardLoops(bundle: string): { code: string; map: string } {
  const at = bundle.lastIndexOf(mapComment);
  const toSources = Buffer.from(bundle.slice(at + mapComment.length), 'base64').toString();
  const text = withGuards(bundle.slice(0, at));
  const toBundle = text.generateMap({ hires: 'boundary' }).toString();
  const map = remapping([toBundle, toSources], () => null).toString();
  return { code: `${text.toString()}${mapComment}${Buffer.from(map).toString('base64')}\n`, map };
}
