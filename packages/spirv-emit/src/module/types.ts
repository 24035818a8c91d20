/** SPIR-V types. Each has one object, so `===` compares them. */
import { Capability, FPEncoding, Op } from "@x/spirv/encoding";
import { addCapability, addGlobal, type Id, internGlobal, type Module } from "./module.js";

/** The scalars whose capability depends on whether they are computed with, or only stored. */
export const Narrow = { int8: 1, int16: 2, float16: 4, otherFloat8: 8, otherFloat16: 16 } as const;

/** The encoding of a float type that has no encoding operand. */
export const IEEE = -1;

export interface SpvType {
  readonly id: Id;
  readonly opcode: number;
  /** A component, column, array element or pointee; an image's texel; a sampled image's image. */
  element: SpvType | null;
  /** The scalar under all vectors, matrices and arrays; any other type is its own. */
  scalar: SpvType;
  /** Components, columns, elements or members; 1 for a scalar. A specializable size's default. */
  count: number;
  /** The constant that gives `count`, where the type takes it as an id. */
  countId: Id;
  members: readonly SpvType[];
  /** Of an integer or a float. */
  width: number;
  signed: boolean;
  encoding: number;
  /** Of a pointer. */
  storageClass: number;
  /** The bits set in an array's stride, or in each member's offset and matrix stride. */
  offsetBits: readonly number[];
  /** The `Narrow` bits of the scalars in it. */
  narrow: number;
  hasBool: boolean;
  /** Whether it is or holds a pointer to a physical storage buffer. */
  hasAddress: boolean;
  /** How many values that are not aggregates it holds. */
  leaves: number;
  /** The pointers to it that exist. */
  readonly pointers: SpvType[];
}

/** More leaves than any limit allows, and still a small integer. */
const MANY = 1 << 29;
const NO_MEMBERS: readonly SpvType[] = [];
const NO_OFFSETS: readonly number[] = [];

/** The object for a type's id, made on first use. */
export function describeType(
  module: Module,
  id: Id,
  opcode: number,
  element: SpvType | null = null,
  count = 1,
): SpvType {
  const known = module.types[id];
  if (known) return known;
  const pointers: SpvType[] = [];
  const type: SpvType = {
    id,
    opcode,
    element,
    scalar: element!,
    count: count | 0,
    countId: 0,
    members: NO_MEMBERS,
    width: 0,
    signed: false,
    encoding: IEEE,
    storageClass: -1,
    offsetBits: NO_OFFSETS,
    narrow: 0,
    hasBool: opcode === Op.TypeBool,
    hasAddress: false,
    leaves: opcode === Op.TypeArray && element ? Math.min(count * element.leaves, MANY) : 1,
    pointers,
  };
  type.scalar = element && holdsElements(opcode) ? element.scalar : type;
  type.narrow = type.scalar.narrow;
  type.hasBool = type.scalar.hasBool;
  type.hasAddress = type.scalar.hasAddress;
  if (opcode === Op.TypeSampler) module.hasSampler = true;
  module.types[id] = type;
  return type;
}

function holdsElements(opcode: number): boolean {
  return (
    opcode !== Op.TypePointer &&
    opcode !== Op.TypeImage &&
    opcode !== Op.TypeSampledImage &&
    opcode !== Op.TypeTensorARM
  );
}

/** Any type that exists once for its operands. */
export function internType(
  module: Module,
  opcode: number,
  operands: readonly number[] = [],
  element: SpvType | null = null,
  count = 1,
): SpvType {
  return describeType(module, internGlobal(module, opcode, null, operands), opcode, element, count);
}

export function typeVoid(module: Module): SpvType {
  return (module.basicTypes[0] ??= internType(module, Op.TypeVoid));
}

export function typeBool(module: Module): SpvType {
  return (module.basicTypes[1] ??= internType(module, Op.TypeBool));
}

export function typeUint(module: Module): SpvType {
  return typeInt(module, 32, false);
}

export function typeInt(module: Module, width = 32, signed = true): SpvType {
  if (width !== 32) return integerType(module, width, signed);
  return (module.basicTypes[signed ? 2 : 3] ??= integerType(module, width, signed));
}

function integerType(module: Module, width: number, signed: boolean): SpvType {
  const type = internType(module, Op.TypeInt, [width, signed ? 1 : 0]);
  if (type.width) return type;
  type.width = width;
  type.signed = signed;
  type.narrow = width === 8 ? Narrow.int8 : width === 16 ? Narrow.int16 : 0;
  module.narrowDeclared |= type.narrow;
  if (width === 64) addCapability(module, Capability.Int64);
  return type;
}

export function typeFloat(module: Module, width = 32, encoding = IEEE): SpvType {
  if (width !== 32) return floatType(module, width, encoding);
  return (module.basicTypes[4] ??= floatType(module, width, encoding));
}

function floatType(module: Module, width: number, encoding: number): SpvType {
  const type = internType(module, Op.TypeFloat, encoding === IEEE ? [width] : [width, encoding]);
  if (type.width) return type;
  type.width = width;
  type.encoding = encoding;
  if (encoding === FPEncoding.BFloat16KHR) type.narrow = Narrow.otherFloat16;
  else if (width === 16) type.narrow = Narrow.float16;
  else if (width === 8) type.narrow = Narrow.otherFloat8;
  module.narrowDeclared |= type.narrow;
  if (width === 64) addCapability(module, Capability.Float64);
  return type;
}

/** A vector of one component is its scalar. */
export function typeVector(module: Module, component: SpvType, count: number): SpvType {
  if (count === 1) return component;
  return internType(module, Op.TypeVector, [component.id, count], component, count);
}

export function typeMatrix(module: Module, column: SpvType, count: number): SpvType {
  return internType(module, Op.TypeMatrix, [column.id, count], column, count);
}

/** An array or a long vector, whose size is a constant. A `distinct` one can take decorations. */
export function typeSized(
  module: Module,
  opcode: number,
  element: SpvType,
  countId: Id,
  count: number,
  distinct = false,
): SpvType {
  const id = (distinct ? addGlobal : internGlobal)(module, opcode, null, [element.id, countId]);
  const type = describeType(module, id, opcode, element, count);
  type.countId = countId;
  return type;
}

export function typeRuntimeArray(module: Module, element: SpvType): SpvType {
  const id = addGlobal(module, Op.TypeRuntimeArray, null, [element.id]);
  return describeType(module, id, Op.TypeRuntimeArray, element, 0);
}

/** Always a new type, since it takes names and decorations of its own. */
export function typeStruct(module: Module, members: readonly SpvType[]): SpvType {
  const operands: Id[] = [];
  for (const member of members) operands.push(member.id);
  const id = addGlobal(module, Op.TypeStruct, null, operands);
  const type = describeType(module, id, Op.TypeStruct, null, members.length);
  type.members = members;
  type.leaves = 0;
  for (const member of members) {
    type.narrow |= member.narrow;
    type.hasBool ||= member.hasBool;
    type.hasAddress ||= member.hasAddress;
    type.leaves = Math.min(type.leaves + member.leaves, MANY);
  }
  return type;
}

/** The first structure that has just these members, if there is one. */
export function findStruct(module: Module, members: readonly SpvType[]): SpvType | null {
  for (const type of module.types) {
    if (type?.opcode !== Op.TypeStruct || type.count !== members.length) continue;
    if (members.every((member, i) => member === type.members[i])) return type;
  }
  return null;
}

/** `id` is given for a pointer that was declared forward. */
export function typePointer(
  module: Module,
  storageClass: number,
  pointee: SpvType,
  id?: Id,
): SpvType {
  const { pointers } = pointee;
  if (id === undefined) {
    for (let i = 0; i < pointers.length; i++) {
      if (pointers[i].storageClass === storageClass) return pointers[i];
    }
  }
  const result = addGlobal(module, Op.TypePointer, null, [storageClass, pointee.id], id);
  const type = describeType(module, result, Op.TypePointer);
  type.element = pointee;
  type.storageClass = storageClass;
  pointers.push(type);
  return type;
}

export function typeFunction(
  module: Module,
  result: SpvType,
  parameters: readonly SpvType[],
): SpvType {
  const operands = [result.id];
  for (const parameter of parameters) operands.push(parameter.id);
  return internType(module, Op.TypeFunction, operands);
}

/** The type of a composite's constituent. */
export function constituentType(type: SpvType, index: number): SpvType {
  return type.opcode === Op.TypeStruct ? type.members[index] : type.element!;
}

export function isScalarType({ opcode }: SpvType): boolean {
  return opcode === Op.TypeFloat || opcode === Op.TypeInt || opcode === Op.TypeBool;
}

/** Long and cooperative vectors included. */
export function isVectorType({ opcode }: SpvType): boolean {
  return opcode === Op.TypeVector || opcode === Op.TypeVectorIdEXT;
}

export function isCooperativeMatrixType({ opcode }: SpvType): boolean {
  return opcode === Op.TypeCooperativeMatrixKHR || opcode === Op.TypeCooperativeMatrixNV;
}

export function isAggregateType({ opcode }: SpvType): boolean {
  return opcode === Op.TypeStruct || opcode === Op.TypeArray;
}

export function typeOperands({ globals, globalOffsets }: Module, type: SpvType): number[] {
  const start = globalOffsets[type.id];
  return globals.slice(start + 2, start + (globals[start] >>> 16));
}

/** The shape of a scalar, vector or cooperative matrix, with other components. */
export function withComponent(module: Module, shape: SpvType, component: SpvType): SpvType {
  if (isCooperativeMatrixType(shape)) {
    const parameters = typeOperands(module, shape).slice(1);
    return internType(module, shape.opcode, [component.id, ...parameters], component);
  }
  const { opcode, count, countId } = shape;
  if (opcode === Op.TypeVectorIdEXT) return typeSized(module, opcode, component, countId, count);
  return opcode === Op.TypeVector
    ? internType(module, opcode, [component.id, count], component, count)
    : component;
}
