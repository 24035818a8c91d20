/** The `?:` operator, as OpSelect or as a branch. */
import {
  isOpaque,
  innermostElement,
  type Conditional,
  type Expression,
  type SelectionControl as Control,
} from "@x/intermediate";
import { Op, SelectionControl } from "@x/spirv/encoding";
import { type Context, markPosition } from "../context.js";
import { setPrecision } from "../decorations/results.js";
import {
  beginElse,
  beginSelection,
  emit,
  emitSplat,
  endSelection,
  type Id,
  isScalarType,
  isVectorType,
  localVariable,
  SPIRV_1_4,
  typeOf,
  withComponent,
} from "../module/index.js";
import { reserveId } from "../reserved-ids.js";
import { emitStatement } from "../statements/statement.js";
import { lowerType } from "../types/lower.js";
import { convertLayout, storeAcrossLayouts } from "./copy.js";
import { emitValue } from "./expression.js";
import { type Place, placeAt, placeOfValue } from "./place.js";

export const SELECTION_CONTROLS: Record<Control, number> = {
  none: SelectionControl.None,
  flatten: SelectionControl.Flatten,
  dontFlatten: SelectionControl.DontFlatten,
};

function fitsSelect(context: Context, { type }: Conditional): boolean {
  if (type.kind === "scalar" || type.kind === "vector" || type.kind === "reference") return true;
  if (type.kind === "parameterized" && /^(coopmat|tensor)/.test(type.family)) return false;
  return context.version >= SPIRV_1_4 && type.kind !== "void" && !isOpaque(innermostElement(type));
}

function isFree(node: Expression): boolean {
  return node.kind === "symbol" || node.qualifier.storage === "const";
}

function emitSelect(context: Context, node: Conditional, condition: Id, sides: Id[]): Id {
  const type = lowerType(context, node.type);
  const conditionType = typeOf(context, condition);
  if (context.version < SPIRV_1_4 && isVectorType(type) && isScalarType(conditionType)) {
    condition = emitSplat(context, withComponent(context, type, conditionType), condition);
  }
  const operands = sides.map((side) => convertLayout(context, side, type));
  return emit(context, Op.Select, type, [condition, ...operands]);
}

function resultVariable(context: Context, node: Conditional): Id {
  const variable = localVariable(context, lowerType(context, node.type), null);
  return setPrecision(context, variable, node.precision);
}

/** Each side is an expression to evaluate in its branch, or a value that is already there. */
function emitBranches(
  context: Context,
  node: Conditional,
  condition: Id,
  sides: readonly (Expression | Id)[],
): Place {
  const result = node.type.kind === "void" ? 0 : resultVariable(context, node);
  const selection = beginSelection(context, condition, SELECTION_CONTROLS[node.control]);
  sides.forEach((side, i) => {
    if (i > 0) beginElse(context, selection);
    if (result) {
      const value = typeof side === "number" ? side : emitValue(context, side);
      storeAcrossLayouts(context, placeAt(context, result), value);
    } else if (typeof side !== "number") emitStatement(context, side);
  });
  endSelection(context, selection);
  return result ? placeAt(context, result) : placeOfValue(context, 0);
}

export function conditionalPlace(context: Context, node: Conditional): Place {
  const condition = emitValue(context, node.condition);
  const sides = [node.whenTrue, node.whenFalse];
  const selects = fitsSelect(context, node) || context.specializing;
  const evaluatesBoth =
    !node.shortCircuit || context.specializing || (selects && sides.every(isFree));
  if (!evaluatesBoth) return emitBranches(context, node, condition, sides);
  reserveId("selection result", lowerType(context, node.type));
  const values = sides.map((side) => emitValue(context, side));
  markPosition(context, node.at);
  if (!selects) return emitBranches(context, node, condition, values);
  return placeOfValue(context, emitSelect(context, node, condition, values));
}
