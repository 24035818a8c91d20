/** Calls. Arguments are evaluated left to right, copied in, and copied out after the call. */
import {
  Flag,
  hasFeature,
  type Call,
  type Expression,
  type SpirvInstruction,
  type Variable,
  isOpaque,
} from "@x/intermediate";
import { Op, StorageClass } from "@x/spirv/encoding";
import { type Context, markPosition } from "../context.js";
import { decorateResult, isRelaxed, setPrecision } from "../decorations/results.js";
import { copyThroughVariable, storeAcrossLayouts } from "../expressions/copy.js";
import { emitPlace, emitValue } from "../expressions/expression.js";
import { copyPlace, loadPlace, type Place, placeAt, pointerTo } from "../expressions/place.js";
import { undefinedFunction, noSpirvForm } from "../messages.js";
import {
  emit,
  emitEffect,
  emitExtended,
  type Id,
  localVariable,
  type SpvType,
  typeOf,
} from "../module/index.js";
import { isAliasType } from "../types/buffer-aliases.js";
import { appendLiteral } from "../types/intrinsics.js";
import { lowerType } from "../types/lower.js";
import { clear } from "../variables/zero.js";
import { overwrittenArguments } from "./argument-order.js";
import { functionFor } from "./declare.js";

/** GL_EXT_spirv_intrinsics: a function that stands for one instruction. */
function emitInstructionCall(context: Context, node: Call, { set, id }: SpirvInstruction): Id {
  const operands: number[] = [];
  const isId: boolean[] = [];
  node.args.forEach((argument, i) => {
    const { flags } = node.callee.parameters[i].qualifier;
    if (flags & Flag.spirvByReference) {
      operands.push(pointerTo(context, emitPlace(context, argument)));
    } else if (flags & Flag.spirvLiteral && argument.kind === "constant") {
      appendLiteral(operands, argument.type, argument.values[0]);
    } else operands.push(emitValue(context, argument));
    while (isId.length < operands.length) isId.push(!(flags & Flag.spirvLiteral));
  });
  markPosition(context, node.at);
  context.spellsSpirv = true;
  const hasResult = node.type.kind !== "void";
  if (!set) context.inlineInstructions.push({ opcode: id, hasType: hasResult, hasResult, isId });
  if (set) return emitExtended(context, set, id, lowerType(context, node.type), operands);
  if (hasResult) return emit(context, id, lowerType(context, node.type), operands);
  emitEffect(context, id, operands);
  return 0;
}

function copiesIn({ qualifier }: Variable): boolean {
  return qualifier.storage !== "out";
}

function copiesOut({ qualifier }: Variable): boolean {
  return qualifier.storage === "out" || qualifier.storage === "inout";
}

/** A value of another layout or precision than its parameter's goes through a variable. */
function valueArgument(
  context: Context,
  value: Id,
  argument: Expression,
  { precision }: Variable,
  type: SpvType,
): Id {
  const fits =
    typeOf(context, value) === type && isRelaxed(argument.precision) === isRelaxed(precision);
  return fits ? value : copyThroughVariable(context, value, type, "arg", precision);
}

/** A `spirv_by_reference` parameter can only point at a local variable, unless it is legalized. */
function needsCopy(context: Context, { qualifier }: Variable, argument: Place): boolean {
  if (context.isLegalized) return false;
  const isLocal = typeOf(context, argument.base).storageClass === StorageClass.Function;
  return (qualifier.flags & Flag.spirvByReference) !== 0 && !isLocal;
}

function isPartOfPrivate(context: Context, { base, indexes }: Place): boolean {
  if (indexes.length === 0 || context.isLegalized) return false;
  return typeOf(context, base).storageClass === StorageClass.Private;
}

export function emitCall(context: Context, node: Call): Id {
  const { callee, args } = node;
  if (callee.instruction) return emitInstructionCall(context, node, callee.instruction);
  const declared = context.declaredFunctions.get(callee.mangledName);
  if (!declared) {
    context.log.report(undefinedFunction, node.at, callee.name);
    return emit(context, Op.Undef, lowerType(context, node.type), []);
  }
  const parameters = declared.definition?.signature.parameters ?? [];
  const overwritten = overwrittenArguments(context, args);
  const earlyValues: Id[] = [];
  const evaluated = args.map((argument, i): Place | Id => {
    if (parameters[i].passing === "value") return emitValue(context, argument);
    const place = emitPlace(context, argument);
    if (overwritten?.includes(i) && parameters[i].passing === "copy" && copiesIn(parameters[i]))
      earlyValues[i] = loadPlace(context, copyPlace(place), argument);
    return place;
  });

  markPosition(context, node.at);
  const operands = evaluated.map((argument, i) => {
    const type = typeOf(context, declared.parameters[i]);
    if (typeof argument === "number")
      return valueArgument(context, argument, args[i], parameters[i], type);
    if (isOpaque(args[i].type) && isPartOfPrivate(context, argument))
      context.log.report(
        noSpirvForm,
        args[i].at,
        "an element of an array of ray queries or hit objects as an argument",
      );
    // An index that is not uniform must be said to be so again inside the function.
    if (parameters[i].passing === "original") argument.nonUniform = false;
    if (parameters[i].passing === "original" && isAliasType(argument.type))
      return loadPlace(context, argument, args[i]);
    if (parameters[i].passing === "original" && !needsCopy(context, parameters[i], argument))
      return pointerTo(context, argument);
    const copy = localVariable(context, type.element!, "param");
    setPrecision(context, copy, parameters[i].precision);
    if (copiesIn(parameters[i])) {
      const value = earlyValues[i] ?? loadPlace(context, copyPlace(argument), args[i]);
      storeAcrossLayouts(context, placeAt(context, copy), value);
    } else if (hasFeature(context.unit, "startsAtZero")) clear(context, copy);
    return copy;
  });
  const target = functionFor(context, declared, operands);
  const result = emit(context, Op.FunctionCall, declared.returnType, [target, ...operands]);
  decorateResult(context, result, node);

  evaluated.forEach((argument, i) => {
    if (
      typeof argument === "number" ||
      parameters[i].passing !== "copy" ||
      !copiesOut(parameters[i])
    )
      return;
    const value = emit(context, Op.Load, typeOf(context, operands[i]).element!, [operands[i]]);
    storeAcrossLayouts(context, argument, decorateResult(context, value, args[i], "none"));
  });
  return result;
}
