/** The types written with angle brackets: cooperative matrices and vectors, tensors, long vectors. */
import {
  createType,
  ERROR,
  isFloatKind,
  isIntegerKind,
  scalarBits,
  scalarKindOf,
  type ScalarKind,
  type SpirvType,
  type Type,
  type TypeFamily,
  type TypeParameter,
} from "@x/intermediate";
import type { Extension } from "../../extensions.js";
import type * as syntax from "../../syntax/index.js";
import { requireExtension } from "../availability.js";
import type { Context } from "../context.js";
import { checkExpression } from "../expressions/expression.js";
import { sizeParameter } from "./arrays.js";
import { builtinType } from "./keywords.js";
import * as messages from "./messages.js";
import { resolveType } from "./specifier.js";

type Argument = syntax.TypeSpecifier | syntax.Expression;

type Range = readonly [least: number, most?: number];

interface FamilyRow {
  readonly family: TypeFamily;
  readonly extensions: readonly Extension[];
  /** The parameters, as a message shows them. */
  readonly form: string;
  /** The component types that its first parameter may name. */
  readonly components?: (kind: ScalarKind) => boolean;
  /** Instead: the component type for each bit width that its first parameter may give. */
  readonly widths?: Readonly<Record<number, ScalarKind>>;
  /** How many integers it takes, at least and at most. */
  readonly integers: readonly [number, number];
  /** The values that each may have. The last range holds for the rest too. */
  readonly ranges: readonly Range[];
  /** The values of the integers that are left out. */
  readonly defaults?: readonly number[];
}

const POSITIVE: Range = [1];
/** gl_ScopeWorkgroup or gl_ScopeSubgroup. */
const MATRIX_SCOPE: Range = [2, 3];
const TENSOR_DIMENSIONS: Range = [1, 5];

const isNumber = (kind: ScalarKind): boolean => isFloatKind(kind) || isIntegerKind(kind);
const isAnyKind = (): boolean => true;

function matrixNV(extension: Extension, widths: Record<number, ScalarKind>): FamilyRow {
  const form = "<bits, scope, rows, columns>";
  return {
    family: "coopmatNV",
    extensions: [extension],
    form,
    widths,
    integers: [4, 4],
    ranges: [POSITIVE, MATRIX_SCOPE, POSITIVE],
  };
}

const FAMILIES: Readonly<Record<string, FamilyRow>> = {
  coopmat: {
    family: "coopmatKHR",
    extensions: ["GL_KHR_cooperative_matrix"],
    form: "<type, scope, rows, columns, use>",
    components: isNumber,
    integers: [4, 4],
    ranges: [MATRIX_SCOPE, POSITIVE, POSITIVE, [0, 2]],
  },
  fcoopmatNV: /* @__PURE__ */ matrixNV("GL_NV_cooperative_matrix", {
    16: "float16",
    32: "float",
    64: "double",
  }),
  icoopmatNV: /* @__PURE__ */ matrixNV("GL_NV_integer_cooperative_matrix", {
    8: "int8",
    16: "int16",
    32: "int",
  }),
  ucoopmatNV: /* @__PURE__ */ matrixNV("GL_NV_integer_cooperative_matrix", {
    8: "uint8",
    16: "uint16",
    32: "uint",
  }),
  coopvecNV: {
    family: "coopvecNV",
    extensions: ["GL_NV_cooperative_vector"],
    form: "<type, components>",
    components: isNumber,
    integers: [1, 1],
    ranges: [POSITIVE],
  },
  vector: {
    family: "longVector",
    extensions: ["GL_EXT_long_vector"],
    form: "<type, components>",
    components: isAnyKind,
    integers: [1, 1],
    ranges: [POSITIVE],
  },
  tensorARM: {
    family: "tensorARM",
    extensions: ["GL_ARM_tensors"],
    form: "<type, rank>",
    components: isAnyKind,
    integers: [1, 1],
    ranges: [POSITIVE],
  },
  tensorLayoutNV: {
    family: "tensorLayoutNV",
    extensions: ["GL_NV_cooperative_matrix2"],
    form: "<dimensions, clamp mode>",
    integers: [1, 2],
    ranges: [TENSOR_DIMENSIONS, [0, 4]],
    defaults: [0, 0],
  },
  tensorViewNV: {
    family: "tensorViewNV",
    extensions: ["GL_NV_cooperative_matrix2"],
    form: "<dimensions, has dimensions, permutation...>",
    integers: [1, 7],
    ranges: [TENSOR_DIMENSIONS, [0, 1], [0, 4]],
    defaults: [0, 0, 0, 1, 2, 3, 4],
  },
};

const TENSOR_ELEMENT_EXTENSIONS: Partial<Record<ScalarKind, Extension>> = {
  bfloat16: "GL_ARM_tensors_bfloat16",
  floate5m2: "GL_ARM_tensors_float_e5m2",
  floate4m3: "GL_ARM_tensors_float_e4m3",
};

const SPIRV_TYPE_INT = 21;
const SPIRV_TYPE_FLOAT = 22;

/** The scalar that an OpTypeInt or an OpTypeFloat spells, if the language has it. */
function scalarOfSpirvType(type: SpirvType): Type {
  const { id } = type.instruction;
  const [bits, signed] = type.operands.map(
    (operand) => operand.kind === "literal" && operand.value,
  );
  const stem =
    id === SPIRV_TYPE_FLOAT && signed === undefined
      ? "float"
      : id === SPIRV_TYPE_INT && (signed ? "int" : "uint");
  return builtinType(`${stem}${bits}_t`) ?? type;
}

function componentKind(
  context: Context,
  row: FamilyRow,
  argument: syntax.TypeSpecifier,
): ScalarKind | null {
  const written = resolveType(context, argument);
  const type = written.kind === "spirv" ? scalarOfSpirvType(written) : written;
  if (type.kind === "scalar" && row.components?.(type.scalar)) {
    const extension = row.family === "tensorARM" && TENSOR_ELEMENT_EXTENSIONS[type.scalar];
    if (extension) requireExtension(context, [extension], `a tensor of ${type.scalar}_t`, argument);
    return type.scalar;
  }
  if (type !== ERROR) {
    const need = row.components === isNumber ? "an integer or floating-point scalar" : "a scalar";
    context.log.report(messages.invalidTypeParameter, argument, "the component type", need);
  }
  return null;
}

function integerParameter(
  context: Context,
  row: FamilyRow,
  argument: Argument,
  index: number,
): TypeParameter | null {
  const expression = argument.kind === "type" ? null : checkExpression(context, argument);
  if (expression?.type === ERROR) return null;
  if (
    row.family === "tensorViewNV" &&
    expression?.kind === "constant" &&
    typeof expression.values[0] === "boolean"
  ) {
    return { value: Number(expression.values[0]), expression: null };
  }
  const parameter = expression && sizeParameter(expression);
  const [least, most] = row.ranges[index] ?? row.ranges.at(-1);
  if (parameter?.expression) {
    if (scalarBits(scalarKindOf(parameter.expression.type)!) === 32) return parameter;
    context.log.report(
      messages.invalidTypeParameter,
      argument,
      "a specializable type parameter",
      "of 32 bits",
    );
    return null;
  }
  if (parameter && parameter.value >= least && parameter.value <= (most ?? Infinity))
    return parameter;
  const need = `a constant integer ${most ? `from ${least} to ${most}` : `of at least ${least}`}`;
  context.log.report(messages.invalidTypeParameter, argument, "this type parameter", need);
  return null;
}

function isPermutation([dimensions, , ...order]: readonly TypeParameter[]): boolean {
  const used = order.slice(0, dimensions.value);
  if (dimensions.expression || used.some(({ expression }) => expression)) return true;
  return used.every((_, i) => used.some(({ value }) => value === i));
}

export function resolveParameterized(
  context: Context,
  keyword: syntax.BuiltInType,
  written: readonly Argument[] | null,
): Type {
  const { name } = keyword;
  if (!Object.hasOwn(FAMILIES, name)) {
    context.log.report(messages.unknownType, keyword, name);
    return ERROR;
  }
  const row = FAMILIES[name];
  requireExtension(context, row.extensions, `the type '${name}'`, keyword);
  if (row.family === "tensorARM") context.unit.modes.useStorageBuffer = true;
  const component = row.components && written?.[0]?.kind === "type" ? written[0] : null;
  const integers = written?.slice(component ? 1 : 0) ?? [];
  const [least, most] = row.integers;
  if ((row.components && !component) || integers.length < least || integers.length > most) {
    context.log.report(messages.wrongTypeParameters, keyword, name, `the parameters ${row.form}`);
    return ERROR;
  }
  let scalar = component && componentKind(context, row, component);
  const parameters = integers.map((argument, i) => integerParameter(context, row, argument, i));
  if ((component && !scalar) || !parameters.every((parameter) => parameter !== null)) return ERROR;
  if (row.widths) {
    scalar = row.widths[parameters[0].value];
    if (!scalar) {
      const need = `one of ${Object.keys(row.widths).join(", ")}`;
      context.log.report(messages.invalidTypeParameter, integers[0], "the number of bits", need);
      return ERROR;
    }
  }
  for (const value of row.defaults?.slice(parameters.length) ?? [])
    parameters.push({ value, expression: null });
  if (row.family === "tensorViewNV" && !isPermutation(parameters)) {
    const need = "a permutation of the dimensions";
    context.log.report(messages.invalidTypeParameter, keyword, "the order of a view", need);
  }
  if (row.family.startsWith("coop")) context.unit.modes.useVulkanMemoryModel = true;
  return createType({ kind: "parameterized", family: row.family, scalar, parameters });
}
