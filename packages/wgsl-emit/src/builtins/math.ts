/** Functions of numbers, vectors and matrices. */
import {
  isNumeric,
  scalarKindOf,
  withComponents,
  type BuiltinCall,
  type Expression,
} from "@x/intermediate";
import { lacking, temporary, type Context } from "../context.js";
import { emitBinary } from "../expressions/operators.js";
import { emitValues } from "../expressions/expression.js";
import {
  binary,
  call,
  construct,
  literal,
  member,
  not,
  type BinarySymbol,
  type Expr,
} from "../syntax/expression.js";
import { asScalar, componentsOf, typeText, vectorText } from "../types.js";
import {
  argumentsOf,
  defined,
  direct,
  output,
  rows,
  tabled,
  widened,
  type Emitter,
} from "./emitter.js";
import { inverseBody } from "./inverse.js";

// prettier-ignore
const SAME_NAME = [
  "radians", "degrees", "sin", "cos", "tan", "asin", "acos", "sinh", "cosh", "tanh", "asinh", "acosh", "atanh",
  "exp", "log", "exp2", "log2", "sqrt", "abs", "floor", "ceil", "trunc", "round", "fract",
  "length", "distance", "cross", "transpose", "determinant",
] as const;

const RENAMED = {
  inversesqrt: "inverseSqrt",
  roundEven: "round",
  packUnorm2x16: "pack2x16unorm",
  packSnorm2x16: "pack2x16snorm",
  packHalf2x16: "pack2x16float",
  packUnorm4x8: "pack4x8unorm",
  packSnorm4x8: "pack4x8snorm",
  unpackUnorm2x16: "unpack2x16unorm",
  unpackSnorm2x16: "unpack2x16snorm",
  unpackHalf2x16: "unpack2x16float",
  unpackUnorm4x8: "unpack4x8unorm",
  unpackSnorm4x8: "unpack4x8snorm",
};

const DERIVATIVES = {
  dFdx: "dpdx",
  dFdy: "dpdy",
  dFdxFine: "dpdxFine",
  dFdyFine: "dpdyFine",
  dFdxCoarse: "dpdxCoarse",
  dFdyCoarse: "dpdyCoarse",
  fwidth: "fwidth",
  fwidthFine: "fwidthFine",
  fwidthCoarse: "fwidthCoarse",
};

const COMPARISONS = {
  lessThan: "<",
  lessThanEqual: "<=",
  greaterThan: ">",
  greaterThanEqual: ">=",
  equal: "==",
  notEqual: "!=",
} as const;

function comparison(symbol: BinarySymbol): Emitter {
  return (context, node) => {
    const [left, right] = emitValues(context, node.args);
    return binary(left, symbol, right);
  };
}

/** WGSL has derivatives of 32-bit floats only. */
function derivative(name: string): Emitter {
  return (context, node) => {
    if (context.unit.stage !== "fragment") lacking(context, "derivatives outside fragment shaders");
    const { type } = node;
    const value = call(name, asScalar(context, argumentsOf(context, node)[0], type, "float"));
    return asScalar(context, value, withComponents(type, "float"), scalarKindOf(type) ?? "float");
  };
}

/** WGSL has these for vectors only. */
function geometric(name: string, scalarBody: string): Emitter {
  return (context, node) =>
    (componentsOf(node.args[0].type) > 1 ? direct(name) : defined(name, `return ${scalarBody};`))(
      context,
      node,
    );
}

/** Whether two bounds may be constants of which some pair fails `isOrdered`. */
function mayBeDisordered(
  low: Expression,
  high: Expression,
  isOrdered: (a: number, b: number) => boolean,
): boolean {
  if (low.kind !== "constant" || high.kind !== "constant")
    return [low, high].every(({ kind }) => kind === "constant" || kind === "construct");
  return low.values.some((a) =>
    high.values.some((b) => !isOrdered(Math.fround(Number(a)), Math.fround(Number(b)))),
  );
}

/** `modf` and `frexp` give a structure, whose second member goes to the `out` argument. */
function split(name: "modf" | "frexp"): Emitter {
  return (context, node) => {
    const parts = temporary(context, construct(name, argumentsOf(context, node, 1)));
    const { type } = node.args[0];
    if (name === "modf") output(context, node, 1, member(parts, "whole"));
    else output(context, node, 1, member(parts, "exp"), withComponents(type, "int"));
    return member(parts, "fract");
  };
}

function floatClass(name: string, symbol: string): Emitter {
  return defined(name, (context, { type }) => {
    const [bits, floats] = (["uint", "float"] as const).map((scalar) =>
      vectorText(context, scalar, componentsOf(type)),
    );
    return `return (bitcast<${bits}>(${floats}(a)) & ${bits}(0x7fffffff)) ${symbol} ${bits}(0x7f800000);`;
  });
}

function emitLdexp(context: Context, node: BuiltinCall): Expr {
  const [value, exponent] = widened(context, node, true);
  const scalar = scalarKindOf(node.args[1].type);
  if (scalar !== "int" && scalar !== "uint") return binary(value, "*", call("exp2", exponent));
  return call(
    "ldexp",
    value,
    asScalar(context, exponent, withComponents(node.type, scalar), "int"),
  );
}

function emitSign(context: Context, node: BuiltinCall): Expr {
  const [value] = argumentsOf(context, node);
  const { type } = node.args[0];
  const sign =
    scalarKindOf(type) === "uint"
      ? call("min", value, call(typeText(context, type), literal(1)))
      : call("sign", value);
  return asScalar(context, sign, type, scalarKindOf(node.type) ?? "int");
}

/** WGSL's `%` has the sign of the dividend, for floats as for integers. */
function emitRemainder(context: Context, { type, args: [left, right] }: BuiltinCall): Expr {
  const [a, b] = emitValues(context, [left, right]);
  return emitBinary(context, { op: "modulo", type, left, right }, a, b);
}

const reduction =
  (name: string): Emitter =>
  (context, node) => {
    const { type } = node.args[0];
    return call(name, asScalar(context, argumentsOf(context, node)[0], type, "bool"));
  };

const bitcast: Emitter = (context, node) =>
  construct(`bitcast<${typeText(context, node.type)}>`, argumentsOf(context, node));

/** The passes turn these into work on columns. */
const byColumn: Emitter = (context) => lacking(context, "such product of matrices in a constant");

const dot: Emitter = (context, node) => {
  const [{ type: a }, { type: b }] = node.args;
  if (a === b || !isNumeric(node.type)) return geometric("dot", "a * b")(context, node);
  const { scalar } = node.type;
  return construct(
    "dot",
    argumentsOf(context, node).map((value, i) =>
      asScalar(context, value, node.args[i].type, scalar),
    ),
  );
};

export function mathEmitters() {
  return {
    ...rows(SAME_NAME, direct),
    ...rows(
      ["pow", "min", "max", "step", "fma"],
      (name) => (context, node) => construct(name, widened(context, node)),
    ),
    ...rows(["any", "all"], reduction),
    ...rows(
      [
        "floatBitsToInt",
        "floatBitsToUint",
        "intBitsToFloat",
        "uintBitsToFloat",
        "packFloat2x16",
        "unpackFloat2x16",
      ],
      () => bitcast,
    ),
    ...rows(["matrixCompMult", "outerProduct"], () => byColumn),
    ...rows(["dot", "sumOfProducts"], () => dot),
    ...rows(["frexp", "floatFrexp"], () => split("frexp")),
    ...tabled(RENAMED, direct),
    ...tabled(DERIVATIVES, derivative),
    ...tabled(COMPARISONS, comparison),
    atan: (context, node) => direct(node.args.length === 2 ? "atan2" : "atan")(context, node),
    sign: emitSign,
    mod: defined("floorMod", "return a - b * floor(a / b);"),
    remainder: emitRemainder,
    clamp: (context, node) =>
      construct(
        "clamp",
        widened(
          context,
          node,
          mayBeDisordered(node.args[1], node.args[2], (a, b) => a <= b),
        ),
      ),
    smoothstep: (context, node) =>
      construct(
        "smoothstep",
        widened(
          context,
          node,
          mayBeDisordered(node.args[0], node.args[1], (a, b) => a < b),
        ),
      ),
    mix: (context, node) =>
      construct(
        scalarKindOf(node.args[2].type) === "bool" ? "select" : "mix",
        widened(context, node),
      ),
    modf: split("modf"),
    ldexp: emitLdexp,
    isnan: floatClass("isNan", ">"),
    isinf: floatClass("isInfinite", "=="),
    normalize: geometric("normalize", "sign(a)"),
    faceforward: geometric("faceForward", "select(-a, a, b * c < 0)"),
    reflect: geometric("reflect", "a - 2 * a * b * b"),
    refract: geometric("refract", "refract(vec2(a, 0), vec2(b, 0), c).x"),
    not: (context, node) => not(argumentsOf(context, node)[0]),
    inverse: defined("inverse", (_, { type }) => inverseBody(componentsOf(type))),
    min3: defined("min3", "return min(min(a, b), c);"),
    max3: defined("max3", "return max(max(a, b), c);"),
    mid3: defined("mid3", "return max(min(a, b), min(max(a, b), c));"),
    expectEXT: (context, node) => argumentsOf(context, node, 1)[0],
    // These change nothing that the shader computes.
    ...rows(["assumeEXT", "debugPrintfEXT", "debugBreak"], () => () => undefined),
  } satisfies Record<string, Emitter>;
}
