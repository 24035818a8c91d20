/** The lines that list a constant's components. */
import type { Scalar } from "../tree/expression.js";
import { hasMembers, isNumeric } from "../types/query.js";
import { isFloatKind, type ScalarKind } from "../types/scalar.js";
import { spellScalar } from "../types/spelling.js";
import type { Type } from "../types/type.js";
import { formatFloat } from "./number.js";

function pushScalarKinds(type: Type, kinds: ScalarKind[]): void {
  if (type.kind === "array") {
    for (let i = 0; i < type.size; i++) pushScalarKinds(type.element, kinds);
  } else if (hasMembers(type)) {
    for (const member of type.members) pushScalarKinds(member.type, kinds);
  } else if (isNumeric(type)) {
    for (let i = 0; i < type.rows * type.columns; i++) kinds.push(type.scalar);
  } else {
    kinds.push((type.kind === "parameterized" && type.scalar) || "uint64");
  }
}

function componentText(value: Scalar, kind: ScalarKind): string {
  if (typeof value === "string" && !isFloatKind(kind)) return `"${value}"`;
  if (typeof value === "boolean") return `${value} (const bool)`;
  return isFloatKind(kind) ? formatFloat(Number(value)) : `${value} (const ${spellScalar(kind)})`;
}

export function constantLines(type: Type, values: readonly Scalar[]): string[] {
  const kinds: ScalarKind[] = [];
  pushScalarKinds(type, kinds);
  return values.map((value, i) => componentText(value, kinds[i] ?? kinds[0]));
}
