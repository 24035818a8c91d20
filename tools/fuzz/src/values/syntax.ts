/** The programs with known results: one typed tree, which prints as GLSL or as HLSL. */
import type { Operation } from "./operations.js";

export type Scalar = "int" | "uint" | "float" | "bool";

/** A scalar is a vector of one. A matrix is indexed by column, as in GLSL; HLSL calls those rows. */
export type Type =
  | { kind: "vector"; name: string; scalar: Scalar; length: number }
  | { kind: "matrix" | "array"; name: string; element: Type; length: number }
  | { kind: "struct"; name: string; members: Type[]; length: number };

export const vector = (scalar: Scalar, length = 1): Type => ({
  kind: "vector",
  name: length > 1 ? `${scalar}${length}` : scalar,
  scalar,
  length,
});

export const matrix = (columns: number, rows: number): Type => ({
  kind: "matrix",
  name: `float${columns}x${rows}`,
  element: vector("float", rows),
  length: columns,
});

export const INT = vector("int");
export const UINT = vector("uint");
export const FLOAT = vector("float");
export const BOOL = vector("bool");

export const isScalar = (type: Type): boolean => type.kind === "vector" && type.length === 1;

export function partsOf(type: Type): Type[] {
  if (type.kind === "struct") return type.members;
  return Array<Type>(type.length).fill(type.kind === "vector" ? vector(type.scalar) : type.element);
}

/** A value is the flat list of its scalars, with 0 and 1 for booleans. */
export const scalarsOf = (type: Type): Scalar[] =>
  type.kind === "vector"
    ? Array<Scalar>(type.length).fill(type.scalar)
    : partsOf(type).flatMap(scalarsOf);

export interface Variable {
  name: string;
  type: Type;
  writable: boolean;
  /** For a member of a buffer, what it holds at the start. */
  contents?: number[];
  direction?: "in" | "out" | "inout";
  storage?: "const" | "shared";
}

export type Expression = { type: Type; operands: Expression[] } & (
  | { kind: "literal"; value: number[] }
  | { kind: "variable"; variable: Variable }
  | { kind: "member"; index: number }
  | { kind: "swizzle"; components: number[] }
  | { kind: "operation"; operation: Operation }
  | { kind: "assign"; operation?: Operation }
  | { kind: "step"; by: 1 | -1; prefix: boolean }
  | { kind: "call"; callee: Routine }
  | { kind: "index" | "construct" | "convert" | "conditional" | "and" | "or" | "comma" }
);

/** A declaration may lack its operand. A loop counts up to its operand. A switch has a block for each label, and null for `default`. */
export type Statement = { operands: Expression[]; blocks: Statement[][] } & (
  | { kind: "declare"; variable: Variable }
  | { kind: "for" | "while" | "do"; counter: Variable; unroll: boolean }
  | { kind: "switch"; labels: (number | null)[] }
  | { kind: "evaluate" | "if" | "break" | "continue" | "return" }
);

export interface Routine {
  name: string;
  result: Type | undefined;
  parameters: Variable[];
  body: Statement[];
}

export interface Program {
  /** Members of the storage buffer at binding 0, and of the uniform buffer at binding 1. */
  storage: Variable[];
  uniforms: Variable[];
  globals: Statement[];
  /** `main` calls each in turn. */
  entries: Routine[];
}

/** Programs share no names, so several can be one shader. */
export const joinPrograms = (programs: readonly Program[]): Program => ({
  storage: programs.flatMap((each) => each.storage),
  uniforms: programs.flatMap((each) => each.uniforms),
  globals: programs.flatMap((each) => each.globals),
  entries: programs.flatMap((each) => each.entries),
});

export const literal = (type: Type, ...value: number[]): Expression => ({
  kind: "literal",
  type,
  operands: [],
  value,
});

export const ones = (type: Type): Expression => literal(type, ...scalarsOf(type).map(() => 1));

export function overwrite(expression: Expression, replacement: Expression): void {
  // The one field that a kind may lack.
  Object.assign(expression, { operation: undefined }, replacement);
}

export interface Parts {
  /** Each after those that it calls. */
  routines: Set<Routine>;
  blocks: Statement[][];
  expressions: Expression[];
}

/** Everything that the entries reach, outer parts first. */
export function findParts({ globals, entries }: Program): Parts {
  const parts: Parts = { routines: new Set(), blocks: [], expressions: [] };
  const inRoutine = (routine: Routine) => {
    if (parts.routines.has(routine)) return;
    inBlock(routine.body);
    parts.routines.add(routine);
  };
  const inExpression = (expression: Expression) => {
    parts.expressions.push(expression);
    expression.operands.forEach(inExpression);
    if (expression.kind === "call") inRoutine(expression.callee);
  };
  const inBlock = (block: Statement[]) => {
    parts.blocks.push(block);
    for (const { operands, blocks } of block) {
      operands.forEach(inExpression);
      blocks.forEach(inBlock);
    }
  };
  entries.forEach(inRoutine);
  inBlock(globals);
  return parts;
}
