import { createSourceTable, LIMITS, Log, NO_POSITION, type Diagnostic } from "@x/diagnostics";
import type { Variable } from "../tree/symbols.js";
import { walkTree } from "../tree/walk.js";
import type { Type } from "../types/type.js";
import type { Unit } from "../unit.js";
import { validate } from "../validate/validate.js";
import {
  Damage,
  expected,
  integer,
  isRecord,
  within,
  type Codec,
  type RowReader,
  type TableName,
} from "./codec.js";
import { checksumOf, FORMAT_NAME, FORMAT_VERSION } from "./envelope.js";
import { damagedIntermediate, newerIntermediate } from "./messages.js";
import { createSchema } from "./schema.js";
import { upgradeUnitRow, upgradeVersion1 } from "./version-1.js";

export interface DeserializeResult {
  /** The units, or the stages of a program. Empty when the file is refused. */
  readonly units: Unit[];
  readonly diagnostics: Diagnostic[];
}

class TableReader implements RowReader {
  readonly postponed: (() => void)[] = [];
  private readonly document: Record<string, unknown>;
  readonly values: Record<TableName, object[]> = {
    nodes: [],
    variables: [],
    signatures: [],
    types: [],
    qualifiers: [],
  };
  private waiting = 0;

  constructor(document: Record<string, unknown>) {
    this.document = document;
  }

  rows(table: TableName): unknown[] {
    const rows = this.document[table];
    return Array.isArray(rows) ? rows : expected(`a list of ${table}`, rows);
  }

  row<T extends object>(table: TableName, index: number, codec: Codec<T>): T {
    const known = this.values[table][index];
    if (known) return known as T;
    const rows = this.rows(table);
    if (index >= rows.length) throw new Damage(`there is no row ${index} of ${table}`);
    // Rows are read in order, so only the nesting of types makes one wait for another.
    if (++this.waiting > LIMITS.typeDepth.max + LIMITS.arrayDimensions.max)
      throw new Damage("rows refer to each other in a circle, or too deeply");
    const value = within(` ${table}[${index}]`, () => codec.read(rows[index], this));
    this.waiting--;
    return (this.values[table][index] = value);
  }

  later(action: () => void): void {
    this.postponed.push(action);
  }
}

/** Nodes may be shared, so a small file could otherwise stand for an exponentially large tree. */
function checkTreeSize(units: readonly Unit[], rowCount: number): void {
  let budget = 16 * rowCount + LIMITS.tokens.max;
  for (const item of units.flatMap((unit) => unit.items)) {
    walkTree(item, () => {
      if (budget-- === 0)
        throw new Damage("its nodes are shared so often that the tree is too large");
    });
  }
}

function checkMeaning(unit: Unit): void {
  const error = validate(unit).at(0);
  if (error) throw new Damage(`at line ${error.start.line} of its source, ${error.message}`);
}

function readUnits(document: Record<string, unknown>): Unit[] {
  if (document.checksum !== undefined && document.checksum !== checksumOf(document)) {
    throw new Damage("its checksum does not match its content");
  }
  const schema = createSchema();
  const reader = new TableReader(document);
  const version = within(" version", () => integer(1).read(document.version, reader));
  const oldModes =
    version === 1 && Array.isArray(document.units) ? document.units.map(upgradeUnitRow) : null;
  const nodeCount = reader.rows("nodes").length;
  for (let index = 0; index < nodeCount; index++) schema.node.read(index, reader);
  const units = within(" units", () => schema.units.read(document.units, reader));
  for (const action of reader.postponed) action();
  if (units.length === 0) throw new Damage("it holds no unit");
  checkTreeSize(units, nodeCount);
  const { variables, types } = reader.values;
  if (oldModes) upgradeVersion1(units, oldModes, variables as Variable[], types as Type[]);
  units.forEach(checkMeaning);
  return units;
}

function parseDocument(text: string): Record<string, unknown> {
  let document: unknown;
  try {
    document = JSON.parse(text);
  } catch {
    throw new Damage("it is not JSON, or it is cut short");
  }
  if (isRecord(document) && document.format === FORMAT_NAME) return document;
  throw new Damage(`it lacks "format": "${FORMAT_NAME}"`);
}

function reasonOf(error: unknown): string {
  // JSON.stringify, for the checksum, runs out of stack on absurdly nested lists.
  if (error instanceof RangeError) return "it is nested too deeply";
  if (!(error instanceof Damage)) throw error;
  const place = error.path.join("").split(" ").at(-1);
  return place ? `at ${place}, ${error.message}` : error.message;
}

/** Reads and validates what `serialize` wrote. `file` names it in diagnostics. */
export function deserialize(text: string, file = "input"): DeserializeResult {
  const log = new Log(createSourceTable(file, ""));
  try {
    const document = parseDocument(text);
    const { version } = document;
    if (typeof version !== "number" || version <= FORMAT_VERSION)
      return { units: readUnits(document), diagnostics: [] };
    log.report(newerIntermediate, NO_POSITION, file, version, FORMAT_VERSION);
  } catch (error) {
    log.report(damagedIntermediate, NO_POSITION, file, reasonOf(error));
  }
  return { units: [], diagnostics: log.diagnostics };
}
