/** Cooperative matrices and vectors, long vectors and tensors. */
import type { Packing, ParameterizedType, TypeParameter } from "@x/intermediate";
import { Capability, FPEncoding, Op } from "@x/spirv/encoding";
import type { Context } from "../context.js";
import {
  addCapability,
  addNarrowArithmetic,
  constantBool,
  type Id,
  internType,
  Narrow,
  type SpvType,
  STANDARD_NARROW,
  typeSized,
  typeUint,
} from "../module/index.js";
import { specConstantValue } from "../expressions/expression.js";
import { lowerScalar, sizeId } from "./lower.js";

/** A parameter is computed once, since types with different ids for it would be different types. */
function parameterId(context: Context, { value, expression }: TypeParameter): Id {
  if (!expression) return sizeId(context, value, null);
  const id = context.typeParameters.get(expression) ?? sizeId(context, value, expression);
  context.typeParameters.set(expression, id);
  return id;
}

function parameterIds(context: Context, parameters: readonly TypeParameter[]): Id[] {
  return parameters.map((parameter) => parameterId(context, parameter));
}

function lowerCooperativeMatrix(
  context: Context,
  type: ParameterizedType,
  component: SpvType,
): SpvType {
  const isKhr = type.family === "coopmatKHR";
  if (isKhr) addCapability(context, Capability.CooperativeMatrixKHR);
  else addCapability(context, Capability.CooperativeMatrixNV);
  addNarrowArithmetic(context, component.narrow & (Narrow.int8 | Narrow.float16));
  if (component.encoding === FPEncoding.BFloat16KHR) {
    addCapability(context, Capability.BFloat16CooperativeMatrixKHR);
  } else if (type.scalar === "floate5m2" || type.scalar === "floate4m3") {
    addCapability(context, Capability.Float8CooperativeMatrixEXT);
  }
  // NVIDIA's first parameter is the width of a component.
  const ids = parameterIds(context, isKhr ? type.parameters : type.parameters.slice(-3));
  const opcode = isKhr ? Op.TypeCooperativeMatrixKHR : Op.TypeCooperativeMatrixNV;
  const matrix = internType(context, opcode, [component.id, ...ids], component);
  matrix.narrow &= STANDARD_NARROW;
  return matrix;
}

function lowerVector(context: Context, type: ParameterizedType, component: SpvType): SpvType {
  const length = type.parameters[type.parameters.length - 1];
  const { value, expression } = length;
  if (type.family === "coopvecNV") {
    addCapability(context, Capability.CooperativeVectorNV);
  } else if (expression || value < 2 || value > 4) {
    addCapability(context, Capability.LongVectorEXT);
  }
  addNarrowArithmetic(context, component.narrow & (Narrow.int8 | Narrow.float16));
  if (type.family !== "coopvecNV" && !expression)
    return internType(context, Op.TypeVector, [component.id, value], component, value);
  const vector = typeSized(
    context,
    Op.TypeVectorIdEXT,
    component,
    parameterId(context, length),
    value,
  );
  vector.narrow &= STANDARD_NARROW;
  return vector;
}

function lowerTensorAddressing(context: Context, type: ParameterizedType): SpvType {
  addCapability(context, Capability.TensorAddressingNV);
  const { parameters } = type;
  if (type.family === "tensorLayoutNV") {
    return internType(context, Op.TypeTensorLayoutNV, parameterIds(context, parameters));
  }
  const [dimensions, hasDimensions, ...permutation] = parameters;
  return internType(context, Op.TypeTensorViewNV, [
    sizeId(context, dimensions.value, dimensions.expression),
    hasDimensions.expression
      ? specConstantValue(context, hasDimensions.expression)
      : constantBool(context, hasDimensions.value !== 0),
    ...parameterIds(context, permutation.slice(0, dimensions.value)),
  ]);
}

export function lowerParameterized(
  context: Context,
  type: ParameterizedType,
  packing: Packing | null,
): SpvType {
  if (!type.scalar) return lowerTensorAddressing(context, type);
  const component =
    packing && type.scalar === "bool" ? typeUint(context) : lowerScalar(context, type.scalar);
  switch (type.family) {
    case "coopmatKHR":
    case "coopmatNV":
      return lowerCooperativeMatrix(context, type, component);
    case "tensorARM": {
      addCapability(context, Capability.TensorsARM);
      addNarrowArithmetic(context, component.narrow & STANDARD_NARROW);
      const operands = [component.id, ...parameterIds(context, type.parameters)];
      return internType(context, Op.TypeTensorARM, operands, component);
    }
    default:
      return lowerVector(context, type, component);
  }
}
