/** Functions with `out` parameters. SPIR-V returns all their results, often as one structure. */
import type { Expression, Precision, Type } from "@x/intermediate";
import { Op } from "@x/spirv/encoding";
import { type Context, markPosition } from "../context.js";
import { setPrecision } from "../decorations/results.js";
import { storeAcrossLayouts } from "../expressions/copy.js";
import { emitPlace } from "../expressions/expression.js";
import { pointerTo, storePlace, placeAt, type Place } from "../expressions/place.js";
import {
  addName,
  emit,
  emitExtract,
  findStruct,
  type Id,
  localVariable,
  type SpvType,
  typeOf,
  typeStruct,
} from "../module/index.js";
import { lowerType } from "../types/lower.js";
import { argumentValue, type Emitter, type Operands, precisionOf } from "./emitter.js";

export interface Output {
  /** Its pointer is already made. */
  readonly place: Place;
  readonly type: Type;
  /** Completes the assignment after a value was stored through the pointer. */
  readonly writeBack: (() => void) | null;
}

/** A swizzle has no address, so a variable stands in for it. */
export function emitOutput(context: Context, argument: Expression): Output {
  const place = emitPlace(context, argument);
  if (!place.swizzle || place.swizzle.length === 1 || place.component) {
    pointerTo(context, place);
    return { place, type: argument.type, writeBack: null };
  }
  const type = lowerType(context, argument.type);
  const pointer = localVariable(context, type, "swizzleTemp");
  const writeBack = (): void => storePlace(context, place, emit(context, Op.Load, type, [pointer]));
  return { place: placeAt(context, pointer), type: argument.type, writeBack };
}

export function storeOutput(context: Context, { place }: Output, value: Id): void {
  storeAcrossLayouts(context, place, value);
}

/** The type of the value that it takes, which lacks the strides that an array in a buffer has. */
export function outputType(context: Context, { place, type }: Output): SpvType {
  return place.type.offsetBits.length > 0 ? lowerType(context, type) : place.type;
}

export function namedStruct(context: Context, name: string, members: SpvType[]): SpvType {
  const type = typeStruct(context, members);
  addName(context, type.id, name);
  return type;
}

export function resultPair(context: Context, first: SpvType, second: SpvType): SpvType {
  return findStruct(context, [first, second]) ?? namedStruct(context, "ResType", [first, second]);
}

/** A function whose first parameter receives the instruction's result. */
export function intoFirst(opcode: number, operands: Operands): Emitter {
  return (context, node) => {
    const output = emitOutput(context, node.args[0]);
    const ids = operands(context, node);
    storeOutput(context, output, emit(context, opcode, outputType(context, output), ids));
    return 0;
  };
}

/** A function whose last parameter receives the instruction's result. */
export function intoLast(opcode: number, evaluate = argumentValue): Emitter {
  return (context, { args, at }) => {
    const ids = args.slice(0, -1).map((argument) => evaluate(context, argument, at));
    const output = emitOutput(context, args[ids.length]);
    storeOutput(context, output, emit(context, opcode, outputType(context, output), ids));
    return 0;
  };
}

/** Gives the second member of a pair to the output, and returns the first. */
export function splitPair(context: Context, pair: Id, output: Output, precision: Precision): Id {
  storeOutput(context, output, emitExtract(context, pair, 1));
  const result = setPrecision(context, emitExtract(context, pair, 0), precision);
  output.writeBack?.();
  return result;
}

type Compute = (context: Context, type: SpvType, operands: Id[]) => Id;

/** A function whose last parameter receives the second of two results. */
export function withSecondResult(compute: Compute): Emitter {
  return (context, node) => {
    const operands = node.args
      .slice(0, -1)
      .map((argument) => argumentValue(context, argument, node.at));
    const output = emitOutput(context, node.args[operands.length]);
    markPosition(context, node.at);
    const type = resultPair(context, typeOf(context, operands[0]), outputType(context, output));
    return splitPair(context, compute(context, type, operands), output, precisionOf(node));
  };
}
