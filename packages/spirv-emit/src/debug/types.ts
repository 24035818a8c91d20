/** Describes types as the source has them: a boolean in a block is still a boolean. */
import { NO_POSITION, type Position } from "@x/diagnostics";
import {
  isFloatKind,
  SCALARS,
  spellScalar,
  spellType,
  type ArrayType,
  type NumericType,
  type ParameterizedType,
  type ReferenceType,
  type ScalarKind,
  type StructType,
  type Type,
} from "@x/intermediate";
import {
  DebugBaseTypeAttributeEncoding as Encoding,
  DebugCompositeType,
  DebugInfo,
  DebugInfoFlags,
  StorageClass,
} from "@x/spirv/encoding";
import { constantBool, type Id, typeVoid } from "../module/index.js";
import { FLOAT_ENCODINGS } from "../types/lower.js";
import { loweredStruct } from "../types/structs.js";
import {
  type DebugState,
  describe,
  number,
  placeOperands,
  requireVersion101,
  text,
} from "./instructions.js";

const ENCODINGS = {
  bool: Encoding.Boolean,
  signed: Encoding.Signed,
  unsigned: Encoding.Unsigned,
  float: Encoding.Float,
};

function describeScalar(state: DebugState, kind: ScalarKind): Id {
  const { bits, category } = SCALARS[kind];
  const format = FLOAT_ENCODINGS[kind]?.slice(0, 1) ?? [];
  if (format.length > 0) requireVersion101(state);
  const operands = [bits, ENCODINGS[category], DebugInfoFlags.None, ...format].map((n) =>
    number(state, n),
  );
  return describe(state, DebugInfo.DebugTypeBasic, [text(state, spellScalar(kind)), ...operands]);
}

function describeVector(state: DebugState, kind: ScalarKind, count: number): Id {
  const scalar = describeScalar(state, kind);
  if (count === 1) return scalar;
  return describe(state, DebugInfo.DebugTypeVector, [scalar, number(state, count)]);
}

function describeNumeric(state: DebugState, { scalar, rows, columns }: NumericType): Id {
  if (rows === 1 || columns === 1) return describeVector(state, scalar, rows * columns);
  const operands = [describeVector(state, scalar, rows), number(state, columns)];
  if (!isFloatKind(scalar)) return describe(state, DebugInfo.DebugTypeArray, operands);
  return describe(state, DebugInfo.DebugTypeMatrix, [
    ...operands,
    constantBool(state.context, true),
  ]);
}

function describeArray(state: DebugState, { element, size }: ArrayType): Id {
  const operands = [describeType(state, element), number(state, size)];
  return describe(state, DebugInfo.DebugTypeArray, operands);
}

/** Without members it is opaque: its linkage name starts with "@", and it has no size. */
function describeComposite(
  state: DebugState,
  name: string,
  at: Position,
  members: Id[] | null,
): Id {
  return describe(state, DebugInfo.DebugTypeComposite, [
    text(state, name),
    number(state, DebugCompositeType.Structure),
    ...placeOperands(state, at),
    state.unit,
    text(state, members ? name : `@${name}`),
    members ? number(state, 0) : describe(state, DebugInfo.DebugInfoNone),
    number(state, DebugInfoFlags.FlagIsPublic),
    ...(members ?? []),
  ]);
}

function describeStruct(state: DebugState, type: StructType): Id {
  const { memberIndexes } = loweredStruct(state.context, type);
  // Offsets and sizes are left at 0: a debugger reads them from the decorations.
  const members = type.members
    .filter((_, i) => memberIndexes[i] >= 0)
    .map((member) =>
      describe(state, DebugInfo.DebugTypeMember, [
        text(state, member.name),
        describeType(state, member.type),
        ...placeOperands(state, member.at),
        number(state, 0),
        number(state, 0),
        number(state, DebugInfoFlags.FlagIsPublic),
      ]),
    );
  return describeComposite(state, type.name, type.at, members);
}

export function describePointer(state: DebugState, pointee: Id, storageClass: number): Id {
  const operands = [pointee, number(state, storageClass), number(state, DebugInfoFlags.None)];
  return describe(state, DebugInfo.DebugTypePointer, operands);
}

/** Debug instructions cannot refer forward, so a block that reaches itself is opaque there. */
function describeReference(state: DebugState, { block }: ReferenceType): Id {
  const isOpen = state.types.get(block) === 0;
  const pointee = isOpen
    ? describeComposite(state, block.name, block.at, null)
    : describeType(state, block);
  return describePointer(state, pointee, StorageClass.PhysicalStorageBuffer);
}

/** As for an array, a size that can be specialized is given by its default. */
function describeParameterized(state: DebugState, type: ParameterizedType): Id {
  const { family, scalar, parameters } = type;
  const isMatrix = family === "coopmatKHR";
  if (!scalar || !(isMatrix || family === "coopvecNV" || family === "longVector"))
    return describeComposite(state, spellType(type), NO_POSITION, null);
  const [{ value, expression }] = parameters;
  if (family === "longVector" && !expression && value <= 4)
    return describeVector(state, scalar, value);
  requireVersion101(state);
  return describe(
    state,
    isMatrix ? DebugInfo.DebugTypeCooperativeMatrixKHR : DebugInfo.DebugTypeVectorIdEXT,
    [describeScalar(state, scalar), ...parameters.map((size) => number(state, size.value))],
  );
}

function createDescription(state: DebugState, type: Type): Id {
  switch (type.kind) {
    case "void":
      return typeVoid(state.context).id;
    case "scalar":
    case "vector":
    case "matrix":
      return describeNumeric(state, type);
    case "array":
      return describeArray(state, type);
    case "struct":
    case "block":
      state.types.set(type, 0);
      return describeStruct(state, type);
    case "reference":
      return describeReference(state, type);
    case "parameterized":
      return describeParameterized(state, type);
    default:
      return describeComposite(state, spellType(type), NO_POSITION, null);
  }
}

export function describeType(state: DebugState, type: Type): Id {
  let id = state.types.get(type);
  if (!id) state.types.set(type, (id = createDescription(state, type)));
  return id;
}
