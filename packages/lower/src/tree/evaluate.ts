/** Works out the small expressions that count a loop or give a texel offset. */
import {
  componentCount,
  hasMembers,
  isNumeric,
  type BinaryOperator,
  type Expression,
  type Type,
  type Variable,
} from "@x/intermediate";

type Known = ReadonlyMap<Variable, readonly number[]>;

const OPERATORS: Partial<Record<BinaryOperator, (a: number, b: number) => number>> = {
  add: (a, b) => a + b,
  subtract: (a, b) => a - b,
  multiply: (a, b) => a * b,
  vectorTimesScalar: (a, b) => a * b,
  divide: (a, b) => a / b,
  modulo: (a, b) => a % b,
  shiftLeft: (a, b) => a << b,
  shiftRight: (a, b) => (a < 0 ? a >> b : a >>> b),
  bitwiseAnd: (a, b) => a & b,
  bitwiseOr: (a, b) => a | b,
  bitwiseXor: (a, b) => a ^ b,
  equal: (a, b) => Number(a === b),
  notEqual: (a, b) => Number(a !== b),
  less: (a, b) => Number(a < b),
  greater: (a, b) => Number(a > b),
  lessOrEqual: (a, b) => Number(a <= b),
  greaterOrEqual: (a, b) => Number(a >= b),
};

const MAX_DEPTH = 64;

function asType(type: Type, values: readonly number[]): readonly number[] | null {
  if (!isNumeric(type)) return values;
  if (!values.every(Number.isFinite)) return null;
  return values.map((value) => {
    if (type.scalar === "bool") return Number(value !== 0);
    return type.scalar === "int"
      ? value | 0
      : type.scalar === "uint"
        ? value >>> 0
        : Math.fround(value);
  });
}

export function applyOperator(
  type: Type,
  op: BinaryOperator,
  left: readonly number[] | null,
  right: readonly number[] | null,
): readonly number[] | null {
  const apply = OPERATORS[op];
  if (!apply || !left || !right) return null;
  const length = Math.max(left.length, right.length);
  if (length !== componentCount(type)) return null;
  return asType(
    type,
    Array.from({ length }, (_, i) => apply(left[i] ?? left[0], right[i] ?? right[0])),
  );
}

/** Every component, with a boolean as 0 or 1. Null where it is not known before the shader runs. */
export function evaluate(node: Expression, known: Known, depth = 0): readonly number[] | null {
  if (depth > MAX_DEPTH) return null;
  const valueOf = (part: Expression) => evaluate(part, known, depth + 1);
  const count = componentCount(node.type);
  switch (node.kind) {
    case "constant":
      return node.values.map(Number);
    case "symbol":
      return known.get(node.variable) ?? null;
    case "convert":
    case "unary": {
      const sign = node.kind === "convert" ? 1 : node.op === "negate" ? -1 : NaN;
      const values = valueOf(node.operand);
      return (
        values &&
        asType(
          node.type,
          values.map((value) => value * sign),
        )
      );
    }
    case "binary":
      return applyOperator(node.type, node.op, valueOf(node.left), valueOf(node.right));
    case "conditional": {
      const condition = valueOf(node.condition);
      return condition?.length === 1
        ? valueOf(condition[0] ? node.whenTrue : node.whenFalse)
        : null;
    }
    case "construct": {
      const parts = node.args.flatMap((part) => valueOf(part) ?? NaN);
      if (node.type.kind === "matrix" || parts.some(Number.isNaN)) return null;
      return asType(
        node.type,
        Array.from({ length: count }, (_, i) => parts[i] ?? parts[0]),
      );
    }
    case "swizzle": {
      const base = valueOf(node.base);
      return base && node.components.map((component) => base[component]);
    }
    case "index": {
      const start = (valueOf(node.index)?.[0] ?? -1) * count;
      const part = start < 0 ? null : valueOf(node.base)?.slice(start, start + count);
      return part?.length === count ? part : null;
    }
    case "member": {
      const { type } = node.base;
      const earlier = hasMembers(type) ? type.members.slice(0, node.member) : [];
      const start = earlier.reduce((sum, each) => sum + componentCount(each.type), 0);
      return valueOf(node.base)?.slice(start, start + count) ?? null;
    }
    default:
      return null;
  }
}
