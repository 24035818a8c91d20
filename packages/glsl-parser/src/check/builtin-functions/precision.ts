/**
 * The precision of a call (ESSL 4.7.3 and 8): it is computed at the highest precision among its
 * arguments and formal parameters, and that is the result's too unless the function states one.
 */
import {
  scalarKindOf,
  type BuiltinCall,
  type BuiltinOperation,
  type Precision,
} from "@x/intermediate";
import { higherPrecision, propagatePrecision } from "@x/semantics";
import type { Context } from "../context.js";
import { isLowpByDefault } from "../qualifiers/precision.js";
import type { BuiltinFunction } from "./row.js";

/** How many of the arguments count, where not all do. */
// prettier-ignore
const LEADING_ARGUMENTS = /* @__PURE__ */ new Map<BuiltinOperation, number>([
  ["bitfieldExtract", 1], ["bitfieldInsert", 2],
  ["interpolateAtCentroid", 1], ["interpolateAtOffset", 1], ["interpolateAtSample", 1],
  ["debugPrintfEXT", 0], ["depthAttachmentReadEXT", 0], ["stencilAttachmentReadEXT", 0], ["abortEXT", 0],
  ["coopMatPerElementNV", 0], ["coopMatPerElementEXT", 0], ["coopMatReduceNV", 0], ["coopMatReduceEXT", 0],
]);

function resultPrecision(
  node: BuiltinCall,
  callee: BuiltinFunction,
  computed: Precision,
): Precision {
  if (callee.texel) return node.args[0].precision;
  if (node.type.kind === "parameterized" || scalarKindOf(node.type) === "bool") return "none";
  return callee.returnPrecision === "none" ? computed : callee.returnPrecision;
}

export function assignPrecision(
  context: Context,
  node: BuiltinCall,
  callee: BuiltinFunction,
): void {
  const { args } = node;
  const count = LEADING_ARGUMENTS.get(node.op) ?? args.length;
  // A formal parameter has its type's default precision.
  let computed: Precision =
    context.es && args.length > 0 && isLowpByDefault(args[0].type) ? "lowp" : "none";
  for (let i = 0; i < count; i++) {
    computed = higherPrecision(computed, args[i].precision);
    computed = higherPrecision(computed, callee.parameters[i]?.precision ?? "none");
  }
  propagatePrecision(node, computed);
  node.operationPrecision = computed;
  node.precision = resultPrecision(node, callee, computed);
}
