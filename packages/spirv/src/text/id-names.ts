/** Readable, unique names for ids in the standard assembly form: `%main`, `%v4float`, `%int_n1`. */
import { BuiltIn, Decoration, Op } from "../generated/enums.js";
import type { Instruction, Module } from "../module.js";
import type { Definitions } from "../operands.js";
import { decodeString } from "../words.js";
import { floatEncoding } from "./float-encodings.js";
import { enumerantName, enumerationNamed } from "./names.js";
import { numberText } from "./numbers.js";

export type IdNames = (id: number) => string;

export function nameIds({ instructions }: Module, definitions: Definitions): IdNames {
  const names = new Map<number, string>();
  /** For each name in use, the next suffix to try. */
  const taken = new Map<string, number>();
  const nameOf: IdNames = (id) => names.get(id) ?? `${id}`;
  const give = (id: number, suggestion: string | undefined) => {
    if (suggestion === undefined || names.has(id)) return;
    const base = suggestion.replace(/\W/g, "_") || "_";
    let name = base;
    let suffix = taken.get(base) ?? 0;
    while (taken.has(name)) name = `${base}_${suffix++}`;
    taken.set(name, 0).set(base, suffix);
    names.set(id, name);
  };
  for (const instruction of instructions) {
    const { opcode, result, operands } = instruction;
    if (opcode === Op.Name) give(operands[0], decodeString(operands, 1));
    else if (opcode === Op.Decorate && operands[1] === Decoration.BuiltIn) {
      give(operands[0], builtInName(operands[2]));
    } else if (result) give(result, suggestName(instruction, nameOf, definitions) ?? `${result}`);
  }
  return nameOf;
}

function builtInName(builtIn: number): string | undefined {
  const name = enumerantName(enumerationNamed("BuiltIn"), builtIn);
  if (builtIn === BuiltIn.BaseInstance) return "gl_BaseInstance";
  if (builtIn >= BuiltIn.SubgroupEqMask && builtIn <= BuiltIn.SubgroupLtMask) return `${name}KHR`;
  if (builtIn > BuiltIn.InstanceIndex) return undefined;
  if (builtIn >= BuiltIn.WorkDim && builtIn < BuiltIn.VertexIndex) return name;
  return name && `gl_${name.replace(/Id$/, "ID").replace("Workgroup", "WorkGroup")}`;
}

const INTEGER_NAMES: Readonly<Record<number, string>> = {
  8: "char",
  16: "short",
  32: "int",
  64: "long",
};
const FLOAT_NAMES: Readonly<Record<number, string>> = { 16: "half", 32: "float", 64: "double" };

const floatName = ([width, encoding]: readonly number[]): string =>
  floatEncoding(encoding)?.name ?? FLOAT_NAMES[width] ?? `fp${width}`;

const storageName = (storage: number): string =>
  enumerantName(enumerationNamed("StorageClass"), storage) ?? `StorageClass${storage}`;

function suggestName(
  { opcode, type, result, operands }: Instruction,
  nameOf: IdNames,
  definitions: Definitions,
): string | undefined {
  const [first, second] = operands;
  switch (opcode) {
    case Op.TypeVoid:
      return "void";
    case Op.TypeBool:
      return "bool";
    case Op.TypeInt:
      return (second ? "" : "u") + (INTEGER_NAMES[first] ?? `${second ? "i" : ""}${first}`);
    case Op.TypeFloat:
      return floatName(operands);
    case Op.TypeVector:
      return `v${second}${nameOf(first)}`;
    case Op.TypeMatrix:
      return `mat${second}${nameOf(first)}`;
    case Op.TypeArray:
      return `_arr_${nameOf(first)}_${nameOf(second)}`;
    case Op.TypeRuntimeArray:
      return `_runtimearr_${nameOf(first)}`;
    case Op.TypePointer:
      return `_ptr_${storageName(first)}_${nameOf(second)}`;
    case Op.TypeUntypedPointerKHR:
      return `_ptr_${storageName(first)}`;
    case Op.TypeStruct:
      return `_struct_${result}`;
    case Op.ConstantTrue:
      return "true";
    case Op.ConstantFalse:
      return "false";
    case Op.Constant:
      return `${nameOf(type)}_${numberText(operands, definitions(type)).replaceAll("-", "n")}`;
    default:
      return undefined;
  }
}
