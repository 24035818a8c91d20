/** Turns a resolved call into a node: its availability, its own rules, its precision, its value. */
import { NO_POSITION } from "@x/diagnostics/internal";
import {
  buildAssignment,
  builtinNode,
  type Expression,
  foldBuiltin,
  GLOBAL,
  isConstantExpression,
  isOpaque,
  type Type,
  scalarConstant,
} from "@x/intermediate/internal";
import { requireFeature } from "../availability.js";
import type { Context } from "../context.js";
import { isWideVector } from "../expressions/cooperative-types.js";
import { requireArithmetic } from "../types/small-types.js";
import * as messages from "./messages.js";
import { assignPrecision } from "./precision.js";
import { argumentSpan, type BuiltinFunction, type CallSite, type CallSpan } from "./row.js";

function checkArguments(site: CallSite, callee: BuiltinFunction): void {
  const { context, name, args } = site;
  for (let i = 0; i < args.length; i++) {
    const { constant } = callee.parameters[i];
    if (!constant || args[i].kind === "constant") continue;
    const where = argumentSpan(site, i);
    if (!isConstantExpression(args[i])) {
      context.log.report(messages.argumentNotConstant, where, name, i + 1);
    } else if (constant === "literal") {
      context.log.report(messages.argumentSpecialized, where, name, i + 1);
    }
  }
}

/** A type that an extension allows in storage only cannot be computed with. */
function checkArithmetic(site: CallSite): void {
  if (site.context.extensions.size === 0) return;
  site.args.every(
    ({ type }, i) =>
      type.kind === "array" ||
      requireArithmetic(site.context, type, `calling '${site.name}'`, argumentSpan(site, i)),
  );
}

/** Resources, buffers and explicit interpolants are only named by a call, which has its own rules. */
export function readsArgument(callee: BuiltinFunction, { type }: Expression): boolean {
  return type.kind !== "array" && !isOpaque(type) && callee.op !== "interpolateAtVertexAMD";
}

/** Whether an `out` argument needs a temporary although it has the type of its parameter. */
export function writesThroughTemporary(callee: BuiltinFunction, type: Type): boolean {
  return isWideVector(type) && callee.op !== "frexp" && callee.op !== "saturatedConvertEXT";
}

export function buildBuiltinCall(
  context: Context,
  callee: BuiltinFunction,
  args: Expression[],
  span: CallSpan,
): Expression {
  const { name, op, row } = callee;
  const site: CallSite = { context, name, op, args, span };
  if (row.extensions && !row.comesWithTypes) requireFeature(context, row, `'${name}'`, span);
  checkArguments(site, callee);
  checkArithmetic(site);
  row.check?.(site);

  if (row.assigns) {
    const target = args[args.length - 1];
    const value = builtinNode(target.type, op, args.slice(0, -1), span.at);
    if (context.usesPrecision) assignPrecision(context, value, callee);
    value.precision = target.precision;
    return buildAssignment("assign", target, value, span.at);
  }
  const node = builtinNode(row.result?.(args) ?? callee.returnType, op, args, span.at);
  if (node.type.kind !== "parameterized") node.qualifier = GLOBAL;
  if (context.usesPrecision) assignPrecision(context, node, callee);
  if (row.optionalMask === args.length) args.push(scalarConstant("int", 0, NO_POSITION));
  return foldBuiltin(node) ?? node;
}
