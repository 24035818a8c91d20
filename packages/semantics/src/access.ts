/** Builds indexes, members and swizzles. The checker has seen that the base has them. */
import type { Position } from "@x/diagnostics";
import {
  constantNode,
  indexNode,
  memberNode,
  swizzleNode,
  ERROR,
  INT,
  scalarOrVectorType,
  copyQualifier,
  Flag,
  SPEC_CONSTANT,
  componentCount,
  hasMembers,
  indexedType,
  scalarKindOf,
  isConstantExpression,
  type Constant,
  type Expression,
  type Scalar,
  type Qualifier,
  type StructType,
  type Type,
} from "@x/intermediate";
import { resultQualifier } from "./qualifiers.js";

function partOf(base: Constant, type: Type, values: Scalar[], at: Position): Constant {
  const node = constantNode(type, values, at);
  node.precision = base.precision;
  return node;
}

/** An element keeps its array's layout and interpolation, which back ends read at the use. */
function elementQualifier(base: Expression, index: Expression): Qualifier {
  if (isConstantExpression(base) && isConstantExpression(index)) return SPEC_CONSTANT;
  const { qualifier } = base;
  const flags = (qualifier.flags & ~Flag.specConstant) | (index.qualifier.flags & Flag.nonUniform);
  return copyQualifier(qualifier, "temporary", flags);
}

/** A constant index must be in range. */
export function buildIndex(base: Expression, index: Expression, at: Position): Expression {
  const type = indexedType(base.type) ?? ERROR;
  if (base.kind === "constant" && index.kind === "constant") {
    const size = componentCount(type);
    // A constant cooperative matrix holds the one value that fills it.
    const start = base.values.length === 1 ? 0 : size * Number(index.values[0]);
    return partOf(base, type, base.values.slice(start, start + size), at);
  }
  const node = indexNode(type, base, index, at);
  node.qualifier = elementQualifier(base, index);
  node.precision = base.precision;
  return node;
}

/** The structure or block whose members `.` selects, through a reference if there is one. */
export function memberHolder(type: Type): StructType | null {
  if (type.kind === "reference") return type.block;
  return hasMembers(type) ? type : null;
}

export function buildMember(base: Expression, index: number, at: Position): Expression {
  const members = memberHolder(base.type)?.members ?? [];
  const { type, qualifier, precision } = members[index];
  if (base.kind === "constant") {
    let start = 0;
    for (let i = 0; i < index; i++) start += componentCount(members[i].type);
    const node = constantNode(type, base.values.slice(start, start + componentCount(type)), at);
    node.precision = precision;
    return node;
  }
  const node = memberNode(type, base, index, at);
  const outer = base.qualifier;
  const flags = qualifier.flags | (outer.flags & Flag.nonUniform);
  node.qualifier = copyQualifier(
    qualifier,
    qualifier.storage,
    flags,
    qualifier.memory | outer.memory,
  );
  node.precision = precision;
  return node;
}

/** One component is selected by an index, as the tree has no swizzle of one. */
export function buildSwizzle(
  base: Expression,
  components: readonly number[],
  at: Position,
): Expression {
  const type = scalarOrVectorType(scalarKindOf(base.type) ?? "float", components.length);
  if (base.kind === "constant") {
    const values = components.map((component) => base.values[component]);
    return constantNode(type, values, at);
  }
  const node =
    components.length === 1
      ? indexNode(type, base, constantNode(INT, components, at), at)
      : swizzleNode(type, base, components, at);
  node.qualifier = resultQualifier(base, base, true);
  node.precision = base.precision;
  return node;
}

/** How many things `[i]` can select: 0 when that is not known, or the type cannot be indexed. */
export function indexedLength(type: Type): number {
  if (type.kind === "array") return type.size;
  if (type.kind === "matrix") return type.columns;
  return type.kind === "vector" ? type.rows : 0;
}
