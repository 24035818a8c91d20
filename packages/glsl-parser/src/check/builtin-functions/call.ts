/** Turns a resolved call into a node: its availability, its own rules, its precision, its value. */

import type { Position } from "@x/diagnostics";
import {
  builtinNode,
  GLOBAL,
  isConstantExpression,
  isNumeric,
  isOpaque,
  type BuiltinCall,
  type BuiltinOperation,
  type Expression,
  type Type,
} from "@x/intermediate";
import { foldBuiltin } from "@x/semantics";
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
  site.args.every(
    ({ type }, i) =>
      type.kind === "array" ||
      requireArithmetic(site.context, type, `calling '${site.name}'`, argumentSpan(site, i)),
  );
}

/** Resources, buffers and explicit interpolants are only named by a call, which has its own rules. */
export function readsArgument(callee: BuiltinFunction, { type }: Expression): boolean {
  const isValue = isNumeric(type) || (type.kind !== "array" && !isOpaque(type));
  return isValue && callee.op !== "interpolateAtVertexAMD";
}

/** Whether an `out` argument needs a temporary although it has the type of its parameter. */
export function writesThroughTemporary(callee: BuiltinFunction, type: Type): boolean {
  return isWideVector(type) && callee.op !== "frexp" && callee.op !== "saturatedConvertEXT";
}

function buildOperation(
  context: Context,
  callee: BuiltinFunction,
  op: BuiltinOperation,
  type: Type,
  operands: Expression[],
  at: Position,
): BuiltinCall {
  const node = builtinNode(type, op, operands, at);
  if (type.kind !== "parameterized" && type.kind !== "array") node.qualifier = GLOBAL;
  if (context.usesPrecision) assignPrecision(context, node, callee);
  return node;
}

function buildWithRules(
  context: Context,
  callee: BuiltinFunction,
  args: Expression[],
  span: CallSpan,
  at: Position,
): Expression {
  const { name, op, row } = callee;
  const build: CallSite["build"] = (operation, type, operands) =>
    buildOperation(context, callee, operation, type, operands, at);
  const site: CallSite = { context, name, op, args, span, build };
  if (row.extensions && !row.comesWithTypes) requireFeature(context, row, `'${name}'`, span);
  checkArguments(site, callee);
  if (context.storesSmallTypes) checkArithmetic(site);
  row.check?.(site);
  if (row.lower) return row.lower(site);
  const node = build(op, row.result?.(args) ?? callee.returnType, args);
  return foldBuiltin(node) ?? node;
}

export function buildBuiltinCall(
  context: Context,
  callee: BuiltinFunction,
  args: Expression[],
  span: CallSpan,
): Expression {
  const { at } = args.length === 1 ? args[0] : span;
  if (!callee.plain || context.storesSmallTypes)
    return buildWithRules(context, callee, args, span, at);
  const node = buildOperation(context, callee, callee.op, callee.returnType, args, at);
  return foldBuiltin(node) ?? node;
}
