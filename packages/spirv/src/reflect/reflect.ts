/** Reads reflection from the module itself, so that it holds for whatever was emitted. */
import { BuiltIn, Decoration, ExecutionMode, Op, StorageClass } from "../generated/enums.js";
import { writeModule, type Instruction, type Module } from "../module.js";
import { readModule } from "../read.js";
import { decodeString } from "../words.js";
import { blockLayoutsOf } from "./block-layouts.js";
import { decorationOf, integerOf, nameOf, readDeclarations, specIdOf } from "./declarations.js";
import { usesOfEntryPoints } from "./entry-points.js";
import type {
  ReflectedConstant,
  ReflectedEntryPoint,
  ReflectedVariable,
  Reflection,
  ScalarName,
} from "./reflection.js";
import { resourceOf, type GlobalVariable } from "./resources.js";
import { builtInOf, readTypes, scalarOf, sizeOf, typeOf, spell, type TypeTable } from "./types.js";

function halfToNumber(bits: number): number {
  const [exponent, fraction] = [(bits >> 10) & 31, (bits & 1023) / 1024];
  const magnitude = exponent === 0 ? fraction * 2 ** -14 : (1 + fraction) * 2 ** (exponent - 15);
  return bits & 0x8000 ? -magnitude : magnitude;
}

function defaultOf(
  { opcode, operands }: Instruction,
  scalar: ScalarName,
): ReflectedConstant["default"] {
  if (opcode !== Op.SpecConstant) return opcode === Op.SpecConstantTrue;
  const { buffer } = Uint32Array.of(operands[0], operands[1] ?? 0);
  switch (scalar) {
    case "float16":
      return halfToNumber(operands[0]);
    case "float32":
      return new Float32Array(buffer)[0];
    case "float64":
      return new Float64Array(buffer)[0];
    case "int64":
      return String(new BigInt64Array(buffer)[0]);
    case "uint64":
      return String(new BigUint64Array(buffer)[0]);
    default:
      return scalar.startsWith("int") ? operands[0] | 0 : operands[0];
  }
}

function specializationConstants(table: TypeTable): ReflectedConstant[] {
  const constants = [...table.definitions.values()].flatMap((constant) => {
    const id = specIdOf(table, constant.result);
    const scalar = scalarOf(typeOf(table, constant.type));
    return id === undefined
      ? []
      : { name: nameOf(table, constant.result), id, scalar, default: defaultOf(constant, scalar) };
  });
  // A workgroup size may be declared twice under one id.
  const byId = new Map(constants.map((constant) => [constant.id, constant]));
  return [...byId.values()].sort((a, b) => a.id - b.id);
}

/** A constant decorated as WorkgroupSize overrides the execution mode. */
function workgroupSize(
  { instructions }: Module,
  table: TypeTable,
  entry: number | undefined,
): Pick<Reflection, "workgroupSize" | "workgroupSizeIds"> {
  const mode = (opcode: number, which: number): number[] | undefined =>
    instructions
      .find(
        (item) =>
          item.opcode === opcode && item.operands[0] === entry && item.operands[1] === which,
      )
      ?.operands.slice(2);
  const constant = [...table.definitions.values()].find(
    ({ opcode, result }) =>
      opcode !== Op.Variable &&
      decorationOf(table, result, Decoration.BuiltIn) === BuiltIn.WorkgroupSize,
  );
  const modeIds = mode(Op.ExecutionModeId, ExecutionMode.LocalSizeId);
  const declared =
    modeIds?.map((id) => integerOf(table, id) ?? 1) ??
    mode(Op.ExecutionMode, ExecutionMode.LocalSize);
  const ids = constant?.operands ?? modeIds;
  // The mode has the default of a dimension that is computed from specialization constants.
  const sizes = ids?.map((id, i) => integerOf(table, id) ?? declared?.[i] ?? 1) ?? declared;
  if (!sizes) return { workgroupSize: null, workgroupSizeIds: null };
  const [x = null, y = null, z = null] = ids?.map((id) => specIdOf(table, id)) ?? [];
  return { workgroupSize: [sizes[0], sizes[1], sizes[2]], workgroupSizeIds: [x, y, z] };
}

function globalVariables({ definitions }: TypeTable): GlobalVariable[] {
  return [...definitions.values()]
    .filter(({ opcode }) => opcode === Op.Variable)
    .map(({ result, type, operands }) => ({
      id: result,
      storageClass: operands[0],
      type: definitions.get(type)?.operands[1] ?? 0,
    }));
}

function variableOf(table: TypeTable, { id, type }: GlobalVariable): ReflectedVariable {
  return {
    name: nameOf(table, id) || nameOf(table, type),
    type: typeOf(table, type),
    location: decorationOf(table, id, Decoration.Location),
    component: decorationOf(table, id, Decoration.Component),
    index: decorationOf(table, id, Decoration.Index),
    builtIn: builtInOf(table, id),
  };
}

/** `entry` has the operands of OpEntryPoint. */
function describe(
  module: Module,
  table: TypeTable,
  entry: number[] | undefined,
  globals: GlobalVariable[],
): ReflectedEntryPoint {
  const inClass = (wanted: number): GlobalVariable[] =>
    globals.filter(({ storageClass }) => storageClass === wanted);
  const byLocation = (variables: GlobalVariable[]): ReflectedVariable[] =>
    variables
      .map((variable) => variableOf(table, variable))
      .sort((a, b) => (a.location ?? 2 ** 32) - (b.location ?? 2 ** 32));
  return {
    entryPoint: entry ? decodeString(entry, 2) : null,
    executionModel: entry ? spell("ExecutionModel", entry[0]) : null,
    resources: globals
      .flatMap((variable) => resourceOf(table, variable) ?? [])
      .sort((a, b) => a.set - b.set || a.binding - b.binding),
    pushConstants: inClass(StorageClass.PushConstant).map((variable) => {
      const { name, type } = variableOf(table, variable);
      return { name, type, size: sizeOf({ type }) };
    }),
    layoutFeatures: blockLayoutsOf(table),
    specializationConstants: specializationConstants(table),
    uniforms: byLocation(
      inClass(StorageClass.UniformConstant).filter((variable) => !resourceOf(table, variable)),
    ),
    inputs: byLocation(inClass(StorageClass.Input)),
    outputs: byLocation(inClass(StorageClass.Output)),
    ...workgroupSize(module, table, entry?.[1]),
  };
}

/**
 * Describes a module's first entry point, with all of the module's resources, and then each entry
 * point on its own. Returns null for words that are not a module.
 */
export function reflect(words: Uint32Array): Reflection | null {
  const { module } = readModule(words);
  if (!module) return null;
  const table = readTypes(readDeclarations(writeModule(module)));
  const globals = globalVariables(table);
  const entries = usesOfEntryPoints(module);
  const isInterface = ({ storageClass }: GlobalVariable) =>
    storageClass === StorageClass.Input || storageClass === StorageClass.Output;
  const first = globals.filter(
    (variable) =>
      entries.length < 2 || !isInterface(variable) || entries[0].listed.has(variable.id),
  );
  return {
    ...describe(module, table, entries.at(0)?.operands, first),
    entryPoints: entries.map(({ operands, listed, used }) =>
      describe(
        module,
        table,
        operands,
        globals.filter((variable) => (isInterface(variable) ? listed : used).has(variable.id)),
      ),
    ),
  };
}
