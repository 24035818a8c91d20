/**
 * The generated tables are text. A line holds a number and the rows for it and for the numbers after it,
 * with "|" between them. An empty row repeats the one before it.
 */
const decoded = /* @__PURE__ */ new Map<string, ReadonlyMap<number, string>>();
const split = /* @__PURE__ */ new Map<string, readonly string[]>();

function decode(table: string): Map<number, string> {
  const rows = new Map<number, string>();
  for (const line of table.split("\n")) {
    const fields = line.split("|");
    const first = Number(fields[0]);
    let row = "";
    for (let i = 1; i < fields.length; i++) rows.set(first + i - 1, (row = fields[i] || row));
  }
  return rows;
}

/** One row. A short run asks for few, so only the line that holds it is decoded. */
export function rowOf(table: string, number: number): string | undefined {
  let lines = split.get(table);
  if (!lines) split.set(table, (lines = table.split("\n")));
  const line = lines.findLast((text) => parseInt(text) <= number);
  return line && rowsOf(line).get(number);
}

export function rowsOf(table: string): ReadonlyMap<number, string> {
  let rows = decoded.get(table);
  if (!rows) decoded.set(table, (rows = decode(table)));
  return rows;
}

const OPCODES = 8192;

/** An array to index by opcode. One that grew to a vendor's opcode would become a hash table in V8. */
export const byOpcode = <Item>(): (Item | undefined)[] => Array<Item | undefined>(OPCODES);
