/** Random expressions of a given type, with side effects anywhere in them. */
import type { Random } from "../random.js";
import * as Ops from "./operations.js";
import {
  BOOL,
  FLOAT,
  INT,
  UINT,
  isScalar,
  literal,
  matrix,
  partsOf,
  scalarsOf,
  vector,
  type Expression,
  type Routine,
  type Scalar,
  type Type,
  type Variable,
} from "./syntax.js";

export interface Scope {
  readonly random: Random;
  readonly variables: Variable[];
  readonly routines: Routine[];
}

const NUMBERS: Scalar[] = ["int", "uint", "float"];
export const SCALARS: Scalar[] = ["int", "int", "uint", "float", "float", "bool"];

export function randomValue(random: Random, type: Type): number[] {
  return scalarsOf(type).map((scalar) => {
    if (scalar === "bool") return random.below(2);
    if (scalar === "float") return (random.below(17) - 6) / random.pick([1, 1, 2]);
    const bits = random.oneIn(8) ? random.below(2 ** 32) : random.below(12);
    return scalar === "uint" ? bits : (bits - 3) | 0;
  });
}

export const use = (variable: Variable): Expression => ({
  kind: "variable",
  type: variable.type,
  operands: [],
  variable,
});

export const apply = (operation: Ops.Operation, type: Type, ...operands: Expression[]) =>
  ({ kind: "operation", type, operands, operation }) satisfies Expression;

export const convert = (type: Type, operand: Expression): Expression => ({
  kind: "convert",
  type,
  operands: [operand],
});

const splat = (type: Type, value: number) => literal(type, ...scalarsOf(type).map(() => value));

export const masked = (scope: Scope, type: Type, mask: number, depth: number): Expression =>
  apply(Ops.AND, type, expression(scope, type, depth), splat(type, mask));

function holds(whole: Type, type: Type): boolean {
  if (whole.name === type.name) return true;
  if (whole.kind !== "vector") return partsOf(whole).some((part) => holds(part, type));
  return type.kind === "vector" && type.scalar === whole.scalar && type.length < whole.length;
}

/** A part of `base` that has the type, which `base` must hold. */
export function select(scope: Scope, base: Expression, type: Type, depth: number): Expression {
  const { random } = scope;
  const whole = base.type;
  if (whole.name === type.name && (whole.kind !== "vector" || isScalar(whole) || !random.oneIn(4)))
    return base;
  if (whole.kind === "vector" && (type.length > 1 || !random.oneIn(3))) {
    const left = [0, 1, 2, 3].slice(0, whole.length);
    const length = random.oneIn(6) ? whole.length : type.length;
    const components = Array.from({ length }, () => left.splice(random.below(left.length), 1)[0]);
    const swizzled = vector(whole.scalar, length);
    const swizzle: Expression = { kind: "swizzle", type: swizzled, operands: [base], components };
    return select(scope, swizzle, type, depth);
  }
  const parts = partsOf(whole);
  const index = random.pick([...parts.keys()].filter((at) => holds(parts[at], type)));
  const part: Expression =
    whole.kind === "struct"
      ? { kind: "member", type: parts[index], operands: [base], index }
      : { kind: "index", type: parts[index], operands: [base, indexInto(scope, whole, depth)] };
  return select(scope, part, type, depth);
}

function indexInto(scope: Scope, { length }: Type, depth: number): Expression {
  if (depth <= 0 || scope.random.oneIn(2)) return literal(INT, scope.random.below(length));
  if (length !== 3) return masked(scope, INT, length - 1, depth - 1);
  return apply(Ops.REMAINDER, UINT, expression(scope, UINT, depth - 1), literal(UINT, length));
}

function place(scope: Scope, type: Type, depth: number, isWritten: boolean) {
  const variables = scope.variables.filter(
    (variable) => (variable.writable || !isWritten) && holds(variable.type, type),
  );
  if (variables.length === 0) return undefined;
  return select(scope, use(scope.random.pick(variables)), type, depth);
}

/** The type itself, or that of some part of it. */
export const typeWithin = (random: Random, type: Type): Type =>
  isScalar(type) || random.oneIn(2) ? type : typeWithin(random, random.pick(partsOf(type)));

export function call(scope: Scope, callee: Routine, depth: number): Expression | undefined {
  const operands = callee.parameters.map(({ type, direction }) => {
    if (direction === "in") return expression(scope, type, depth);
    // Both languages convert an integer on its way out.
    const mayConvert = direction === "out" && type.kind === "vector" && type.scalar === "int";
    const target = mayConvert ? vector(scope.random.pick(NUMBERS), type.length) : type;
    return place(scope, target, depth + 1, true) ?? place(scope, type, depth + 1, true);
  });
  if (!operands.every((operand) => operand !== undefined)) return undefined;
  return { kind: "call", type: callee.result ?? INT, operands, callee };
}

/** An operator for the type, and operands to follow its first. */
function arithmetic(scope: Scope, type: Type, depth: number) {
  const { random } = scope;
  if (type.kind === "matrix")
    return { operation: random.pick([Ops.ADD, Ops.SUBTRACT]), rest: [expression(scope, type, 0)] };
  if (type.kind !== "vector" || type.scalar === "bool") return undefined;
  if (type.scalar !== "float" && random.oneIn(5)) {
    const small = random.oneIn(2)
      ? splat(type, 1 + random.below(9))
      : apply(Ops.ADD, type, masked(scope, type, 7, depth), splat(type, 1));
    return { operation: random.pick(Ops.BY_SMALL_NUMBER), rest: [small] };
  }
  const operation = random.pick(Ops.ARITHMETIC.filter(({ on }) => on.includes(type.scalar)));
  const other = operation.symbol && random.oneIn(3) ? vector(type.scalar) : type;
  const rest = Array.from({ length: operation.arity - 1 }, () => expression(scope, other, depth));
  return { operation, rest };
}

type Maker = (scope: Scope, type: Type, depth: number) => Expression | undefined;

export const assignment: Maker = (scope, type, depth) => {
  const { random } = scope;
  const target = place(scope, type, depth + 1, true);
  if (!target) return undefined;
  const compound = random.oneIn(3) ? undefined : arithmetic(scope, type, depth);
  if (compound && type.kind === "vector" && random.oneIn(3)) {
    const by = random.oneIn(2) ? 1 : -1;
    return { kind: "step", type, operands: [target], by, prefix: random.oneIn(2) };
  }
  const operation = compound?.operation.symbol ? compound.operation : undefined;
  const source = compound && operation ? compound.rest[0] : expression(scope, type, depth);
  return { kind: "assign", type, operands: [target, source], operation };
};

const operation: Maker = (scope, type, depth) => {
  const made = arithmetic(scope, type, depth);
  return made && apply(made.operation, type, expression(scope, type, depth), ...made.rest);
};

const calling: Maker = (scope, type, depth) => {
  const callees = scope.routines.filter(({ result }) => result && holds(result, type));
  const made = callees.length > 0 ? call(scope, scope.random.pick(callees), depth) : undefined;
  return made && select(scope, made, type, depth);
};

const construction: Maker = (scope, type, depth) => {
  if (isScalar(type)) return undefined;
  const parts = [...partsOf(type)];
  if (type.kind === "vector" && type.length > 2 && scope.random.oneIn(2))
    parts.splice(scope.random.below(type.length - 1), 2, vector(type.scalar, 2));
  const operands = parts.map((part) => expression(scope, part, scope.random.below(depth + 1)));
  return { kind: "construct", type, operands };
};

const conversion: Maker = (scope, type, depth) => {
  if (type.kind !== "vector") return undefined;
  const scalar = scope.random.pick(SCALARS);
  const from = vector(scalar, scope.random.pick([1, type.length, type.length, 4]));
  const mayBeInexact = type.scalar === "float" && (scalar === "int" || scalar === "uint");
  return convert(
    type,
    mayBeInexact ? masked(scope, from, 7, depth) : expression(scope, from, depth),
  );
};

/** A part of a value that is no variable. */
const selection: Maker = (scope, type, depth) => {
  if (type.kind !== "vector") return undefined;
  const { random } = scope;
  const size = 2 + random.below(3);
  const whole = random.oneIn(3) ? matrix(2, size) : vector(type.scalar, size);
  if (!holds(whole, type)) return undefined;
  return select(scope, expression(scope, whole, depth), type, depth);
};

const sequencing: Maker = (scope, type, depth) => {
  if (type.kind !== "vector" && type.kind !== "matrix") return undefined;
  const kind = scope.random.oneIn(4) ? "comma" : "conditional";
  const types = kind === "comma" ? [INT, type] : [BOOL, type, type];
  return { kind, type, operands: types.map((each) => expression(scope, each, depth)) };
};

const test: Maker = (scope, type, depth) => {
  if (type.kind !== "vector" || type.scalar !== "bool") return undefined;
  const { random } = scope;
  const pair = (each: Type) => [expression(scope, each, depth), expression(scope, each, depth)];
  const numbers = (length: number) => pair(vector(random.pick(NUMBERS), length));
  const size = 2 + random.below(3);
  if (type.length > 1)
    return apply(random.pick(Ops.VECTOR_RELATIONS), type, ...numbers(type.length));
  switch (random.below(10)) {
    case 0:
      return apply(Ops.NOT, type, expression(scope, type, depth));
    case 1:
      return apply(
        random.pick(Ops.REDUCTIONS),
        type,
        expression(scope, vector("bool", size), depth),
      );
    case 2:
      return apply(Ops.EQUAL, type, ...numbers(size));
    case 3:
    case 4:
      return { kind: random.oneIn(2) ? "and" : "or", type, operands: pair(type) };
    default:
      return apply(random.pick(Ops.SCALAR_RELATIONS), type, ...numbers(1));
  }
};

const algebra: Maker = (scope, type, depth) => {
  const { random } = scope;
  const size = 2 + random.below(2);
  const line = vector("float", size);
  const of = (operator: Ops.Operation, ...types: Type[]) =>
    apply(operator, type, ...types.map((each) => expression(scope, each, depth - 1)));
  if (type.name === FLOAT.name) return of(Ops.DOT, line, line);
  if (type.kind === "vector" && type.scalar === "float") {
    return random.oneIn(2)
      ? of(Ops.PRODUCT, matrix(size, type.length), line)
      : of(Ops.PRODUCT, line, matrix(type.length, size));
  }
  if (type.kind !== "matrix") return undefined;
  const rows = type.element.length;
  return random.pick([
    () => of(Ops.TRANSPOSE, matrix(rows, type.length)),
    () => of(Ops.PRODUCT, matrix(size, rows), matrix(type.length, size)),
    () => of(Ops.CORNER, matrix(4, Math.max(rows, size))),
    () => of(Ops.COMPONENT_PRODUCT, type, type),
    () => of(Ops.MULTIPLY, type, FLOAT),
  ])();
};

const choice: Maker = (scope, type, depth) => {
  if (type.kind !== "vector" || type.scalar === "bool") return undefined;
  const types = [type, type, vector("bool", type.length)];
  return apply(Ops.CHOOSE, type, ...types.map((each) => expression(scope, each, depth)));
};

const WEIGHTS: [Maker, number][] = [
  [operation, 3],
  [test, 4],
  [calling, 2],
  [assignment, 2],
  [construction, 2],
  [conversion, 2],
  [selection, 1],
  [sequencing, 1],
  [algebra, 1],
  [choice, 1],
];
const MAKERS = WEIGHTS.flatMap(([maker, weight]) => Array<Maker>(weight).fill(maker));

export function expression(scope: Scope, type: Type, depth: number): Expression {
  const { random } = scope;
  for (let tries = depth > 0 && !random.oneIn(5) ? 4 : 0; tries > 0; tries--) {
    const made = random.pick(MAKERS)(scope, type, depth - 1);
    if (made) return made;
  }
  const read = random.oneIn(6) ? undefined : place(scope, type, depth, false);
  return read ?? literal(type, ...randomValue(random, type));
}
