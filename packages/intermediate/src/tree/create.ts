/**
 * The only way to make a node, so that each kind has one object shape. These apply no rule of a
 * language: an expression starts as a temporary without precision.
 */
import type { Position } from "@x/diagnostics";
import type { BuiltinOperation } from "../operations/builtin.js";
import type {
  AssignmentOperator,
  BinaryOperator,
  BranchOperator,
  UnaryOperator,
} from "../operations/operators.js";
import { CONSTANT, TEMPORARY } from "../types/qualifier.js";
import type { Type } from "../types/type.js";
import type {
  Assignment,
  Binary,
  BuiltinCall,
  Call,
  Compound,
  Conditional,
  Constant,
  Construction,
  Conversion,
  Expression,
  Index,
  MemberAccess,
  Scalar,
  Swizzle,
  SymbolReference,
  Unary,
} from "./expression.js";
import type {
  Branch,
  Case,
  Declaration,
  FunctionDefinition,
  If,
  Loop,
  LoopControl,
  Sequence,
  Statement,
  Switch,
} from "./statement.js";
import type { Signature, Variable } from "./symbols.js";

export function symbolNode(variable: Variable, at: Position): SymbolReference {
  const { type, qualifier, precision } = variable;
  return { kind: "symbol", type, qualifier, precision, at, variable };
}

export function constantNode(type: Type, values: readonly Scalar[], at: Position): Constant {
  return {
    kind: "constant",
    type,
    qualifier: CONSTANT,
    precision: "none",
    at,
    values,
    literal: false,
  };
}

export function unaryNode(type: Type, op: UnaryOperator, operand: Expression, at: Position): Unary {
  return { kind: "unary", type, qualifier: TEMPORARY, precision: "none", at, op, operand };
}

export function binaryNode(
  type: Type,
  op: BinaryOperator,
  left: Expression,
  right: Expression,
  at: Position,
): Binary {
  return {
    kind: "binary",
    type,
    qualifier: TEMPORARY,
    precision: "none",
    at,
    op,
    left,
    right,
    shortCircuit: false,
  };
}

export function assignNode(
  type: Type,
  op: AssignmentOperator,
  left: Expression,
  right: Expression,
  at: Position,
): Assignment {
  return { kind: "assign", type, qualifier: TEMPORARY, precision: "none", at, op, left, right };
}

export function convertNode(type: Type, operand: Expression, at: Position): Conversion {
  return { kind: "convert", type, qualifier: TEMPORARY, precision: "none", at, operand };
}

export function constructNode(type: Type, args: Expression[], at: Position): Construction {
  return {
    kind: "construct",
    type,
    qualifier: TEMPORARY,
    precision: "none",
    at,
    args,
    heading: "type",
  };
}

export function indexNode(type: Type, base: Expression, index: Expression, at: Position): Index {
  return { kind: "index", type, qualifier: TEMPORARY, precision: "none", at, base, index };
}

export function memberNode(
  type: Type,
  base: Expression,
  member: number,
  at: Position,
): MemberAccess {
  return {
    kind: "member",
    type,
    qualifier: TEMPORARY,
    precision: "none",
    at,
    base,
    member,
    implied: false,
  };
}

export function swizzleNode(
  type: Type,
  base: Expression,
  components: readonly number[],
  at: Position,
): Swizzle {
  return { kind: "swizzle", type, qualifier: TEMPORARY, precision: "none", at, base, components };
}

export function conditionalNode(
  type: Type,
  condition: Expression,
  whenTrue: Expression,
  whenFalse: Expression,
  at: Position,
): Conditional {
  return {
    kind: "conditional",
    type,
    qualifier: TEMPORARY,
    precision: "none",
    at,
    condition,
    whenTrue,
    whenFalse,
    shortCircuit: true,
    control: "none",
  };
}

export function builtinNode(
  type: Type,
  op: BuiltinOperation,
  args: Expression[],
  at: Position,
): BuiltinCall {
  return {
    kind: "builtin",
    type,
    qualifier: TEMPORARY,
    precision: "none",
    at,
    op,
    args,
    operationPrecision: "none",
  };
}

export function compoundNode(
  type: Type,
  form: Compound["form"],
  steps: Statement[],
  at: Position,
): Compound {
  return { kind: "compound", type, qualifier: TEMPORARY, precision: "none", at, form, steps };
}

export function callNode(callee: Signature, args: Expression[], at: Position): Call {
  const { returnType: type, returnQualifier: qualifier, returnPrecision: precision } = callee;
  return { kind: "call", type, qualifier, precision, at, callee, args };
}

export function sequenceNode(statements: Statement[], at: Position): Sequence {
  return { kind: "sequence", statements, scope: false, at };
}

export function declarationNode(
  variable: Variable,
  initializer: Expression | null,
  at: Position,
): Declaration {
  return { kind: "declaration", variable, initializer, at };
}

export function ifNode(
  condition: Expression,
  whenTrue: Statement | null,
  whenFalse: Statement | null,
  at: Position,
): If {
  return { kind: "if", condition, whenTrue, whenFalse, control: "none", at };
}

export function switchNode(selector: Expression, body: Sequence, at: Position): Switch {
  return { kind: "switch", selector, body, control: "none", at };
}

export function caseNode(value: Constant | null, at: Position): Case {
  return { kind: "case", value, at };
}

const NO_LOOP_CONTROL: LoopControl = {};

export function loopNode(
  testFirst: boolean,
  condition: Expression | null,
  body: Statement | null,
  step: Expression | null,
  at: Position,
): Loop {
  return { kind: "loop", testFirst, condition, body, step, control: NO_LOOP_CONTROL, at };
}

export function branchNode(op: BranchOperator, value: Expression | null, at: Position): Branch {
  return { kind: "branch", op, value, at };
}

export function functionNode(
  signature: Signature,
  body: Sequence | null,
  at: Position,
  endAt: Position,
): FunctionDefinition {
  return { kind: "function", signature, body, control: "none", at, endAt };
}
