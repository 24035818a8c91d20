import { constantNode, scalarType, simpleType, type Expression } from "@x/intermediate";
import { numberSuffix } from "@x/preprocessor/internal";
import { NEVER, type Availability } from "../../availability.js";
import { literalValue } from "../../literal.js";
import type * as syntax from "../../syntax/index.js";
import { requireExtension, requireFeature } from "../availability.js";
import type { Context } from "../context.js";

const ANY_SIZE = "GL_EXT_shader_explicit_arithmetic_types";

const INT16: Availability = {
  extensions: [`${ANY_SIZE}_int16`, ANY_SIZE, "GL_AMD_gpu_shader_int16"],
};
const INT64: Availability = {
  extensions: [`${ANY_SIZE}_int64`, ANY_SIZE, "GL_ARB_gpu_shader_int64", "GL_NV_gpu_shader5"],
  esFloor: NEVER,
};

const SUFFIXED_LITERALS: Partial<Record<syntax.LiteralType, Availability>> = {
  uint: { desktop: 130, es: 300 },
  int16: INT16,
  uint16: INT16,
  int64: INT64,
  uint64: INT64,
  float16: {
    extensions: [
      `${ANY_SIZE}_float16`,
      ANY_SIZE,
      "GL_AMD_gpu_shader_half_float",
      "GL_NV_gpu_shader5",
    ],
  },
  double: {
    desktop: 400,
    extensions: ["GL_ARB_gpu_shader_fp64", "GL_ARB_vertex_attrib_64bit"],
    esFloor: NEVER,
  },
};

const FLOAT_SUFFIX: Availability = { desktop: 120, es: 300 };

function checkSuffix(context: Context, node: syntax.Literal): void {
  const { type, text } = node;
  if (type === "float") {
    if (context.version < 120 && !context.options.relaxedErrors && numberSuffix(text) === "f")
      requireFeature(context, FLOAT_SUFFIX, "the suffix 'f'", node);
    return;
  }
  const row = type !== "int" && SUFFIXED_LITERALS[type];
  if (row) requireFeature(context, row, `the ${type} literal '${text}'`, node);
}

export function checkLiteral(context: Context, node: syntax.Literal): Expression {
  checkSuffix(context, node);
  const constant = constantNode(scalarType(node.type), [literalValue(node)], node.at);
  constant.literal = true;
  return constant;
}

export function checkString(context: Context, node: syntax.StringLiteral): Expression {
  const extensions = ["GL_EXT_debug_printf", "GL_EXT_spirv_intrinsics", "GL_EXT_abort"] as const;
  requireExtension(context, extensions, "a string", node);
  const constant = constantNode(simpleType("string"), [node.value], node.at);
  constant.literal = true;
  return constant;
}
