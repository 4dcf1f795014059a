import { runInNewContext } from 'node:vm';
import { transformSync } from 'esbuild';
import { expect, test } from 'vitest';
import { guardLoops } from '../../../src/workbench/table/guard-loops';
import { authorsLineOf } from '../../../src/workbench/table/locate';

/** Runs guarded code, where each look at the clock takes `step` ms. `turn()` turns the event loop. */
function run(source, step = 100) {
  const options = { sourcemap: 'inline', sourcefile: 'game.ts', loader: 'ts' };
  const { code, map } = guardLoops(transformSync(source, options).code);
  const timers = [];
  let time = 0;
  const globals = {
    performance: { now: () => (time += step) },
    setTimeout: (timer) => timers.push(timer),
    turn: () => timers.splice(0).forEach((timer) => timer()),
    out: [],
  };
  try {
    runInNewContext(code, globals, { filename: '/game.js?1', timeout: 20_000 });
    return { out: [...globals.out], time };
  } catch (error) {
    return { message: error.message, place: authorsLineOf(error, map), time };
  }
}

test.for([
  'while (true) {}',
  'for (;;);',
  'do out.length = 0; while (true);',
  'for (const item of (out.push(1), out)) out.push(item);',
  'again: for (;;) for (const each of [1]) continue again;',
  'while (true) try { for (const each of [1]) throw each; } catch {}',
  '[...(function* () { while (true) yield 1; })()];',
])('%s is stopped at its line', (loop) => {
  const { message, place } = run(`type Unused = 1;\n\nout.length;\n${loop}\nout.length;`);
  expect(message).toContain('This loop seems to be endless');
  const [, line, column] = /^game\.ts:(\d+):(\d+)/.exec(place);
  expect(line).toBe('4');
  expect(Number(column)).toBeLessThanOrEqual(loop.length);
});

test('loops that end do what they did', () => {
  const { out } = run(`
    a: b: for (let i = 0; i < 3; i++) for (const j of [0, 1]) { if (j) continue b; if (i > 1) break a; out.push(() => i); }
    out.splice(0, 2, out[0](), out[1]());
    if (out.length > 5) while (false); else do out.push('do'); while (false)
    for (var key in { k: 1 }) if (!key) break; else out.push(key);
    switch (key) { case 'k': while (out.length < 5) out.push(key); }`);
  expect(out).toEqual([0, 1, 'do', 'k', 'k']);
});

test('a fault in a guarded loop keeps its line and column', () => {
  expect(run('\nfor (const each of [null])\n  out.push(each.rank);').place).toMatch(
    /^game\.ts:3:17/,
  );
});

test('time is counted for one run of one loop, and not across a wait or a breakpoint', () => {
  const short = 'for (let pass = 0; pass < 100; pass++);';
  expect(run(short.repeat(20)).out).toEqual([]);
  expect(run('for (let pass = 0; pass < 40; pass++);', 60_000).out).toEqual([]);
  expect(run('for (let pass = 0; pass < 9999; pass++) turn();').out).toEqual([]);
});

test('a loop that was stopped once is stopped sooner the next time', () => {
  const { time } = run('for (const each of [1, 2, 3, 4]) try { while (true); } catch {}');
  expect(time).toBeLessThan(2 * 3000);
});
