/** Expressions. The passes have taken the effects out of them, so their parts may be computed early. */
import type { Call, Conditional, Expression } from "@x/intermediate";
import { isByReference } from "@x/lower";
import { emitBuiltin } from "../builtins/builtin.js";
import { sharedConstant } from "../constants.js";
import { lacking, type Context } from "../context.js";
import { load } from "../memory/access.js";
import { addressOf, call, construct, index, invoke, type Expr } from "../syntax/expression.js";
import { arrayText, splat, typeText } from "../types.js";
import { emitConstruction, emitConversion } from "./construct.js";
import { emitBinary, emitUnary } from "./operators.js";
import { placeOf } from "./place.js";

export function emitValues(context: Context, nodes: readonly Expression[]): Expr[] {
  return nodes.map((node) => emitValue(context, node));
}

function emitConditional(
  context: Context,
  { type, condition, whenTrue, whenFalse }: Conditional,
): Expr {
  const sides = [whenFalse, whenTrue].map((side) =>
    splat(context, emitValue(context, side), side.type, type),
  );
  const test = emitValue(context, condition);
  if (type.kind === "scalar" || type.kind === "vector") return call("select", ...sides, test);
  // Only the value of a derived specialization constant has such a one.
  return index(construct(arrayText(typeText(context, type), 2), sides), call("u32", test));
}

/** An `out` or `inout` argument is a local, and is passed as a pointer. */
export function emitCall(context: Context, { callee, args }: Call): Expr {
  const name =
    context.functionNames.get(callee.mangledName) ?? lacking(context, "SPIR-V instructions");
  const values = emitValues(context, args);
  return invoke(
    name,
    values.map((value, i) => (isByReference(callee.parameters[i]) ? addressOf(value) : value)),
  );
}

export function emitValue(context: Context, node: Expression): Expr {
  if (node.at >= 0) context.at = node.at;
  switch (node.kind) {
    case "constant":
      return sharedConstant(context, node.type, node.values, "table");
    case "unary":
      return emitUnary(context, node);
    case "binary":
      return emitBinary(
        context,
        node,
        emitValue(context, node.left),
        emitValue(context, node.right),
      );
    case "convert":
      return emitConversion(context, node);
    case "construct":
      return emitConstruction(context, node);
    case "conditional":
      return emitConditional(context, node);
    case "call":
      return emitCall(context, node);
    case "builtin":
      return emitBuiltin(context, node) ?? call(typeText(context, node.type));
    case "assign":
    case "compound":
      return lacking(context, "constants that take statements to compute");
    default:
      return load(context, placeOf(context, node, "read"));
  }
}
