/** The values of the built-in functions that are folded wherever their arguments are constants. */
import {
  type BinaryOperator,
  type Constant,
  type Scalar,
  type NumericType,
  bitsOfNan,
  nanWithBits,
  scalarBits,
} from "@x/intermediate";
import { componentWise, negateValue } from "./operators.js";
import { convertValue } from "./scalars.js";

/** Gives the components of a result of that type, or null for an overload that is not folded. */
export type Fold = (args: readonly Constant[], type: NumericType) => Scalar[] | null;
export type FoldTable = Readonly<Record<string, Fold | undefined>>;

/** Applies a function to each component; a scalar argument serves all of them. */
export function each(compute: (...values: Scalar[]) => Scalar): Fold {
  return (args, type) =>
    Array.from({ length: type.rows * type.columns }, (_, i) =>
      convertValue(compute(...args.map(({ values }) => values[i] ?? values[0])), type.scalar),
    );
}

export function eachNumber(compute: (...values: number[]) => Scalar): Fold {
  return each((...values) => compute(...values.map(Number)));
}

/** Applies a function to whole vectors or matrices of floats. */
export function whole(compute: (...vectors: number[][]) => number | number[]): Fold {
  return (args) => [compute(...args.map(({ values }) => values.map(Number)))].flat();
}

function comparison(op: BinaryOperator): Fold {
  return ([left, right]) => componentWise(op, left.values, right.values, "bool");
}

const BIT_CAST_VIEWS = {
  float: Float32Array,
  double: Float64Array,
  int: Int32Array,
  uint: Uint32Array,
  int64: BigInt64Array,
  uint64: BigUint64Array,
};

function bitCast(from: keyof typeof BIT_CAST_VIEWS, to: keyof typeof BIT_CAST_VIEWS): Fold {
  return each((value) => {
    const buffer = new ArrayBuffer(8);
    const width = scalarBits(from) === 64 ? 64 : 32;
    if (Number.isNaN(Number(value))) return bitsOfNan(value, width);
    const source: Record<number, Scalar> = new BIT_CAST_VIEWS[from](buffer);
    source[0] = value;
    const [result] = new BIT_CAST_VIEWS[to](buffer);
    return Number.isNaN(result) ? nanWithBits(BigInt.asUintN(width, BigInt(value)), width) : result;
  });
}

const min = (a: Scalar, b: Scalar): Scalar => (b < a ? b : a);
const max = (a: Scalar, b: Scalar): Scalar => (a < b ? b : a);
const dot = (a: number[], b: number[]): number => a.reduce((sum, x, i) => sum + x * b[i], 0);
const length = (a: number[]): number => Math.sqrt(dot(a, a));

export function roundEven(x: number): number {
  const nearest = Math.round(x);
  return nearest - x === 0.5 && nearest % 2 !== 0 ? nearest - 1 : nearest;
}

function smoothstep(low: number, high: number, x: number): number {
  const t = Math.min(Math.max((x - low) / (high - low), 0), 1);
  return t * t * (3 - 2 * t);
}

function refract(incident: number[], normal: number[], [eta]: number[]): number[] {
  const cosine = dot(normal, incident);
  const k = 1 - eta * eta * (1 - cosine * cosine);
  return incident.map((x, i) => (k < 0 ? 0 : eta * x - (eta * cosine + Math.sqrt(k)) * normal[i]));
}

export const mix: Fold = /* @__PURE__ */ each((x, y, a) => {
  if (typeof a === "boolean") return a ? y : x;
  return Number(x) * (1 - Number(a)) + Number(y) * Number(a);
});

function trigonometry(): FoldTable {
  return {
    radians: eachNumber((x) => (x * Math.PI) / 180),
    degrees: eachNumber((x) => (x * 180) / Math.PI),
    sin: eachNumber(Math.sin),
    cos: eachNumber(Math.cos),
    tan: eachNumber(Math.tan),
    asin: eachNumber(Math.asin),
    acos: eachNumber(Math.acos),
    atan: eachNumber((y, x?: number) => (x === undefined ? Math.atan(y) : Math.atan2(y, x))),
    sinh: eachNumber(Math.sinh),
    cosh: eachNumber(Math.cosh),
    tanh: eachNumber(Math.tanh),
    asinh: eachNumber(Math.asinh),
    acosh: eachNumber(Math.acosh),
    atanh: eachNumber(Math.atanh),
  };
}

function exponential(): FoldTable {
  return {
    pow: eachNumber(Math.pow),
    exp: eachNumber(Math.exp),
    log: eachNumber(Math.log),
    exp2: eachNumber((x) => 2 ** x),
    log2: eachNumber(Math.log2),
    sqrt: eachNumber(Math.sqrt),
    inversesqrt: eachNumber((x) => 1 / Math.sqrt(x)),
  };
}

function common(): FoldTable {
  return {
    abs: ([{ values }], { scalar }) =>
      values.map((x) => (Number(x) < 0 || Object.is(x, -0) ? negateValue(x, scalar) : x)),
    sign: eachNumber((x) => (x === 0 ? 0 : x < 0 ? -1 : 1)),
    floor: eachNumber(Math.floor),
    trunc: eachNumber(Math.trunc),
    round: eachNumber((x) => Math.floor(x + 0.5)),
    roundEven: eachNumber(roundEven),
    ceil: eachNumber(Math.ceil),
    fract: eachNumber((x) => x - Math.floor(x)),
    mod: eachNumber((x, y) => x - y * Math.floor(x / y)),
    min: each(min),
    max: each(max),
    clamp: each((x, low, high) => min(max(x, low), high)),
    mix: (args, type) => (/float|double/.test(type.scalar) ? mix(args, type) : null),
    step: eachNumber((edge, x) => (x < edge ? 0 : 1)),
    smoothstep: eachNumber(smoothstep),
    isnan: eachNumber(Number.isNaN),
    isinf: eachNumber((x) => Math.abs(x) === Infinity),
    floatBitsToInt: bitCast("float", "int"),
    floatBitsToUint: bitCast("float", "uint"),
    intBitsToFloat: bitCast("int", "float"),
    uintBitsToFloat: bitCast("uint", "float"),
    doubleBitsToInt64: bitCast("double", "int64"),
    doubleBitsToUint64: bitCast("double", "uint64"),
    int64BitsToDouble: bitCast("int64", "double"),
    uint64BitsToDouble: bitCast("uint64", "double"),
  };
}

function geometric(): FoldTable {
  return {
    length: whole(length),
    distance: whole((a, b) => length(a.map((x, i) => x - b[i]))),
    dot: (args, type) => (/float|double/.test(type.scalar) ? whole(dot)(args, type) : null),
    cross: whole((a, b) =>
      a.map((_, i) => a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3]),
    ),
    normalize: whole((a) => a.map((x) => x / length(a))),
    faceforward: whole((n, i, reference) => (dot(reference, i) < 0 ? n : n.map((x) => -x))),
    reflect: whole((i, n) => i.map((x, k) => x - 2 * dot(n, i) * n[k])),
    refract: whole(refract),
    matrixCompMult: eachNumber((a, b) => a * b),
    outerProduct: whole((column, row) => row.flatMap((y) => column.map((x) => x * y))),
  };
}

function relational(): FoldTable {
  return {
    lessThan: comparison("less"),
    lessThanEqual: comparison("lessOrEqual"),
    greaterThan: comparison("greater"),
    greaterThanEqual: comparison("greaterOrEqual"),
    equal: comparison("equal"),
    notEqual: comparison("notEqual"),
    any: ([{ values }]) => [values.some(Boolean)],
    all: ([{ values }]) => [values.every(Boolean)],
    not: each((x) => !x),
  };
}

function derivatives(): FoldTable {
  const zero = each(() => 0);
  const names = ["dFdx", "dFdy", "fwidth"].flatMap((f) => [f, `${f}Fine`, `${f}Coarse`]);
  return Object.fromEntries(names.map((name) => [name, zero]));
}

export function eagerFolds(): FoldTable {
  return {
    ...trigonometry(),
    ...exponential(),
    ...common(),
    ...geometric(),
    ...relational(),
    ...derivatives(),
  };
}
