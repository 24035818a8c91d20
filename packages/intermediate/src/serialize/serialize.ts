import type { Node } from "../tree/statement.js";
import { walkTree } from "../tree/walk.js";
import type { Program, Unit } from "../unit.js";
import { TABLE_NAMES, type Codec, type Json, type RowWriter, type TableName } from "./codec.js";
import { checksumOf, FORMAT_NAME, FORMAT_VERSION } from "./envelope.js";
import { createSchema, type Schema } from "./schema.js";

class TableWriter implements RowWriter {
  readonly tables: Record<TableName, Json[]> = {
    nodes: [],
    variables: [],
    signatures: [],
    types: [],
    qualifiers: [],
  };
  readonly postponed: (() => void)[] = [];
  private readonly indexes = new Map<object, number>();

  row<T extends object>(table: TableName, value: T, codec: Codec<T>): number {
    let index = this.indexes.get(value);
    if (index === undefined) {
      const json = codec.write(value, this);
      this.indexes.set(value, (index = this.tables[table].push(json) - 1));
    }
    return index;
  }

  later(action: () => void): void {
    this.postponed.push(action);
  }
}

/** Writes rows before the rows that refer to them, so that a long tree needs no deep recursion. */
function writeBottomUp(unit: Unit, schema: Schema, writer: TableWriter): void {
  for (const variable of unit.globals) schema.variable.write(variable, writer);
  for (const item of unit.items) {
    const nodes: Node[] = [];
    walkTree(item, (node) => {
      nodes.push(node);
      if (node.kind === "symbol") schema.variable.write(node.variable, writer);
    });
    for (const node of nodes.reverse()) schema.node.write(node, writer);
  }
}

/** Writes a unit without errors, several of them, or a linked program, as the text of a `.xir` file. */
export function serialize(content: Unit | readonly Unit[] | Program): string {
  const units =
    "stages" in content ? content.stages : "stage" in content ? [content] : [...content];
  const schema = createSchema();
  const writer = new TableWriter();
  for (const unit of units) writeBottomUp(unit, schema, writer);
  const tables = { units: schema.units.write(units, writer) as Json[], ...writer.tables };
  for (const action of writer.postponed) action();

  // One row a line, so that files can be read and compared.
  const sections = (["units", ...TABLE_NAMES] as const).map(
    (name) => `"${name}":[\n${tables[name].map((row) => JSON.stringify(row)).join(",\n")}\n]`,
  );
  const header = `"format":"${FORMAT_NAME}","version":${FORMAT_VERSION},"checksum":"${checksumOf(tables)}"`;
  return `{${header},\n${sections.join(",\n")}}\n`;
}
