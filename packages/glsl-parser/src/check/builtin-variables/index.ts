/** Makes a built-in variable, block, constant or structure when a shader first names it. */
import { NO_POSITION } from "@x/diagnostics";
import {
  ANONYMOUS_PREFIX,
  changeQualifier,
  createMember,
  createVariable,
  Flag,
  structType,
  withFlags,
  type Member,
  type Qualifier,
  type Variable,
} from "@x/intermediate";
import type { Availability } from "../../availability.js";
import { isReachable } from "../availability.js";
import type { Context } from "../context.js";
import type { BuiltInBlock } from "../declarations/state.js";
import type { Entry } from "../symbols.js";
import { blockRows, type BlockRow } from "./blocks.js";
import { meshRows, subgroupRows, workgroupRows } from "./compute.js";
import { constantRows } from "./constants.js";
import { builtInStruct, interpolationOf, parseDeclaration } from "./declaration.js";
import { fragmentExtensionRows, fragmentRows, primitiveRows, vertexRows } from "./graphics.js";
import { rayTracingRows } from "./ray-tracing.js";
import type { VariableRow } from "./rows.js";
import { uniformRows } from "./uniforms.js";

/** The most used come first: a table is built only when those before it lack the name. */
export const VARIABLE_TABLES = [
  vertexRows,
  fragmentRows,
  workgroupRows,
  primitiveRows,
  subgroupRows,
  fragmentExtensionRows,
  meshRows,
  rayTracingRows,
  uniformRows,
];
const builtTables: VariableRow[][] = [];

/** Other names for a variable. */
const HIT_ALIASES: ReadonlyMap<string, string> = new Map([
  ["gl_HitTEXT", "gl_RayTmaxEXT"],
  ["gl_HitTNV", "gl_RayTmaxNV"],
]);
/** Vulkan counts from the first vertex and instance. Relaxed rules take the old names for the new. */
export const VULKAN_NAMES: ReadonlyMap<string, string> = new Map([
  ["gl_VertexID", "gl_VertexIndex"],
  ["gl_InstanceID", "gl_InstanceIndex"],
]);

function findRow(test: (row: VariableRow) => boolean): VariableRow | undefined {
  for (let i = 0; i < VARIABLE_TABLES.length; i++) {
    const row = (builtTables[i] ??= VARIABLE_TABLES[i]()).find(test);
    if (row) return row;
  }
  return undefined;
}

/** Remembers which extension a use of the variable or member needs. */
function gate(context: Context, object: Variable | Member, availability: Availability): void {
  if (availability.extensions) context.declarations.gates.set(object, availability);
}

function createLoose(
  context: Context,
  [name, declaration, builtIn, availability]: VariableRow,
): Entry {
  const declared = parseDeclaration(context, declaration, builtIn);
  const qualifier = withFlags(declared.qualifier, interpolationOf(context, declaration, declared));
  const variable = createVariable(name, declared.type, qualifier, declared.precision, NO_POSITION);
  if (builtIn === "WorkgroupSize") variable.values = [1, 1, 1];
  gate(context, variable, availability);
  return { kind: "variable", variable };
}

function createConstant(context: Context, name: string): Entry | null {
  const row = constantRows().get(name);
  if (!row || !isReachable(context, row.availability)) return null;
  const { type, qualifier, precision } = parseDeclaration(context, row.declaration, null);
  const variable = createVariable(name, type, qualifier, precision, NO_POSITION);
  variable.values = row.values(context.limits);
  if (name === "gl_EnableOpacityMicromapEXT") variable.role = "opacityMicromap";
  gate(context, variable, row.availability);
  return { kind: "variable", variable };
}

function createBlockMember(
  context: Context,
  block: BlockRow,
  shared: Qualifier,
  [name, declaration, builtIn, availability]: VariableRow,
): Member {
  const { type, qualifier, precision } = parseDeclaration(context, declaration, builtIn);
  const flags =
    shared.flags | (block.instance ? qualifier.flags & ~Flag.specialStorage : qualifier.flags);
  const member = createMember(
    name,
    type,
    changeQualifier(shared, { flags, builtIn }),
    precision,
    NO_POSITION,
  );
  gate(context, member, availability);
  return member;
}

function blockOf(context: Context, row: BlockRow): BuiltInBlock {
  const { builtInBlocks } = context.declarations;
  const known = builtInBlocks.get(row);
  if (known) return known;
  const type = structType("block", row.name, [], NO_POSITION);
  const { type: whole, qualifier } = parseDeclaration(context, row.declaration, null, type);
  for (const member of row.members) {
    if (isReachable(context, member[3]))
      type.members.push(createBlockMember(context, row, qualifier, member));
  }
  // A block gets a number of its own when the shader claims it.
  const variable = createVariable(
    row.instance ?? `${ANONYMOUS_PREFIX}1`,
    whole,
    qualifier,
    "none",
    NO_POSITION,
    row.instance ? "none" : "anonymous",
  );
  gate(context, variable, row.availability);
  const block = { variable, type };
  builtInBlocks.set(row, block);
  return block;
}

/** The block that a redeclaration with this name and instance name stands for. */
export function findBuiltInBlock(
  context: Context,
  name: string,
  instance: string | null,
): BuiltInBlock | null {
  const row = blockRows().find(
    (block) =>
      block.name === name &&
      block.instance === instance &&
      isReachable(context, block.availability),
  );
  return row ? blockOf(context, row) : null;
}

function findDeclaration(context: Context, name: string): VariableRow | BlockRow | undefined {
  const isNamed = (row: VariableRow): boolean => row[0] === name && isReachable(context, row[3]);
  const block = blockRows().find(
    ({ instance, members, availability }) =>
      isReachable(context, availability) && (instance ? instance === name : members.some(isNamed)),
  );
  const row = block ?? findRow(isNamed);
  if (row) context.variety.variables.set(name, row);
  return row;
}

function createFromBlock(context: Context, name: string, row: BlockRow): Entry {
  const { variable, type } = blockOf(context, row);
  if (row.instance) return { kind: "variable", variable };
  return {
    kind: "member",
    variable,
    index: type.members.findIndex((member) => member.name === name),
  };
}

function aliasOf({ stage, target }: Context, name: string): string | undefined {
  if (stage === "any-hit" || stage === "closest-hit") return HIT_ALIASES.get(name);
  return stage === "vertex" && target.relaxed && target.api === "vulkan"
    ? VULKAN_NAMES.get(name)
    : undefined;
}

function createEntry(context: Context, name: string): Entry | null {
  const alias = aliasOf(context, name);
  if (alias) return findBuiltIn(context, alias);
  const row = context.variety.variables.get(name) ?? findDeclaration(context, name);
  if (row)
    return "members" in row ? createFromBlock(context, name, row) : createLoose(context, row);
  const type = builtInStruct(context, name);
  return type ? { kind: "type", type, at: NO_POSITION } : createConstant(context, name);
}

export function findBuiltIn(context: Context, name: string): Entry | null {
  const { builtIns } = context.declarations;
  let entry = builtIns.get(name);
  if (entry === undefined) builtIns.set(name, (entry = createEntry(context, name)));
  return entry;
}

/** Where a built-in name that this shader lacks does exist, by preference in this stage. */
export function builtInAvailability(context: Context, name: string): Availability | null {
  const row =
    findRow(
      (candidate) =>
        candidate[0] === name && (candidate[3].stages?.includes(context.stage) ?? true),
    ) ?? findRow((candidate) => candidate[0] === name);
  return row?.[3] ?? constantRows().get(name)?.availability ?? null;
}

/** The built-in variables and constants that the shader can reach. */
export function builtInNames(context: Context): string[] {
  const names = VARIABLE_TABLES.flatMap((table) => table())
    .filter((row) => isReachable(context, row[3]))
    .map((row) => row[0]);
  return [...names, ...constantRows().keys()];
}
