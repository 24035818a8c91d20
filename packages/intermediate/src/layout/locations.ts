/** How many locations a variable takes. */
import type { Stage } from "../stage.js";
import { Flag, type Qualifier } from "../types/qualifier.js";
import { hasMembers, isNumeric } from "../types/query.js";
import { scalarBits } from "../types/scalar.js";
import type { Type } from "../types/type.js";

/** Whether the outermost dimension counts vertices or primitives, and so takes no locations. */
export function isArrayedInterface(qualifier: Qualifier, stage: Stage): boolean {
  const { storage, flags } = qualifier;
  switch (stage) {
    case "geometry":
      return storage === "input";
    case "tessellation-control":
      return (storage === "input" || storage === "output") && !(flags & Flag.patch);
    case "tessellation-evaluation":
      return storage === "input" && !(flags & Flag.patch);
    case "fragment":
      return storage === "input" && (flags & (Flag.perVertexNV | Flag.perVertexEXT)) !== 0;
    case "mesh":
      return storage === "output" && !(flags & Flag.perTask);
    default:
      return false;
  }
}

/** All views of a `perviewNV` output share its locations. */
export function perViewType(type: Type, { flags }: Qualifier): Type {
  return flags & Flag.perView && type.kind === "array" ? type.element : type;
}

/** Of an input or output. A `dvec3` or `dvec4` takes two, except as a vertex shader's input. */
export function locationCount(type: Type, isVertexInput: boolean): number {
  if (type.kind === "array")
    return (type.size || type.implicitSize || 1) * locationCount(type.element, isVertexInput);
  if (hasMembers(type)) {
    return type.members.reduce(
      (sum, member) =>
        sum + locationCount(perViewType(member.type, member.qualifier), isVertexInput),
      0,
    );
  }
  if (!isNumeric(type)) return 1;
  // An HLSL matrix of one column is a vector.
  const [rows, columns] = type.rows === 1 ? [type.columns, 1] : [type.rows, type.columns];
  const wide = !isVertexInput && scalarBits(type.scalar) === 64 && rows > 2;
  return columns * (wide ? 2 : 1);
}

export function uniformLocationCount(type: Type): number {
  if (type.kind === "array") return (type.size || 1) * uniformLocationCount(type.element);
  if (!hasMembers(type)) return 1;
  return type.members.reduce((sum, member) => sum + uniformLocationCount(member.type), 0);
}
