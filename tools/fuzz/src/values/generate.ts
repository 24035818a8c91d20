/** Makes the program of a number, and mends it until the languages define its result. */
import { Random } from "../random.js";
import { Undefined, evaluate } from "./evaluate.js";
import {
  SCALARS,
  apply,
  assignment,
  call,
  convert,
  expression,
  masked,
  randomValue,
  select,
  typeWithin,
  use,
  type Scope,
} from "./generate-expressions.js";
import { ADD, MULTIPLY } from "./operations.js";
import {
  BOOL,
  FLOAT,
  INT,
  UINT,
  literal,
  matrix,
  ones,
  overwrite,
  scalarsOf,
  vector,
  type Expression,
  type Program,
  type Routine,
  type Statement,
  type Type,
  type Variable,
} from "./syntax.js";

interface Context extends Scope {
  readonly newName: (letter: string) => string;
  /** The program's structures, arrays and matrices. */
  readonly types: Type[];
  /** In the storage buffer; whatever is observed is mixed into it. */
  readonly checksum: Variable;
  readonly result?: Type;
  readonly jumps: ("break" | "continue" | "return")[];
}

const EXPRESSION_DEPTH = 2;

const some = <T>(random: Random, least: number, most: number, make: () => T): T[] =>
  Array.from({ length: least + random.below(most - least + 1) }, make);

const inner = (context: Context, ...jumps: Context["jumps"]): Context => ({
  ...context,
  variables: [...context.variables],
  jumps: [...context.jumps, ...jumps],
});

function anyType({ random, types }: Context): Type {
  if (types.length > 0 && random.oneIn(3)) return random.pick(types);
  return vector(random.pick(SCALARS), random.pick([1, 1, 1, 2, 3, 4]));
}

function newType(context: Context): Type {
  const { random, newName } = context;
  if (random.oneIn(4)) return matrix(2 + random.below(2), 2 + random.below(3));
  if (random.oneIn(2)) {
    const members = some(random, 1, 3, () => anyType(context));
    return { kind: "struct", name: newName("S"), members, length: members.length };
  }
  const element = anyType(context);
  return { kind: "array", name: newName("A"), element, length: 2 + random.below(2) };
}

const plain = (kind: "evaluate" | Context["jumps"][number], ...operands: Expression[]) =>
  ({ kind, operands, blocks: [] }) satisfies Statement;

const assign = (target: Variable, source: Expression): Statement =>
  plain("evaluate", { kind: "assign", type: target.type, operands: [use(target), source] });

function observe(context: Context, variable: Variable): Statement {
  const scalar = context.random.pick(scalarsOf(variable.type));
  let part = select(context, use(variable), vector(scalar), 0);
  if (scalar === "float") part = convert(INT, apply(ADD, FLOAT, part, copyOf(part)));
  const scaled = apply(MULTIPLY, UINT, use(context.checksum), literal(UINT, 31));
  return assign(context.checksum, apply(ADD, UINT, scaled, convert(UINT, part)));
}

const copyOf = (from: Expression): Expression => ({
  ...from,
  operands: from.operands.map(copyOf),
});

function declaration(context: Context, isGlobal: boolean, depth: number): Statement {
  const { random } = context;
  const type = anyType(context);
  const variable: Variable = { name: context.newName(isGlobal ? "g" : "v"), type, writable: true };
  let operands = [expression(context, type, depth)];
  if (random.oneIn(8)) {
    variable.storage = "const";
    variable.writable = false;
    operands = [literal(type, ...randomValue(random, type))];
  } else if (random.oneIn(6)) {
    if (isGlobal) variable.storage = "shared";
    operands = [];
  }
  context.variables.push(variable);
  return { kind: "declare", variable, operands, blocks: [] };
}

function jump(context: Context, kind = context.random.pick(context.jumps)): Statement {
  const { result } = context;
  if (kind !== "return" || !result) return plain(kind);
  return plain(kind, expression(context, result, EXPRESSION_DEPTH));
}

function loop(context: Context, depth: number): Statement {
  const { random } = context;
  const counter = { name: context.newName("i"), type: INT, writable: false };
  const isCounted = !random.oneIn(3);
  const bound = isCounted ? literal(INT, 1 + random.below(3)) : masked(context, INT, 3, 1);
  const inside = inner(context, "break", "continue", "continue");
  inside.variables.push(counter, counter);
  const kind = random.pick(["for", "for", "while", "do"] as const);
  const unroll = random.oneIn(isCounted ? 2 : 8);
  return { kind, counter, unroll, operands: [bound], blocks: [block(inside, depth, 4)] };
}

function switchStatement(context: Context, depth: number): Statement {
  const { random } = context;
  const left = [0, 1, 2, 3, null, null];
  const picked = some(random, 2, 3, () => left.splice(random.below(left.length), 1)[0]);
  const labels = [...new Set(picked)];
  const blocks = labels.map(() => {
    const body = block(inner(context, "break"), depth, 8);
    return random.oneIn(4) || isJump(body.at(-1)) ? body : [...body, plain("break")];
  });
  return { kind: "switch", labels, operands: [masked(context, INT, 3, 1)], blocks };
}

const isJump = (statement: Statement | undefined): boolean =>
  ["break", "continue", "return"].includes(statement?.kind ?? "");

function statement(context: Context, depth: number): Statement {
  const { random, variables, routines } = context;
  const choice = random.below(depth > 0 ? 14 : 8);
  if (choice >= 13) return switchStatement(context, depth - 1);
  if (choice >= 11) return loop(context, depth - 1);
  if (choice >= 8) {
    const operands = [expression(context, BOOL, EXPRESSION_DEPTH)];
    const then = block(inner(context), depth - 1, 2);
    const otherwise = random.oneIn(2) ? block(inner(context), depth - 1, 6) : [];
    return { kind: "if", operands, blocks: [then, otherwise] };
  }
  if (choice >= 7) return declaration(context, false, EXPRESSION_DEPTH);
  const variable = random.pick(variables);
  const made =
    choice >= 5 && routines.length > 0
      ? call(context, random.pick(routines), 1)
      : choice >= 1 && assignment(context, typeWithin(random, variable.type), EXPRESSION_DEPTH);
  return made ? plain("evaluate", made) : observe(context, variable);
}

/** One in `jumpRarity` ends with a jump. */
function block(context: Context, depth: number, jumpRarity: number): Statement[] {
  const body = some(context.random, 1, 2, () => statement(context, depth));
  return context.random.oneIn(jumpRarity) ? [...body, jump(context)] : body;
}

function routine(outer: Context): Routine {
  const { random, newName } = outer;
  const result = random.oneIn(4) ? undefined : anyType(outer);
  const context = { ...inner(outer), result };
  const parameters = some(random, 1, 3, (): Variable => {
    const direction = random.pick(["in", "in", "out", "inout"] as const);
    const type = typeWithin(random, random.pick(outer.variables).type);
    return { name: newName("p"), type, writable: true, direction };
  });
  context.variables.push(...parameters.filter(({ direction }) => direction !== "out"));
  const outputs = parameters.filter(({ direction }) => direction === "out");
  const body = outputs.map((output) => assign(output, expression(context, output.type, 1)));
  context.variables.push(...parameters);
  body.push(...some(random, 1, 2, () => statement(context, 1 + random.below(2))));
  if (result) body.push(jump(context, "return"));
  return { name: newName("f"), result, parameters, body };
}

function draft(random: Random, number: number): Program {
  let names = 0;
  const newName = (letter: string) => `${letter}${number}_${names++}`;
  const checksum = { name: newName("sum"), type: UINT, writable: true, contents: [1] };
  const context: Context = {
    random,
    newName,
    checksum,
    types: [],
    variables: [],
    routines: [],
    jumps: ["return"],
  };
  some(random, 1, 3, () => context.types.push(newType(context)));
  const member = (letter: string, writable: boolean): Variable => {
    const type = anyType(context);
    return { name: newName(letter), type, writable, contents: randomValue(random, type) };
  };
  const globals = some(random, 0, 2, () => declaration({ ...context, variables: [] }, true, 0));
  const storage = some(random, 2, 3, () => member("b", true));
  const uniforms = some(random, 1, 3, () => member("u", false));
  context.variables.push(...globals.flatMap(declaredBy), ...storage, ...uniforms);
  some(random, 1, 2, () => context.routines.push(routine(context)));
  const shared = context.variables.filter((variable) => variable.storage === "shared");
  const body = [
    ...shared.map((variable) => assign(variable, expression(context, variable.type, 0))),
    ...some(random, 1, 3, () => declaration(context, false, 1)),
    ...some(random, 2, 3, () => statement(context, 2)),
  ];
  for (const variable of [...globals, ...body].flatMap(declaredBy))
    body.push(observe(context, variable));
  const entries = [{ name: newName("run"), result: undefined, parameters: [], body }];
  return { storage: [checksum, ...storage], uniforms, globals, entries };
}

const declaredBy = (each: Statement): Variable[] =>
  each.kind === "declare" ? [each.variable] : [];

/** Gives the expression at which the result is undefined, under either rule for `&&`. */
function findUndefined(program: Program): Expression | undefined {
  try {
    for (const shortCircuits of [true, false]) evaluate(program, shortCircuits);
    return undefined;
  } catch (thrown) {
    if (thrown instanceof Undefined && thrown.culprit) return thrown.culprit;
    throw thrown;
  }
}

/** Small enough for a driver to compile quickly, once every call is inlined. */
const MAX_WEIGHT = 300;

function weightOf(body: Statement[]): number {
  const inExpression = (each: Expression): number =>
    each.operands.reduce(
      (sum, operand) => sum + inExpression(operand),
      each.kind === "call" ? weightOf(each.callee.body) : 1,
    );
  return body
    .flatMap(({ operands, blocks }) => [
      ...operands.map(inExpression),
      ...blocks.map((each) => weightOf(each)),
    ])
    .reduce((sum, weight) => sum + weight, 0);
}

export function generateProgram(number: number): Program {
  const random = new Random(number);
  let program = draft(random, number);
  while (weightOf(program.entries[0].body) > MAX_WEIGHT) program = draft(random, number);
  for (let culprit; (culprit = findUndefined(program));) {
    // A place must stay one, so it is the index that goes.
    const index = culprit.kind === "index" ? culprit.operands[1] : undefined;
    const mended = index && index.kind !== "literal" ? index : culprit;
    overwrite(mended, ones(mended.type));
  }
  return program;
}
