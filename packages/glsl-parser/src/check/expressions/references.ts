/** GL_EXT_buffer_reference: conversions of references, and their arithmetic as 64-bit addresses. */
import type { Position, Span } from "@x/diagnostics";
import {
  constantNode,
  containsType,
  convertNode,
  isRowMajor,
  memberExtent,
  memberOffsets,
  roundUp,
  scalarType,
  sameType,
  vectorType,
  type BinaryOperator,
  type Expression,
  type ReferenceType,
  type Type,
} from "@x/intermediate";
import { assemble, buildBinary, convertScalars, scalarConstant } from "@x/semantics";
import { requireExtension } from "../availability.js";
import type { Context } from "../context.js";
import { isIntegerScalar } from "./operand-types.js";

const INT64 = /* @__PURE__ */ scalarType("int64");
const UINT64 = /* @__PURE__ */ scalarType("uint64");
const DEFAULT_ALIGNMENT = 16;
const UVEC2 = /* @__PURE__ */ vectorType("uint", 2);

/** The distance between neighbouring blocks. */
function referentSize({ block, qualifier }: ReferenceType): number {
  const { packing = "std430", bufferReferenceAlign = DEFAULT_ALIGNMENT } = qualifier.layout;
  const rowMajor = isRowMajor(qualifier, false);
  const last = block.members.at(-1);
  const offset = memberOffsets(block, packing, rowMajor).at(-1) ?? 0;
  return roundUp(
    offset + (last ? memberExtent(last, packing, rowMajor).size : 0),
    bufferReferenceAlign,
  );
}

function hasKnownSize({ block }: ReferenceType): boolean {
  return !containsType(block, (type) => type.kind === "array" && type.size === 0);
}

/** An address as another type. Only one of 64 bits is held as a constant. */
function reinterpret(type: Type, value: Expression, at: Position): Expression {
  const folds = value.kind === "constant" && type !== UVEC2 && value.type !== UVEC2;
  return folds ? constantNode(type, value.values, at) : convertNode(type, value, at);
}

function address(reference: Expression, at: Position): Expression {
  return reinterpret(UINT64, reference, at);
}

function byteOffset(count: Expression, type: ReferenceType, at: Position): Expression {
  const signed = convertScalars(convertScalars(count, "int64"), "uint64");
  return buildBinary(
    UINT64,
    "multiply",
    signed,
    scalarConstant("uint64", referentSize(type), at),
    at,
  );
}

function difference(left: Expression, right: Expression, type: ReferenceType, at: Position) {
  const [a, b] = [left, right].map((side) => convertScalars(address(side, at), "int64"));
  const bytes = buildBinary(INT64, "subtract", a, b, at);
  return buildBinary(INT64, "divide", bytes, scalarConstant("int64", referentSize(type), at), at);
}

function sum(op: BinaryOperator, left: Expression, right: Expression, at: Position) {
  const type = left.type.kind === "reference" ? left.type : right.type;
  if (type.kind !== "reference" || !hasKnownSize(type)) return null;
  if (op === "subtract" && sameType(left.type, right.type))
    return difference(left, right, type, at);
  const offsets = isIntegerScalar(right.type) || (op === "add" && isIntegerScalar(left.type));
  if (!offsets) return null;
  const [a, b] = [left, right].map((side) =>
    side.type === type ? address(side, at) : byteOffset(side, type, at),
  );
  return reinterpret(type, buildBinary(UINT64, op, a, b, at), at);
}

/** A reference plus or minus an integer, or the difference of two. Null for anything else. */
export function referenceArithmetic(
  context: Context,
  op: BinaryOperator,
  left: Expression,
  right: Expression,
  where: Span,
): Expression | null {
  const result = op === "add" || op === "subtract" ? sum(op, left, right, where.at) : null;
  if (result) {
    requireExtension(context, ["GL_EXT_buffer_reference2"], "arithmetic on a reference", where);
  }
  return result;
}

/** A constructor that makes a reference, or takes one. Null when the types do not allow it. */
export function convertReference(
  context: Context,
  type: Type,
  value: Expression,
  where: Span,
): Expression | null {
  const other = type.kind === "reference" ? value.type : type;
  if (other.kind === "reference") return assemble(type, [value], value.at);
  if (other === UVEC2) {
    const what = "converting between a reference and uvec2";
    requireExtension(context, ["GL_EXT_buffer_reference_uvec2"], what, where);
  } else if (other !== UINT64) return null;
  return reinterpret(type, value, value.at);
}

/** `accelerationStructureEXT(address)`. */
export function convertToAccelerationStructure(
  context: Context,
  type: Type,
  value: Expression,
  where: Span,
): Expression | null {
  if (value.type !== UINT64 && value.type !== UVEC2) return null;
  const extensions = ["GL_EXT_ray_tracing", "GL_EXT_ray_query"] as const;
  requireExtension(context, extensions, "making an acceleration structure from an address", where);
  const node = convertNode(type, value, value.at);
  if (value.kind === "constant") node.qualifier = value.qualifier;
  return node;
}
