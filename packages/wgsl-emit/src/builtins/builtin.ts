/** Calls of built-in functions. */
import {
  constantNode,
  createVariable,
  indexNode,
  INT,
  symbolNode,
  TEMPORARY,
  vectorType,
  type BuiltinCall,
  type Expression,
} from "@x/intermediate";
import { call, range, temporary } from "../code.js";
import { lacking, type Context } from "../context.js";
import { emitValues } from "../expressions/expression.js";
import { plainPlace } from "../expressions/place.js";
import { typeText } from "../types.js";
import type { Emitters } from "./emitter.js";
import { imageEmitters } from "./image.js";
import { integerEmitters } from "./integer.js";
import { mathEmitters } from "./math.js";
import { samplingEmitters } from "./sampling.js";
import { synchronizationEmitters } from "./synchronization.js";

let emitters: Emitters | undefined;

const MATRIX_FUNCTIONS = /^(transpose|inverse|determinant|outerProduct|matrixCompMult)$/;

/** HLSL applies a function of scalars to each element of a matrix. */
function emitByColumn(context: Context, node: BuiltinCall, columns: number): string {
  const operands = emitValues(context, node.args).map((code, i): Expression => {
    const { type } = node.args[i];
    const variable = createVariable("", type, TEMPORARY, "none", node.at);
    context.places.set(variable, plainPlace(temporary(context, code), type));
    return symbolNode(variable, node.at);
  });
  const columnOf = (value: Expression, column: number): Expression =>
    value.type.kind === "matrix"
      ? indexNode(
          vectorType(value.type.scalar, value.type.rows),
          value,
          constantNode(INT, [column], node.at),
          node.at,
        )
      : value;
  const results = range(columns).map((column) =>
    emitBuiltin(context, {
      ...node,
      type: columnOf(node, column).type,
      args: operands.map((operand) => columnOf(operand, column)),
    }),
  );
  return call(typeText(context, node.type), results);
}

export function emitBuiltin(context: Context, node: BuiltinCall): string {
  emitters ??= {
    ...mathEmitters(),
    ...integerEmitters(),
    ...synchronizationEmitters(),
    ...imageEmitters(),
    ...samplingEmitters(),
  };
  const emitter = emitters[node.op] ?? lacking(context, `function like ${node.op} in its core`);
  if (node.type.kind !== "void") typeText(context, node.type);
  if (MATRIX_FUNCTIONS.test(node.op)) return emitter(context, node);
  if (node.type.kind === "matrix" && !/^(modf|floatFrexp)$/.test(node.op))
    return emitByColumn(context, node, node.type.columns);
  if (node.args.some(({ type }) => type.kind === "matrix"))
    lacking(context, `${node.op} of a matrix`);
  return emitter(context, node);
}
