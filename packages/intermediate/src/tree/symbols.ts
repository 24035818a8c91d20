/** Variables and signatures have identity: nodes point at them, and two may share a name. */
import type { Position } from "@x/diagnostics";
import type { Precision, Qualifier } from "../types/qualifier.js";
import type { SpirvInstruction, Type } from "../types/type.js";
import type { Expression, Scalar } from "./expression.js";

export interface Variable {
  /** A block without an instance name is called `anon@N`; an unnamed parameter has "". */
  name: string;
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

export const ANONYMOUS_PREFIX = "anon@";

export function isAnonymous(variable: Variable): boolean {
  return variable.name.startsWith(ANONYMOUS_PREFIX);
}

export function createVariable(
  name: string,
  type: Type,
  qualifier: Qualifier,
  precision: Precision,
  at: Position,
): Variable {
  return { name, type, qualifier, precision, values: null, specExpression: null, at };
}
