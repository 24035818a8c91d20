/** The operators of both languages, with their spelling in the tree dump. */

export const UNARY_OPERATORS = {
  negate: "Negate value",
  logicalNot: "Negate conditional",
  bitwiseNot: "Bitwise not",
  preIncrement: "Pre-Increment",
  preDecrement: "Pre-Decrement",
  postIncrement: "Post-Increment",
  postDecrement: "Post-Decrement",
  /** `.length()` where it is not a constant. */
  length: "array length",
  /** `nonuniformEXT(x)`. */
  copy: "copy object",
} as const;

export const BINARY_OPERATORS = {
  add: "add",
  subtract: "subtract",
  multiply: "component-wise multiply",
  divide: "divide",
  modulo: "mod",
  shiftLeft: "left-shift",
  shiftRight: "right-shift",
  bitwiseAnd: "bitwise and",
  bitwiseOr: "inclusive-or",
  bitwiseXor: "exclusive-or",
  // The scalar may be either operand of these two.
  vectorTimesScalar: "vector-scale",
  matrixTimesScalar: "matrix-scale",
  vectorTimesMatrix: "vector-times-matrix",
  matrixTimesVector: "matrix-times-vector",
  matrixTimesMatrix: "matrix-multiply",
  // With a vector result, as in HLSL, comparisons work on each component.
  equal: "Compare Equal",
  notEqual: "Compare Not Equal",
  less: "Compare Less Than",
  greater: "Compare Greater Than",
  lessOrEqual: "Compare Less Than or Equal",
  greaterOrEqual: "Compare Greater Than or Equal",
  logicalAnd: "logical-and",
  logicalOr: "logical-or",
  logicalXor: "logical-xor",
  comma: "Comma",
} as const;

/** `assign` is `=`; each other one applies the binary operator of the same name first. */
export const ASSIGNMENT_OPERATORS = {
  assign: "move second child to first child",
  add: "add second child into first child",
  subtract: "subtract second child into first child",
  multiply: "multiply second child into first child",
  divide: "divide second child into first child",
  modulo: "mod second child into first child",
  shiftLeft: "left shift second child into first child",
  shiftRight: "right shift second child into first child",
  bitwiseAnd: "and second child into first child",
  bitwiseOr: "or second child into first child",
  bitwiseXor: "exclusive or second child into first child",
  vectorTimesScalar: "vector scale second child into first child",
  matrixTimesScalar: "matrix scale second child into first child",
  vectorTimesMatrix: "matrix mult second child into first child",
  matrixTimesMatrix: "matrix mult second child into first child",
} as const;

export const BRANCH_OPERATORS = {
  return: "Branch: Return",
  break: "Branch: Break",
  continue: "Branch: Continue",
  discard: "Branch: Kill",
  demote: "Demote",
  terminateInvocation: "Branch: TerminateInvocation",
  ignoreIntersection: "Branch: IgnoreIntersectionKHR",
  terminateRay: "Branch: TerminateRayKHR",
} as const;

export type UnaryOperator = keyof typeof UNARY_OPERATORS;
export type BinaryOperator = keyof typeof BINARY_OPERATORS;
export type AssignmentOperator = keyof typeof ASSIGNMENT_OPERATORS;
export type BranchOperator = keyof typeof BRANCH_OPERATORS;
