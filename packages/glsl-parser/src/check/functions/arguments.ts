/** Passes arguments to the parameters of the function that was chosen (GLSL 6.1.1). */
import type { Span } from "@x/diagnostics";
import {
  compoundNode,
  containsType,
  createVariable,
  isOpaque,
  Memory,
  sameType,
  symbolNode,
  TEMPORARY,
  VOID,
  type Expression,
  type Statement,
  Flag,
} from "@x/intermediate";
import { buildAssignment } from "@x/semantics";
import type * as syntax from "../../syntax/index.js";
import { readsArgument, writesThroughTemporary } from "../builtin-functions/index.js";
import { argumentNotConstant } from "../builtin-functions/messages.js";
import type { Context } from "../context.js";
import { convertImplicitly } from "../expressions/conversions.js";
import { checkReadable, checkWritable, warnIfWriteOnly } from "../expressions/lvalues.js";
import { checkSamplerPlace } from "../expressions/sampler-constructors.js";
import { requireArithmetic } from "../types/small-types.js";
import { isBuiltin, type Callee, type Parameter } from "./callee.js";
import { fixArguments, mayMove } from "./fixed-places.js";
import { misplacedQualifier } from "../qualifiers/messages.js";
import * as messages from "./messages.js";

function isWritten({ qualifier }: Parameter): boolean {
  return qualifier.storage === "out" || qualifier.storage === "inout";
}

/** A parameter may add memory qualifiers, but drop none except `restrict`. */
function checkMemory(
  context: Context,
  argument: Expression,
  parameter: Parameter,
  where: Span,
): void {
  const { type, qualifier } = argument;
  const dropped = qualifier.memory & ~parameter.qualifier.memory & ~Memory.restrict;
  if (dropped && (type.kind === "reference" || containsType(type, isOpaque))) {
    for (const [name, bit] of Object.entries(Memory)) {
      if (dropped & bit) context.log.report(messages.droppedQualifier, where, name.toLowerCase());
    }
  }
  if (qualifier.layout === parameter.qualifier.layout) return;
  const { format } = parameter.qualifier.layout;
  const anyFormat =
    parameter.qualifier.memory & Memory.writeonly && !(format && qualifier.layout.format);
  if (format !== qualifier.layout.format && !anyFormat) {
    context.log.report(messages.imageFormatMismatch, where);
  }
}

/**
 * Checks each argument against its parameter, and converts those that are read, in place. Returns
 * whether any is written.
 */
export function passArguments(
  context: Context,
  callee: Callee,
  args: Expression[],
  node: syntax.CallExpression,
): boolean {
  const builtin = isBuiltin(callee);
  const { parameters } = callee;
  let hasOutputs = false;
  for (let i = 0; i < args.length; i++) {
    const parameter = parameters[i];
    const argument = args[i];
    const written = isWritten(parameter);
    hasOutputs ||= written;
    if (written) checkWritable(context, argument, node, true);
    if (!builtin) {
      checkMemory(context, argument, parameter, node);
      checkSamplerPlace(context, argument, node);
      if (argument.qualifier.layout.tileAttachment)
        context.log.report(misplacedQualifier, node, "tile_attachmentQCOM", "an argument");
      if (parameter.qualifier.flags & Flag.spirvLiteral && argument.kind !== "constant")
        context.log.report(argumentNotConstant, node, callee.name, i + 1);
      requireArithmetic(context, argument.type, "passing an argument", node);
    }
    if (context.declarations.hasUnreadable && parameter.qualifier.storage !== "out") {
      if (!builtin) checkReadable(context, argument, node);
      else if (readsArgument(callee, argument)) warnIfWriteOnly(context, argument, node);
    }
    if (!written) args[i] = convertImplicitly(context, argument, parameter.type) ?? argument;
  }
  return hasOutputs;
}

/** An `out` argument of another type gets a temporary, which is converted after the call. */
export function convertOutputs(context: Context, callee: Callee, call: Expression): Expression {
  if (call.kind !== "call" && call.kind !== "builtin") return call;
  const { args, at } = call;
  let copies: Statement[] | undefined;
  let ahead: Statement[] | undefined;
  for (let i = 0; i < args.length && i < callee.parameters.length; i++) {
    const parameter = callee.parameters[i];
    if (!isWritten(parameter)) continue;
    const copied = isBuiltin(callee) && writesThroughTemporary(callee, parameter.type);
    if (!copied && sameType(args[i].type, parameter.type)) continue;
    if (!ahead && mayMove(args[i], call)) ahead = fixArguments(call);
    const temporary = createVariable("tempArg", parameter.type, TEMPORARY, parameter.precision, at);
    const value = convertImplicitly(context, symbolNode(temporary, at), args[i].type);
    if (value) (copies ??= []).push(buildAssignment("assign", args[i], value, args[i].at));
    args[i] = symbolNode(temporary, at);
  }
  if (!copies) return call;
  const steps: Statement[] = [call, ...copies];
  if (call.type !== VOID) {
    const result = createVariable("tempReturn", call.type, call.qualifier, call.precision, at);
    steps[0] = buildAssignment("assign", symbolNode(result, at), call, at);
    steps.push(symbolNode(result, at));
  }
  const whole = compoundNode(call.type, "comma", ahead ? [...ahead, ...steps] : steps, at);
  whole.qualifier = call.qualifier;
  whole.precision = call.precision;
  return whole;
}
