/** Makes and recognizes folded constants. */
import type { Position } from "@x/diagnostics";
import {
  constantNode,
  scalarType,
  type Constant,
  type Expression,
  type Scalar,
  type ScalarKind,
} from "@x/intermediate";
import { convertValue } from "./fold/scalars.js";

export function scalarConstant(kind: ScalarKind, value: Scalar, at: Position): Constant {
  return constantNode(scalarType(kind), [convertValue(value, kind)], at);
}

export function allFolded(expressions: readonly Expression[]): expressions is Constant[] {
  for (let i = 0; i < expressions.length; i++) if (expressions[i].kind !== "constant") return false;
  return true;
}
