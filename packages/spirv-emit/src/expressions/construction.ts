/** Constructors. Their arguments already have the component type of the result. */
import type { Construction, Precision } from "@x/intermediate";
import { Op } from "@x/spirv/encoding";
import { type Context, markPosition } from "../context.js";
import { isNonUniform, setNonUniform, setPrecision } from "../decorations/results.js";
import {
  constantScalar,
  constituentType,
  emit,
  emitComposite,
  emitSplat,
  type Id,
  isAggregateType,
  isCooperativeMatrixType,
  isScalarType,
  isVectorType,
  type SpvType,
  typeOf,
} from "../module/index.js";
import { lowerType } from "../types/lower.js";
import { emitConversion } from "./conversion.js";
import { convertLayout } from "./copy.js";
import { emitValues } from "./expression.js";

/** The scalars of the arguments in order, until there are `count` of them. */
function scalarsOf(
  context: Context,
  args: readonly Id[],
  count: number,
  precision: Precision,
): Id[] {
  const scalars: Id[] = [];
  for (const argument of args) {
    const type = typeOf(context, argument);
    if (isScalarType(type)) {
      scalars.push(argument);
      continue;
    }
    const rows = type.element!.count;
    for (let i = 0; i < type.count * rows && scalars.length < count; i++) {
      const operands = isVectorType(type) ? [argument, i] : [argument, (i / rows) | 0, i % rows];
      const scalar = emit(context, Op.CompositeExtract, type.scalar, operands);
      scalars.push(isVectorType(type) ? setPrecision(context, scalar, precision) : scalar);
    }
  }
  return scalars.length > count ? scalars.slice(0, count) : scalars;
}

function constructVector(context: Context, type: SpvType, args: Id[], precision: Precision): Id {
  const first = typeOf(context, args[0]);
  if (args.length === 1 && first === type) return args[0];
  const changesFamily = isVectorType(first) && isVectorType(type) && first.opcode !== type.opcode;
  if (args.length === 1 && changesFamily && first.count === type.count)
    return emit(context, Op.Bitcast, type, args);
  if (args.length === 1 && isScalarType(first)) {
    return setPrecision(context, emitSplat(context, type, args[0]), precision);
  }
  const scalars = scalarsOf(context, args, type.count, precision);
  if (isScalarType(type)) return scalars[0];
  return setPrecision(context, emitComposite(context, type, scalars), precision);
}

/** A matrix from one that is at least as large. */
function shrinkMatrix(context: Context, type: SpvType, source: Id, precision: Precision): Id[] {
  const column = type.element!;
  const sourceColumn = typeOf(context, source).element!;
  const rows = [0, 1, 2, 3].slice(0, column.count);
  const columns: Id[] = [];
  for (let i = 0; i < type.count; i++) {
    const whole = emit(context, Op.CompositeExtract, sourceColumn, [source, i]);
    setPrecision(context, whole, precision);
    const cut =
      sourceColumn === column
        ? whole
        : emit(context, Op.VectorShuffle, column, [whole, whole, ...rows]);
    columns.push(setPrecision(context, cut, precision));
  }
  return columns;
}

/** The elements by column. What the arguments leave open comes from the identity matrix. */
function matrixElements(context: Context, type: SpvType, args: Id[], precision: Precision): Id[] {
  const rows = type.element!.count;
  const one = constantScalar(context, type.scalar, 1);
  const zero = constantScalar(context, type.scalar, 0);
  const source = typeOf(context, args[0]);
  if (args.length > 1 || isVectorType(source)) {
    return scalarsOf(context, args, type.count * rows, precision);
  }
  const elements: Id[] = [];
  for (let column = 0; column < type.count; column++) {
    for (let row = 0; row < rows; row++) {
      if (isScalarType(source)) elements.push(row === column ? args[0] : zero);
      else if (column < source.count && row < source.element!.count) {
        const element = emit(context, Op.CompositeExtract, type.scalar, [args[0], column, row]);
        elements.push(setPrecision(context, element, precision));
      } else elements.push(row === column ? one : zero);
    }
  }
  return elements;
}

function constructMatrix(context: Context, type: SpvType, args: Id[], precision: Precision): Id {
  const column = type.element!;
  const source = typeOf(context, args[0]);
  const isLarger =
    source.opcode === type.opcode &&
    source.count >= type.count &&
    source.element!.count >= column.count;
  let columns: Id[] = [];
  if (args.length === 1 && isLarger) columns = shrinkMatrix(context, type, args[0], precision);
  else if (args.length === type.count && source === column && args.every((id) => id === args[0]))
    columns = args;
  else {
    const elements = matrixElements(context, type, args, precision);
    for (let i = 0; i < elements.length; i += column.count) {
      const vector = emitComposite(context, column, elements.slice(i, i + column.count));
      columns.push(setPrecision(context, vector, precision));
    }
  }
  return setPrecision(context, emitComposite(context, type, columns), precision);
}

function construct(context: Context, node: Construction, type: SpvType, args: Id[]): Id {
  const { precision } = node;
  if (node.type.kind === "matrix" && !isVectorType(type) && !isScalarType(type)) {
    return constructMatrix(context, type, args, precision);
  }
  if (isAggregateType(type)) {
    const parts = args.map((part, i) => convertLayout(context, part, constituentType(type, i)));
    return emitComposite(context, type, parts);
  }
  if (node.type.kind === "image") {
    if (type.opcode === Op.TypeImage) return args[0];
    return emit(context, Op.SampledImage, type, args);
  }
  const source = typeOf(context, args[0]);
  const isCooperative = isCooperativeMatrixType(type);
  if (isCooperative && isScalarType(source)) return emitComposite(context, type, args);
  if (isCooperative || (!type.scalar.width && !type.hasBool))
    return emitConversion(context, node, args[0], type);
  return constructVector(context, type, args, precision);
}

export function emitConstruction(context: Context, node: Construction): Id {
  markPosition(context, node.at);
  const args = emitValues(context, node.args);
  markPosition(context, node.at);
  const result = construct(context, node, lowerType(context, node.type, node.qualifier), args);
  return isNonUniform(node) ? setNonUniform(context, result) : result;
}
