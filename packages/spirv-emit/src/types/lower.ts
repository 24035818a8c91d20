/**
 * Gives the SPIR-V type for a type of the tree. One type of the tree can have several: in a block
 * it carries offsets and strides, and its booleans are integers.
 */
import {
  extentOf,
  hasFeature,
  innermostElement,
  isNumeric,
  isSpirvMatrix,
  SCALARS,
  TEMPORARY,
  type ArrayType,
  type Expression,
  type NumericType,
  type Packing,
  type Qualifier,
  type ScalarKind,
  type SimpleType,
  type Type,
} from "@x/intermediate";
import { Capability, Decoration, FPEncoding, Op } from "@x/spirv/encoding";
import type { Context } from "../context.js";
import { isRayTracingStage } from "../entry-point/header.js";
import { specConstantValue } from "../expressions/expression.js";
import {
  addCapability,
  checkLimit,
  constantUint,
  decorate,
  internType,
  LIMITS,
  typeBool,
  typeFloat,
  typeInt,
  typeMatrix,
  typeRuntimeArray,
  typeSized,
  typeUint,
  typeVector,
  typeVoid,
  type Id,
  type SpvType,
} from "../module/index.js";
import { isBufferAlias, lowerBufferAlias } from "./buffer-aliases.js";
import { lowerImage } from "./images.js";
import { lowerSpirvType } from "./intrinsics.js";
import { lowerParameterized } from "./parameterized.js";
import { lowerReference } from "./references.js";
import { lowerSpreadMatrix } from "./spread-matrices.js";
import { explicitPacking, lowerStruct } from "./structs.js";
import { lowerTransposedMatrix } from "./transposed-matrices.js";

/** The floats that are not IEEE's: their encoding and capability. */
export const FLOAT_ENCODINGS: Partial<Record<ScalarKind, readonly [number, number]>> = {
  bfloat16: [FPEncoding.BFloat16KHR, Capability.BFloat16TypeKHR],
  floate5m2: [FPEncoding.Float8E5M2EXT, Capability.Float8EXT],
  floate4m3: [FPEncoding.Float8E4M3EXT, Capability.Float8EXT],
  floate2m1: [FPEncoding.Float4E2M1EXT, Capability.Float4EXT],
  floate3m2: [FPEncoding.Float6E3M2EXT, Capability.Float6EXT],
  floate2m3: [FPEncoding.Float6E2M3EXT, Capability.Float6EXT],
  floatmxint8: [FPEncoding.MXInt8EXT, Capability.MXInt8EXT],
  floatue8m0: [FPEncoding.Float8UnsignedE8M0EXT, Capability.Float8UnsignedE8M0EXT],
};

export function lowerScalar(context: Context, kind: ScalarKind): SpvType {
  if (kind === "float") return typeFloat(context);
  const { category, bits } = SCALARS[kind];
  if (category === "bool") return typeBool(context);
  if (category !== "float") return typeInt(context, bits, category === "signed");
  const encoding = FLOAT_ENCODINGS[kind];
  if (encoding) addCapability(context, encoding[1]);
  return typeFloat(context, bits, encoding?.[0]);
}

function numericShape(context: Context, type: NumericType, packing: Packing | null): SpvType {
  const { rows, columns } = type;
  const scalar =
    packing && type.scalar === "bool" ? typeUint(context) : lowerScalar(context, type.scalar);
  if (rows === 1 || columns === 1) return typeVector(context, scalar, rows * columns);
  const column = typeVector(context, scalar, rows);
  if (isSpirvMatrix(type)) return typeMatrix(context, column, columns);
  const size = constantUint(context, columns);
  const array = typeSized(context, Op.TypeArray, column, size, columns, packing !== null);
  return packing ? withStride(context, array, extentOf(type, packing, false).stride) : array;
}

function lowerNumeric(context: Context, type: NumericType): SpvType {
  let lowered = context.numericTypes.get(type);
  if (!lowered) context.numericTypes.set(type, (lowered = numericShape(context, type, null)));
  return lowered;
}

export function withStride(context: Context, array: SpvType, stride: number): SpvType {
  checkLimit(LIMITS.bytes, stride);
  decorate(context, array.id, Decoration.ArrayStride, stride);
  array.offsetBits = [stride];
  return array;
}

/** A size as a constant, which a specialization constant may give. */
export function sizeId(context: Context, value: number, expression: Expression | null): Id {
  return expression ? specConstantValue(context, expression) : constantUint(context, value);
}

function lowerArray(
  context: Context,
  type: ArrayType,
  qualifier: Qualifier,
  packing: Packing | null,
  endsBuffer: boolean,
): SpvType {
  const element = lowerLaidOut(context, type.element, qualifier, packing, false);
  // An array of blocks is an array of descriptors, which have no stride.
  const strided = packing !== null && innermostElement(type).kind !== "block";
  let array: SpvType;
  if (type.size > 0 || type.sizeExpression) {
    const size = sizeId(context, type.size, type.sizeExpression);
    array = typeSized(context, Op.TypeArray, element, size, type.size, strided);
  } else {
    if (!endsBuffer) addCapability(context, Capability.RuntimeDescriptorArray);
    array = typeRuntimeArray(context, element);
  }
  if (!strided) return array;
  const { stride } = extentOf(type, packing, qualifier.layout.matrix === "row_major");
  return withStride(context, array, stride);
}

function lowerSimple(context: Context, { kind }: SimpleType): SpvType {
  switch (kind) {
    case "sampler":
    case "samplerShadow":
      return internType(context, Op.TypeSampler);
    case "atomicCounter":
      addCapability(context, Capability.AtomicStorage);
      return typeUint(context);
    case "accelerationStructure":
      // Outside the ray tracing stages, only ray queries can use one.
      if (!isRayTracingStage(context.unit.stage) && hasFeature(context.unit, "rayQuery")) {
        addCapability(context, Capability.RayQueryKHR);
      }
      return internType(context, Op.TypeAccelerationStructureKHR);
    case "rayQuery":
      addCapability(context, Capability.RayQueryKHR);
      return internType(context, Op.TypeRayQueryKHR);
    case "hitObjectNV":
      addCapability(context, Capability.ShaderInvocationReorderNV);
      return internType(context, Op.TypeHitObjectNV);
    case "hitObjectEXT":
      addCapability(context, Capability.ShaderInvocationReorderEXT);
      return internType(context, Op.TypeHitObjectEXT);
    default:
      return typeVoid(context);
  }
}

/**
 * The type under an explicit layout, or under none where `packing` is null. `endsBuffer` is true
 * for the last member of a storage block.
 */
export function lowerLaidOut(
  context: Context,
  type: Type,
  qualifier: Qualifier,
  packing: Packing | null,
  endsBuffer: boolean,
): SpvType {
  switch (type.kind) {
    case "scalar":
    case "vector":
    case "matrix":
      if (!packing || (type.kind !== "matrix" && type.scalar !== "bool"))
        return lowerNumeric(context, type);
      return (
        lowerTransposedMatrix(context, type, qualifier, packing) ??
        lowerSpreadMatrix(context, type, qualifier, packing) ??
        numericShape(context, type, packing)
      );
    case "array":
      return lowerArray(context, type, qualifier, packing, endsBuffer);
    case "struct":
    case "block":
      if (isBufferAlias(context, type, qualifier)) return lowerBufferAlias(context, type);
      return lowerStruct(context, type, qualifier, packing);
    case "image":
      return lowerImage(context, type, qualifier);
    case "reference":
      return lowerReference(context, type);
    case "parameterized":
      return lowerParameterized(context, type, packing);
    case "spirv":
      return lowerSpirvType(context, type);
    default:
      return lowerSimple(context, type);
  }
}

/** `qualifier` matters to blocks and to storage images. */
export function lowerType(context: Context, type: Type, qualifier = TEMPORARY): SpvType {
  if (isNumeric(type)) return lowerNumeric(context, type);
  return lowerLaidOut(context, type, qualifier, explicitPacking(type, qualifier), false);
}
