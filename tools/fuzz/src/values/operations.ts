/** Operators and built-in functions: how each language spells them, and what they compute. */
import { partsOf, type Scalar, type Type } from "./syntax.js";

export interface Operation {
  /** `$0` is the first operand, and `$T` the type of the result. */
  readonly glsl: string;
  readonly hlsl: string;
  readonly arity: number;
  /** Both languages spell it as a call with the arguments in one order, in which they are taken. */
  readonly ordered: boolean;
  /** The scalar types of the operands that it takes. */
  readonly on: readonly Scalar[];
  /** For an operator that has an assignment of its own. */
  readonly symbol?: string;
  /** Gives NaN where the result is undefined. The caller wraps integers to 32 bits. */
  readonly apply: (values: number[][], types: Type[], result: Type) => number[];
}

const INTEGERS: Scalar[] = ["int", "uint"];
const SIGNED: Scalar[] = ["int", "float"];
const NUMBERS: Scalar[] = ["int", "uint", "float"];
const FLOATS: Scalar[] = ["float"];

function whole(on: Scalar[], glsl: string, hlsl: string, apply: Operation["apply"]): Operation {
  const ordered = [glsl, hlsl].every((text) => /^\w+\(\$0,/.test(text));
  return { glsl, hlsl, arity: glsl.split(/\$\d/).length - 1, ordered, on, apply };
}

type Rule = (operands: number[], scalar: Scalar) => number | boolean;

/** Works on each component; a scalar operand stands for all of them. */
function each(on: Scalar[], glsl: string, rule: Rule, hlsl = glsl): Operation {
  return whole(on, glsl, hlsl, (values, [type]) =>
    Array.from({ length: Math.max(...values.map(({ length }) => length)) }, (_, at) => {
      const operands = values.map((value) => value[at] ?? value[0]);
      return Number(rule(operands, type.kind === "vector" ? type.scalar : "float"));
    }),
  );
}

const operator = (on: Scalar[], symbol: string, rule: Rule): Operation => ({
  ...each(on, `($0 ${symbol} $1)`, rule),
  symbol,
});

export const ADD = operator(NUMBERS, "+", ([a, b]) => a + b);
export const SUBTRACT = operator(NUMBERS, "-", ([a, b]) => a - b);
export const MULTIPLY = operator(NUMBERS, "*", ([a, b], scalar) =>
  scalar === "float" ? a * b : Math.imul(a, b),
);
export const AND = operator(INTEGERS, "&", ([a, b]) => a & b);
export const REMAINDER = operator(INTEGERS, "%", ([a, b]) => (a < 0 || b <= 0 ? NaN : a % b));

/** The second operand must be from 1 to 31. */
export const BY_SMALL_NUMBER = [
  REMAINDER,
  operator(INTEGERS, "/", ([a, b]) => (b <= 0 ? NaN : Math.trunc(a / b))),
  operator(INTEGERS, "<<", ([a, b]) => (b < 0 || b > 31 ? NaN : a << b)),
  operator(INTEGERS, ">>", ([a, b]) => (b < 0 || b > 31 ? NaN : Math.floor(a / 2 ** b))),
];

const reverseBits = (value: number): number =>
  parseInt(value.toString(2).padStart(32, "0").split("").reverse().join(""), 2);

/** The operands and the result have one type. */
export const ARITHMETIC = [
  ADD,
  SUBTRACT,
  MULTIPLY,
  ADD,
  MULTIPLY,
  AND,
  operator(INTEGERS, "|", ([a, b]) => a | b),
  operator(INTEGERS, "^", ([a, b]) => a ^ b),
  each(INTEGERS, "(~$0)", ([a]) => ~a),
  each(SIGNED, "(-$0)", ([a]) => -a),
  each(SIGNED, "abs($0)", ([a]) => (a === -(2 ** 31) ? NaN : Math.abs(a))),
  each(["int"], "sign($0)", ([a]) => Math.sign(a)),
  each(NUMBERS, "min($0, $1)", ([a, b]) => Math.min(a, b)),
  each(NUMBERS, "max($0, $1)", ([a, b]) => Math.max(a, b)),
  each(NUMBERS, "clamp($0, $1, $2)", ([a, b, c]) => (b > c ? NaN : Math.min(Math.max(a, b), c))),
  each(FLOATS, "floor($0)", ([a]) => Math.floor(a)),
  each(FLOATS, "trunc($0)", ([a]) => Math.trunc(a)),
  each(FLOATS, "fract($0)", ([a]) => a - Math.floor(a), "frac($0)"),
  each(FLOATS, "step($0, $1)", ([a, b]) => b >= a),
  each(FLOATS, "ceil($0)", ([a]) => Math.ceil(a)),
  each(FLOATS, "clamp($0, 0.0, 1.0)", ([a]) => Math.min(Math.max(a, 0), 1), "saturate($0)"),
  each(["uint"], "bitfieldReverse($0)", ([a]) => reverseBits(a), "reversebits($0)"),
];

const RELATIONS: [string, string, Rule][] = [
  ["<", "lessThan", ([a, b]) => a < b],
  ["<=", "lessThanEqual", ([a, b]) => a <= b],
  [">", "greaterThan", ([a, b]) => a > b],
  [">=", "greaterThanEqual", ([a, b]) => a >= b],
  ["==", "equal", ([a, b]) => a === b],
  ["!=", "notEqual", ([a, b]) => a !== b],
];
export const SCALAR_RELATIONS = RELATIONS.map(([sign, , rule]) =>
  each(NUMBERS, `($0 ${sign} $1)`, rule),
);
export const VECTOR_RELATIONS = RELATIONS.map(([sign, name, rule]) =>
  each(NUMBERS, `${name}($0, $1)`, rule, `($0 ${sign} $1)`),
);

/** The last operand is the vector of booleans that chooses. */
export const CHOOSE = each(
  NUMBERS,
  "mix($0, $1, $2)",
  ([a, b, c]) => (c ? b : a),
  "choose($2, $1, $0)",
);

export const NOT = each(["bool"], "(!$0)", ([a]) => !a);
export const REDUCTIONS = [
  whole(["bool"], "any($0)", "any($0)", ([a]) => [Number(a.includes(1))]),
  whole(["bool"], "all($0)", "all($0)", ([a]) => [Number(!a.includes(0))]),
];
export const EQUAL = whole(NUMBERS, "($0 == $1)", "all($0 == $1)", ([a, b]) => [
  Number(a.every((value, at) => value === b[at])),
]);

export const COMPONENT_PRODUCT = each(
  FLOATS,
  "matrixCompMult($0, $1)",
  ([a, b]) => a * b,
  "($0 * $1)",
);

const dot = (a: number[], b: number[]) => a.reduce((sum, value, at) => sum + value * b[at], 0);

const cut = (value: number[], count: number) =>
  Array.from({ length: count }, (_, at) =>
    value.slice((at * value.length) / count, ((at + 1) * value.length) / count),
  );

const flip = (lines: number[][]) => lines[0].map((_, at) => lines.map((line) => line[at]));

export const DOT = whole(FLOATS, "dot($0, $1)", "dot($0, $1)", ([a, b]) => [dot(a, b)]);

export const TRANSPOSE = whole(FLOATS, "transpose($0)", "transpose($0)", ([a], [type]) =>
  flip(cut(a, type.length)).flat(),
);

export const CORNER = whole(FLOATS, "$T($0)", "(($T)$0)", ([a], [type], result) =>
  cut(a, type.length)
    .slice(0, result.length)
    .flatMap((column) => column.slice(0, partsOf(result)[0].length)),
);

/** A vector on the left is one row, and on the right one column. */
export const PRODUCT = whole(FLOATS, "($0 * $1)", "mul($1, $0)", ([a, b], [left]) => {
  const rows = flip(cut(a, left.length));
  return cut(b, b.length / left.length).flatMap((column) => rows.map((row) => dot(row, column)));
});
