/** Variables and signatures have identity: nodes point at them, and two may share a name. */
import type { Position } from "@x/diagnostics";
import type { Precision, Qualifier, Storage } from "../types/qualifier.js";
import type { SpirvInstruction, Type } from "../types/type.js";
import type { Expression, Scalar } from "./expression.js";

export const VARIABLE_ROLES = [
  "none",
  // A block without an instance name, whose members the source names on their own.
  "anonymous",
  // The object of a method: its first parameter.
  "this",
  // The counters of the buffers in the global or parameter just before it.
  "counter",
  // The constant that says whether ray queries see opacity micromaps.
  "opacityMicromap",
] as const;
export type VariableRole = (typeof VARIABLE_ROLES)[number];

export const PASSINGS = [
  // The callee has a variable of its own. It is copied in unless its storage is "out", and copied
  // back after the call if that is "out" or "inout".
  "copy",
  // The callee only reads it.
  "value",
  // The callee works on the caller's own object.
  "original",
] as const;
export type Passing = (typeof PASSINGS)[number];

export interface Variable {
  /** For people and for linking; it carries no other meaning. An unnamed parameter has "". */
  name: string;
  role: VariableRole;
  /** How a parameter gets its argument. Any other variable has "copy". */
  passing: Passing;
  type: Type;
  qualifier: Qualifier;
  precision: Precision;
  /** The value of a constant, or the default of a uniform or of a specialization constant. */
  values: readonly Scalar[] | null;
  /** The value of a constant that is computed from specialization constants. */
  specExpression: Expression | null;
  at: Position;
}

export interface Signature {
  name: string;
  /** The name, "(" and the parameter types: `f(vf3;i1;`. It identifies the overload. */
  mangledName: string;
  returnType: Type;
  returnQualifier: Qualifier;
  returnPrecision: Precision;
  readonly parameters: Variable[];
  /** GL_EXT_spirv_intrinsics: a call is this instruction, and the function has no body. */
  instruction: SpirvInstruction | null;
  at: Position;
}

/** The tree dump numbers anonymous blocks after this prefix. */
export const ANONYMOUS_PREFIX = "anon@";

export function isAnonymous(variable: Variable): boolean {
  return variable.role === "anonymous";
}

export function createVariable(
  name: string,
  type: Type,
  qualifier: Qualifier,
  precision: Precision,
  at: Position,
  role: VariableRole = "none",
): Variable {
  const passing = "copy";
  return {
    name,
    role,
    passing,
    type,
    qualifier,
    precision,
    values: null,
    specExpression: null,
    at,
  };
}

const UNSHARED: readonly Storage[] = [
  "temporary",
  "in",
  "out",
  "inout",
  "readOnly",
  "const",
  "uniform",
  "input",
];

/** Whether a call may change the variable although it is no argument. */
export function isWritableGlobal({ qualifier }: Variable): boolean {
  return !UNSHARED.includes(qualifier.storage);
}
