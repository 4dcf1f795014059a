import { retiredRules } from '../core/past-rules';
import { type AnyTable, misuse, pileAt, type Plan } from '../define/definition/plan';
import { changedByHand } from '../define/ledger/ledger';
import { type Fields, show } from '../input/untrusted';

// Slips that types prevent, and that play lets pass in plain JavaScript. `checkGame` looks for them.

type Call = (...parts: unknown[]) => unknown;

/** The author's functions that get no table. */
const tableless = ['describeEvent', 'describeOutcome', 'migrate'];

/** The same plan, whose author is watched at every call. */
export function audited(plan: Plan): Plan {
  const functions = Object.entries(plan.author) as [string, Call][];
  const watched = functions.map(([name, call]): [string, Call] => [
    name,
    tableless.includes(name)
      ? call
      : (table, ...rest) => watch(plan, table as AnyTable, (watched) => call(watched, ...rest)),
  ]);
  return { ...plan, author: Object.fromEntries(watched) as object as Plan['author'] };
}

function watch(plan: Plan, table: AnyTable, work: (table: AnyTable) => unknown): unknown {
  const layout = (): string => plan.allPiles.map((spec) => pileAt(table, spec).join()).join('/');
  let known = layout();
  const checkPiles = (): void => {
    if (layout() !== known) changedByHand();
  };
  const rules = strictRules(plan, table.rules);
  const watched = new Proxy(table, {
    get(_, name: keyof AnyTable): unknown {
      const member = table[name];
      if (typeof member !== 'function') return name === 'rules' ? rules : member;
      return (...parts: unknown[]): unknown => {
        checkPiles();
        if (name === 'draw') checkDraw(parts);
        const result = (member as Call)(...parts);
        known = layout();
        return result;
      };
    },
  });
  const result = work(watched);
  checkPiles();
  return result;
}

/** Makes a table itself refuse the slips that cost nothing to see. */
export function makeStrict(plan: Plan, table: AnyTable): void {
  const { draw, rules } = table;
  const strictDraw: Call = (...parts) => {
    checkDraw(parts);
    return (draw as Call)(...parts);
  };
  Object.assign(table, { rules: strictRules(plan, rules), draw: strictDraw });
}

function checkDraw(parts: readonly unknown[]): void {
  if (parts.length === 2 && parts[1] === undefined) {
    misuse('table.draw was given undefined for its count; to draw one card, leave it out');
  }
}

function strictRules(plan: Plan, rules: Fields): Fields {
  const retired = retiredRules(plan.rules);
  return new Proxy(rules, {
    get(_, name): unknown {
      if (
        typeof name === 'symbol' ||
        name in rules ||
        name === 'toJSON' ||
        retired.includes(name)
      ) {
        return Reflect.get(rules, name);
      }
      const names = Object.keys(rules).join(', ') || 'none';
      return misuse(`there is no house rule ${show(name)}; this game has: ${names}`);
    },
  });
}
