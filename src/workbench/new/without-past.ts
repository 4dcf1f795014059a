// A new game has no stored states to open, so a copy needs nothing that serves its original's.

/** A member of an object, with the comment above it and all its lines. */
const member = (name: string): RegExp =>
  new RegExp(`^(?: +// .*\\n)*( +)${name}[:(].*\\n(?:\\1 .*\\n)*(?:\\1[})].*\\n)?`, 'm');

/** The names of the fields within a member. */
function namesIn(code: string, name: string): string[] {
  const text = member(name).exec(code)?.[0] ?? '';
  return (
    text
      .replace(/\/\/.*/g, '')
      .match(/\b[a-z]\w*(?=:)/g)
      ?.slice(1) ?? []
  );
}

/**
 * Takes out each reading of a retired rule, which in a new game is always `undefined`. These are the
 * forms that the originals use, and a test finds any other.
 */
function withoutRule(code: string, name: string): string {
  const rule = `(?:table\\.)?(?:rules\\.)?${name}\\b`;
  const rewrites: readonly (readonly [form: string, simpler: string])[] = [
    [`^ +(?:else )?if \\((?:.* && )?${rule}\\)\\s+.*\\n`, ''],
    [`^ +'.*':\\s+${rule} && .*\\n`, ''],
    [`if \\(!${rule}\\) `, ''],
    [`!${rule} && \\((.*)\\)(?=\\) \\{)`, '$1'],
    [`\\(([^()]*) \\|\\| ${rule}\\)`, '$1'],
    [` =\\s+(.*) \\|\\| [\\w.]+ === ${rule}`, ' = $1'],
    [` && !${rule}`, ''],
    [`\\$\\{${rule} \\? '.*?' : '(.*?)'\\}`, '$1'],
    [`${rule}(?: \\?\\?|\\s+\\? undefined\\s+:) `, ''],
    [`, ${name}(?= \\})|(?<=\\{ )${name}, `, ''],
  ];
  return rewrites.reduce(
    (text, [form, simpler]) => text.replace(new RegExp(form, 'gm'), simpler),
    code,
  );
}

/** A function that takes `rules` from its table, and does not read them. */
const unreadRules = /^( +)([\w ]+\(\{ .*), rules\b(.*\{\n(?:\1 (?!.*\brules\b).*\n)*\1\})/gm;

/** A game's source without `version`, `migrate`, `pastRules`, and the code that reads a retired rule. */
export function withoutPast(code: string): string {
  const current = namesIn(code, 'rules');
  const retired = namesIn(code, 'pastRules').filter((name) => !current.includes(name));
  const bare = ['migrate', 'pastRules', 'version'].reduce(
    (text, name) => text.replace(member(name), ''),
    code,
  );
  return retired.reduce(withoutRule, bare).replace(unreadRules, '$1$2$3');
}
