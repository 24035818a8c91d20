/** Random expressions of a given type. */
import type { Random } from "../random.js";
import { BOOL, FLOAT, INT, nameOf, spell, type Kind, type Role, type ValueType } from "./types.js";

export interface Generator {
  readonly random: Random;
  readonly es: boolean;
  readonly kinds: readonly Kind[];
  /** The types whose names the program has to declare, by their spelling. */
  readonly used: Map<string, ValueType>;
}

/** Makes a form of expression, or gives null where the type has none. */
type Form = (generator: Generator, type: ValueType, depth: number) => string | null;

const OPERATORS = {
  float: ["+", "-", "*", "/"],
  integer: ["+", "-", "*", "/", "%", "&", "|", "^"],
  bool: ["&&", "||", "^^"],
};

/** Functions whose arguments and result all have one type, by their number of arguments. */
const FUNCTIONS = {
  float: { abs: 1, floor: 1, sign: 1, min: 2, max: 2, step: 2, clamp: 3, mix: 3, fma: 3 },
  integer: { min: 2, max: 2, clamp: 3 },
};

export function anyType({ random, kinds }: Generator): ValueType {
  return { kind: random.pick(kinds), size: random.pick([1, 1, 2, 3, 4]) };
}

function use(generator: Generator, role: Role, type: ValueType): string {
  generator.used.set(spell(type), type);
  return nameOf(role, type);
}

function index(generator: Generator, depth: number): string {
  if (generator.random.oneIn(2)) return generator.random.pick(["0", "1"]);
  return `${use(generator, "local", { kind: INT, size: 1 })} & ${expression(generator, { kind: INT, size: 1 }, depth)}`;
}

function swizzle(random: Random, count: number): string {
  const letters = ["x", "y", "z", "w"];
  return Array.from(
    { length: count },
    () => letters.splice(random.below(letters.length), 1)[0],
  ).join("");
}

export function place(generator: Generator, type: ValueType, depth: number): string {
  const { random } = generator;
  const wide = { ...type, size: 4 };
  return random.pick([
    () => use(generator, random.pick(["local", "global", "buffer"] as const), type),
    () => use(generator, "local", type),
    () => `${use(generator, "struct", type)}.value`,
    () => `${use(generator, "array", type)}[${index(generator, depth)}]`,
    () =>
      `${use(generator, random.pick(["local", "buffer"] as const), wide)}.${swizzle(random, type.size)}`,
  ])();
}

function leaf(generator: Generator, type: ValueType): string {
  const { random } = generator;
  const splat = (scalar: string) => (type.size === 1 ? scalar : `${spell(type)}(${scalar})`);
  return random.pick([
    () => splat(random.pick(type.kind.literals)),
    () => splat(`specialized_${type.kind.scalar}`),
    () => use(generator, random.pick(["constant", "uniform"] as const), type),
    () => place(generator, type, 0),
    () => place(generator, type, 0),
  ])();
}

/** Sometimes of another kind, which converts implicitly. */
export function convertible(generator: Generator, type: ValueType, depth: number): string {
  const { random, es, kinds } = generator;
  const sources = es ? [] : kinds.filter(({ scalar }) => type.kind.from.includes(scalar));
  const kind = sources.length > 0 && random.oneIn(4) ? random.pick(sources) : type.kind;
  return expression(generator, { ...type, kind }, depth);
}

export function assignment(generator: Generator, type: ValueType, depth: number): string {
  const { family } = type.kind;
  const operator = family === "bool" ? "" : generator.random.pick(["", ...OPERATORS[family]]);
  return `${place(generator, type, depth)} ${operator}= ${convertible(generator, type, depth)}`;
}

const binary: Form = (generator, type, depth) => {
  const { random } = generator;
  if (type.kind === BOOL && type.size > 1) return null;
  const other = convertible(generator, random.oneIn(3) ? { ...type, size: 1 } : type, depth);
  const operands = [expression(generator, type, depth), other];
  if (random.oneIn(2)) operands.reverse();
  return `(${operands.join(` ${random.pick(OPERATORS[type.kind.family])} `)})`;
};

const comparison: Form = (generator, { kind, size }, depth) => {
  if (kind !== BOOL) return null;
  const { random } = generator;
  const compared = size > 1 ? { kind: random.pick([FLOAT, INT]), size } : anyType(generator);
  const [a, b] = [0, 1].map(() => expression(generator, compared, depth));
  if (size > 1) return `${random.pick(["lessThan", "equal"])}(${a}, ${b})`;
  const ordered = compared.size === 1 && compared.kind !== BOOL;
  return `(${a} ${random.pick(ordered ? ["<", ">=", "=="] : ["==", "!="])} ${b})`;
};

const unary: Form = (generator, type, depth) => {
  const { random } = generator;
  if (type.kind === BOOL)
    return `${type.size > 1 ? "not" : "!"}(${expression(generator, type, depth)})`;
  if (random.oneIn(3))
    return `(${random.pick(["++$", "$--"]).replace("$", place(generator, type, depth))})`;
  const operator = type.kind.family === "float" ? "-" : random.pick(["-", "~"]);
  return `(${operator}${expression(generator, type, depth)})`;
};

const builtin: Form = (generator, type, depth) => {
  if (type.kind.family === "bool") return null;
  const known = Object.entries(FUNCTIONS[type.kind.family]);
  const [name, count] = generator.random.pick(
    known.filter(([name]) => name !== "fma" || !generator.es),
  );
  return `${name}(${Array.from({ length: count }, () => expression(generator, type, depth)).join(", ")})`;
};

const linearAlgebra: Form = (generator, type, depth) => {
  if (type.kind !== FLOAT) return null;
  const vector = () => expression(generator, { kind: FLOAT, size: Math.max(type.size, 2) }, depth);
  if (type.size === 1) return `dot(${vector()}, ${vector()})`;
  const matrix = `mat${type.size}(${generator.random.pick(["transform", "2.0", "specialized_float"])})`;
  return generator.random.oneIn(2) ? `(${matrix} * ${vector()})` : `(${vector()} * ${matrix})`;
};

const construction: Form = (generator, type, depth) => {
  const { random, kinds } = generator;
  const part = (size: number) => expression(generator, { kind: random.pick(kinds), size }, depth);
  const first = 1 + random.below(4);
  const parts = first < type.size ? [part(first), part(type.size - first)] : [part(first)];
  return `${spell(type)}(${parts.join(", ")})`;
};

const selection: Form = (generator, type, depth) => {
  const vector = expression(generator, { ...type, size: 4 }, depth);
  if (type.size === 1 && generator.random.oneIn(2)) return `${vector}[${index(generator, depth)}]`;
  return `${vector}.${swizzle(generator.random, type.size)}`;
};

const FORMS: readonly Form[] = [
  binary,
  binary,
  comparison,
  comparison,
  unary,
  builtin,
  linearAlgebra,
  construction,
  selection,
  (generator, type, depth) => `(${assignment(generator, type, depth)})`,
  (generator, type, depth) => {
    if (type.kind.family !== "integer") return null;
    return `(${expression(generator, type, depth)} ${generator.random.pick(["<<", ">>"])} (${index(generator, depth)}))`;
  },
  (generator, type, depth) => {
    const test = expression(generator, { kind: BOOL, size: 1 }, depth);
    return `(${test} ? ${expression(generator, type, depth)} : ${convertible(generator, type, depth)})`;
  },
  (generator, type, depth) =>
    `(${expression(generator, anyType(generator), depth)}, ${expression(generator, type, depth)})`,
  (generator, type, depth) =>
    `${use(generator, "pass", type)}(${convertible(generator, type, depth)}, ${place(generator, type, depth)})`,
  (generator, type, depth) =>
    `${use(generator, "Struct", type)}(${convertible(generator, type, depth)}, 1).value`,
  (generator, type, depth) => {
    const elements = [0, 1].map(() => convertible(generator, type, depth));
    return `${spell(type)}[](${elements.join(", ")})[${index(generator, depth)}]`;
  },
];

export function expression(generator: Generator, type: ValueType, depth: number): string {
  const { random } = generator;
  const compound = depth > 0 && !random.oneIn(8) && random.pick(FORMS)(generator, type, depth - 1);
  return compound || leaf(generator, type);
}
