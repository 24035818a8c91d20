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
