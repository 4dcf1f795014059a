/** Controls, invisible formatting such as a change of direction, half characters and line breaks. */
const unprintable = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;

/** Text with each character that could drive a terminal spelt out, as JSON would escape it. */
export function printable(text: string): string {
  return text.replace(unprintable, spellOut);
}

export function spellOut(text: string): string {
  return text.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Printable text in double quotes, which `JSON.parse` gives back exactly. */
export function quoted(text: string): string {
  return printable(JSON.stringify(text));
}
