/** The functions of each component. */
import {
  builtinNode,
  isFloatKind,
  isUnsignedKind,
  type Expression,
  type Type,
} from "@x/intermediate";
import { buildBinary, buildUnary } from "@x/semantics";
import { completeCall, passOut } from "../expressions/arguments.js";
import { assignResult } from "../expressions/assignment.js";
import { choose } from "../expressions/conditional.js";
import { convertKind } from "../expressions/conversions.js";
import { operate, remainder } from "../expressions/operators.js";
import { isNumber, type Numeric } from "../expressions/promotion.js";
import { openSite, repeatable, spill, type Site } from "../expressions/site.js";
import { apply, kindOf, like } from "./build.js";
import {
  ALL_FLOATS,
  family,
  fixed,
  FLOATS,
  generic,
  NUMBERS,
  type IntrinsicTable,
  type Lowering,
} from "./rows.js";

const SMALLEST_NORMAL = { float16: 2 ** -14, float: 2 ** -126, double: 2 ** -1022 };

/** `modf` and `frexp`, whose second result goes to an argument. */
function withSecondResult(op: "modf" | "floatFrexp"): Lowering {
  return (outer, [x, target], type) => {
    if (!isNumber(target) || target.type.kind === "matrix") return null;
    const site = openSite(outer.context, outer.where);
    const after: Expression[] = [];

    const second = passOut(site, target, type, false, after);
    return completeCall(site, builtinNode(type, op, [x, second], site.at), after);
  };
}

function sincos(site: Site, [angle, sine, cosine]: Expression[]): Expression {
  // The angle may be one of the two results.
  const aliased =
    angle.kind === "symbol" && sine.kind === "symbol" && angle.variable === sine.variable;
  const x =
    aliased || !site.context.dialect.quirks.repeatsOperands
      ? spill(site, angle)
      : repeatable(site, angle);
  site.steps.push(assignResult(site, sine, apply(site, "sin", x.type, x)));
  return assignResult(site, cosine, apply(site, "cos", x.type, x));
}

function isFinite(site: Site, [value]: Expression[], type: Type): Expression {
  const x = spill(site, value, "@finitetmp");
  const [number, bounded] = (["isnan", "isinf"] as const).map((op) =>
    buildUnary("logicalNot", apply(site, op, type, x), site.at),
  );
  return buildBinary(type, "logicalAnd", number, bounded, site.at);
}

function isNormal(site: Site, [value]: Expression[]): Expression {
  const magnitude = spill(site, apply(site, "abs", value.type, value));
  const smallest = like(
    site,
    value,
    SMALLEST_NORMAL[kindOf(value) as keyof typeof SMALLEST_NORMAL],
  );
  const bounded = operate(site, "<", magnitude, like(site, value, Infinity));
  return operate(site, "&&", operate(site, ">=", magnitude, smallest), bounded);
}

function sign(site: Site, [x]: Expression[]): Expression {
  if (isUnsignedKind(kindOf(x))) return convertKind(site, convertKind(site, x, "bool"), "int");
  const signs = apply(site, "sign", x.type, x);
  return site.context.dialect.signIsInteger ? convertKind(site, signs, "int") : signs;
}

function saturate(site: Site, [x]: Expression[], type: Type): Expression {
  const node = builtinNode(type, "clamp", [x, like(site, x, 0), like(site, x, 1)], site.at);
  return site.context.dialect.exactConstants ? apply(site, "clamp", type, ...node.args) : node;
}

function multiplyAdd(site: Site, [a, b, c]: Expression[], type: Type): Expression {
  if (isFloatKind(kindOf(a))) return apply(site, "fma", type, a, b, c);
  return operate(site, "+", operate(site, "*", a, b), c);
}

function oneToOne(): IntrinsicTable {
  return family("T(T)", FLOATS, {
    acos: "acos",
    asin: "asin",
    atan: "atan",
    ceil: "ceil",
    cos: "cos",
    cosh: "cosh",
    degrees: "degrees",
    exp: "exp",
    exp2: "exp2",
    floor: "floor",
    frac: "fract",
    log: "log",
    log2: "log2",
    log10: (site, [x], type) =>
      operate(site, "*", apply(site, "log2", type, x), like(site, x, Math.log10(2))),
    radians: "radians",
    round: (site, [x], type) =>
      apply(site, site.context.dialect.dx9 ? "round" : "roundEven", type, x),
    rsqrt: "inversesqrt",
    sin: "sin",
    sinh: "sinh",
    sqrt: "sqrt",
    tan: "tan",
    tanh: "tanh",
    trunc: "trunc",
  });
}

export function mathIntrinsics(): IntrinsicTable {
  return {
    ...oneToOne(),
    ...family("T(T)", ALL_FLOATS, {
      saturate,
      rcp: (site, [x]) => operate(site, "/", like(site, x, 1), x),
    }),
    ...family("bool#(T)", ALL_FLOATS, {
      isnan: "isnan",
      isinf: "isinf",
      isfinite: isFinite,
      isnormal: isNormal,
    }),
    ...family("T(T, T)", FLOATS, {
      atan2: "atan",
      pow: "pow",
      step: "step",
      ldexp: (site, [x, exponent], type) =>
        operate(site, "*", x, apply(site, "exp2", type, exponent)),
    }),
    ...family("T(T, T)", NUMBERS, { min: "min", max: "max" }),
    ...family("T(T, T, T)", NUMBERS, { clamp: "clamp", mad: multiplyAdd }),
    ...family("T(T, out T)", FLOATS, {
      modf: withSecondResult("modf"),
      frexp: withSecondResult("floatFrexp"),
    }),
    abs: generic("T(T)", NUMBERS, (site, [x], type) =>
      isUnsignedKind(kindOf(x)) ? x : apply(site, "abs", type, x),
    ),
    sign: generic("T(T)", NUMBERS, sign),
    fmod: generic("T(T, T)", FLOATS, (site, [x, y]) => remainder(site, x as Numeric, y as Numeric)),
    fma: generic("T(T, T, T)", ["double"], "fma"),
    lerp: generic("T(T, T, T|S)", FLOATS, "mix"),
    smoothstep: generic("T(T, T, T)", FLOATS, "smoothstep"),
    sincos: generic("void(T, out T, out T)", FLOATS, sincos),
    and: fixed("bool#(bool#, bool#)", (site, [a, b]) => operate(site, "&&", a, spill(site, b))),
    or: fixed("bool#(bool#, bool#)", (site, [a, b]) => operate(site, "||", a, spill(site, b))),
    select: fixed("any(any, any, any)", (site, [condition, a, b]) => choose(site, condition, a, b)),
  };
}
