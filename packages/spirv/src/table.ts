/** The generated tables are text, a row a line: a number, a space, and the rest. */
export function tableRows(text: string): [number, string][] {
  return text
    .split("\n")
    .filter(Boolean)
    .map((row) => {
      const space = row.indexOf(" ");
      return [Number(row.slice(0, space)), row.slice(space + 1)];
    });
}

/** Searching the text for one row is cheaper than splitting all of them: a module uses few. */
export function findRow(text: string, key: number): string | undefined {
  const prefix = `\n${key} `;
  const start = text.indexOf(prefix);
  return start < 0 ? undefined : text.slice(start + prefix.length, text.indexOf("\n", start + 1));
}
