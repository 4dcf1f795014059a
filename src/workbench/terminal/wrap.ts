/** A word or a short quotation, with the spaces before it and any French punctuation after it. */
const word = / *(?:« [^»]{1,24}»\S*|"[^"]{1,24}"\S*|(?:« )?\S+)(?: [:;?!»%]\S*)*/g;

/** Breaks a line at spaces. One indented by four is left whole, since it may be for copying. */
export function wrap(line: string, width: number): string {
  if (line.length <= width || line.startsWith('    ')) return line;
  const indent = line.startsWith(' ') ? '    ' : '';
  const rows: string[] = [];
  let row = '';
  for (const next of line.match(word) ?? []) {
    if (row && row.length + next.length > width) {
      rows.push(row);
      row = indent + next.trimStart();
    } else row += next;
  }
  return [...rows, row].join('\n');
}
