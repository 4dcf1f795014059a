import escapeHtml from 'escape-html';

/** HTML or SVG. Anything else that is put into it is text, and is escaped. */
export class Markup {
  constructor(readonly source: string) {}
}

export type Content = Markup | string | number | readonly Content[];

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (typeof content === 'number') return String(Math.round(10 * content) / 10);
  return typeof content === 'string' ? escapeHtml(content) : content.map(sourceOf).join('');
}

export const markup = (parts: TemplateStringsArray, ...contents: Content[]): Markup =>
  new Markup(String.raw({ raw: parts }, ...contents.map(sourceOf)));
