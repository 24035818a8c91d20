/** Functions of numbers, vectors and matrices. */
import {
  scalarKindOf,
  type BuiltinCall,
  type BuiltinOperation,
  type Expression,
} from "@x/intermediate";
import { call, infix, primary, range, temporary } from "../code.js";
import { lacking, type Context } from "../context.js";
import { byColumn } from "../expressions/operators.js";
import { placeOf, storePlace } from "../expressions/place.js";
import { componentsOf, typeText, vectorText } from "../types.js";
import { argumentsOf, defined, direct, widened, type Emitter, type Emitters } from "./emitter.js";
import { inverseBody } from "./inverse.js";

const SAME_NAME = `radians degrees sin cos tan asin acos sinh cosh tanh asinh acosh atanh exp log exp2 log2 sqrt
abs floor ceil trunc round fract length distance cross transpose determinant any all`;

const SAME_NAME_WIDENED = ["pow", "min", "max", "step", "fma"] as const;

const RENAMED: Partial<Record<BuiltinOperation, string>> = {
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

const DERIVATIVES: Partial<Record<BuiltinOperation, string>> = {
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

const OPERATORS: Partial<Record<BuiltinOperation, string>> = {
  lessThan: "<",
  lessThanEqual: "<=",
  greaterThan: ">",
  greaterThanEqual: ">=",
  equal: "==",
  notEqual: "!=",
  remainder: "%",
};

function operator(symbol: string): Emitter {
  return (context, node) => {
    const [left, right] = argumentsOf(context, node, 2, symbol === "%");
    return infix(left, symbol, right);
  };
}

function derivative(name: string): Emitter {
  return (context, node) =>
    context.unit.stage === "fragment"
      ? direct(name)(context, node)
      : lacking(context, "derivatives outside fragment shaders");
}

/** WGSL has these for vectors only. */
function geometric(name: string, scalarBody: string): Emitter {
  return (context, node) =>
    (componentsOf(node.args[0].type) > 1
      ? direct(name)
      : defined(name, () => `return ${scalarBody};`))(context, node);
}

function somePair(
  low: Expression,
  high: Expression,
  test: (a: number, b: number) => boolean,
): boolean {
  if (low.kind !== "constant" || high.kind !== "constant") return false;
  return low.values.some((a) =>
    high.values.some((b) => test(Math.fround(Number(a)), Math.fround(Number(b)))),
  );
}

function emitMix(context: Context, node: BuiltinCall): string {
  return call(
    scalarKindOf(node.args[2].type) === "bool" ? "select" : "mix",
    widened(context, node),
  );
}

/** `modf` and `frexp` give a structure, whose second member goes to the `out` argument. */
function split(name: string, member: string): Emitter {
  return (context, node) => {
    const parts = temporary(context, call(name, argumentsOf(context, node, 1)));
    const [, output] = node.args;
    storePlace(
      context,
      placeOf(context, output, "write-later"),
      `${typeText(context, output.type)}(${parts}.${member})`,
    );
    return `${parts}.fract`;
  };
}

function floatClass(name: string, comparison: string): Emitter {
  return (context, node) => {
    const bits = vectorText(context, "uint", componentsOf(node.type));
    return defined(
      name,
      () => `return (bitcast<${bits}>(a) & ${bits}(0x7fffffff)) ${comparison} ${bits}(0x7f800000);`,
    )(context, node);
  };
}

const bitcast: Emitter = (context, node) =>
  call(`bitcast<${typeText(context, node.type)}>`, argumentsOf(context, node));

function specialEmitters(): Emitters {
  return {
    atan: (context, node) => direct(node.args.length === 2 ? "atan2" : "atan")(context, node),
    sign: (context, node) => {
      const [code] = argumentsOf(context, node);
      return scalarKindOf(node.args[0].type) === "uint"
        ? `min(${code}, ${typeText(context, node.type)}(1))`
        : `sign(${code})`;
    },
    mod: defined("floorMod", () => "return a - b * floor(a / b);"),
    clamp: (context, node) =>
      call(
        "clamp",
        widened(
          context,
          node,
          somePair(node.args[1], node.args[2], (a, b) => a > b),
        ),
      ),
    smoothstep: (context, node) =>
      call(
        "smoothstep",
        widened(
          context,
          node,
          somePair(node.args[0], node.args[1], (a, b) => a >= b),
        ),
      ),
    mix: emitMix,
    modf: split("modf", "whole"),
    frexp: split("frexp", "exp"),
    floatFrexp: split("frexp", "exp"),
    ldexp: (context, node) => {
      const [value, exponent] = argumentsOf(context, node, 2, true);
      if (scalarKindOf(node.args[1].type) === "float")
        return infix(value, "*", `exp2(${exponent})`);
      return call("ldexp", [
        value,
        `${vectorText(context, "int", componentsOf(node.type))}(${exponent})`,
      ]);
    },
    isnan: floatClass("isNan", ">"),
    isinf: floatClass("isInfinite", "=="),
    floatBitsToInt: bitcast,
    floatBitsToUint: bitcast,
    intBitsToFloat: bitcast,
    uintBitsToFloat: bitcast,
    dot: geometric("dot", "a * b"),
    sumOfProducts: geometric("dot", "a * b"),
    normalize: geometric("normalize", "sign(a)"),
    faceforward: geometric("faceForward", "select(-a, a, b * c < 0)"),
    reflect: geometric("reflect", "a - 2 * a * b * b"),
    refract: geometric("refract", "refract(vec2f(a, 0), vec2f(b, 0), c).x"),
    not: (context, node) => `!${primary(argumentsOf(context, node)[0])}`,
    matrixCompMult: (context, node) => {
      const operands = argumentsOf(context, node).map((code) => [code, node.type] as const);
      return byColumn(context, node.type, operands, ([a, b]) => infix(a, "*", b));
    },
    outerProduct: defined(
      "outerProduct",
      ({ args }, result) =>
        `return ${call(
          result,
          range(componentsOf(args[1].type)).map((i) => `a * b[${i}]`),
        )};`,
    ),
    inverse: defined("inverse", ({ type }) => inverseBody(componentsOf(type))),
  };
}

function tabled(
  table: Partial<Record<BuiltinOperation, string>>,
  make: (text: string) => Emitter,
): [string, Emitter][] {
  return Object.entries(table).map(([op, text]) => [op, make(text)]);
}

export function mathEmitters(): Emitters {
  return {
    ...Object.fromEntries([
      ...SAME_NAME.split(/\s+/).map((name): [string, Emitter] => [name, direct(name)]),
      ...SAME_NAME_WIDENED.map((name): [string, Emitter] => [
        name,
        (context, node) => call(name, widened(context, node)),
      ]),
      ...tabled(RENAMED, direct),
      ...tabled(DERIVATIVES, derivative),
      ...tabled(OPERATORS, operator),
    ]),
    ...specialEmitters(),
  };
}
