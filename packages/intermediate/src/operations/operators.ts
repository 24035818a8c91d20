/** The operators of both languages. operation.ts explains the signatures. */
import { pure } from "./operation.js";

export function unaryActions() {
  return pure("=(inout number)", {
    preIncrement: "Pre-Increment",
    preDecrement: "Pre-Decrement",
    postIncrement: "Post-Increment",
    postDecrement: "Post-Decrement",
  });
}

export function unaryOperators() {
  return {
    ...pure("=(number)", { negate: "Negate value" }),
    ...pure("=(bool)", { logicalNot: "Negate conditional" }),
    ...pure("=(int)", { bitwiseNot: "Bitwise not" }),
    ...unaryActions(),
    // `.length()` where it is not a constant.
    ...pure("int(any)", { length: "array length" }),
    // `nonuniformEXT(x)`.
    ...pure("any(any)", { copy: "copy object" }),
  };
}

export function binaryOperators() {
  return {
    ...pure("=(number, =)", {
      add: "add",
      subtract: "subtract",
      multiply: "component-wise multiply",
      divide: "divide",
      modulo: "mod",
      // The scalar may be either operand of these two.
      vectorTimesScalar: "vector-scale",
      matrixTimesScalar: "matrix-scale",
    }),
    ...pure("=(int, int)", { shiftLeft: "left-shift", shiftRight: "right-shift" }),
    ...pure("=(int, =)", {
      bitwiseAnd: "bitwise and",
      bitwiseOr: "inclusive-or",
      bitwiseXor: "exclusive-or",
    }),
    ...pure("number(number, number)", {
      vectorTimesMatrix: "vector-times-matrix",
      matrixTimesVector: "matrix-times-vector",
      matrixTimesMatrix: "matrix-multiply",
    }),
    // With a vector result, as in HLSL, comparisons work on each component.
    ...pure("bool(any, =)", { equal: "Compare Equal", notEqual: "Compare Not Equal" }),
    ...pure("bool(value, =)", {
      less: "Compare Less Than",
      greater: "Compare Greater Than",
      lessOrEqual: "Compare Less Than or Equal",
      greaterOrEqual: "Compare Greater Than or Equal",
    }),
    ...pure("=(bool, =)", {
      logicalAnd: "logical-and",
      logicalOr: "logical-or",
      logicalXor: "logical-xor",
    }),
    ...pure("any(any, any)", { comma: "Comma" }),
  };
}

/** `assign` is `=`; each other one applies the binary operator of the same name first. */
export function assignmentOperators() {
  return {
    ...pure("=(out any, =)", { assign: "move second child to first child" }),
    ...pure("=(inout number, =)", {
      add: "add second child into first child",
      subtract: "subtract second child into first child",
      multiply: "multiply second child into first child",
      divide: "divide second child into first child",
      modulo: "mod second child into first child",
      vectorTimesScalar: "vector scale second child into first child",
      matrixTimesScalar: "matrix scale second child into first child",
    }),
    ...pure("=(inout int, int)", {
      shiftLeft: "left shift second child into first child",
      shiftRight: "right shift second child into first child",
    }),
    ...pure("=(inout int, =)", {
      bitwiseAnd: "and second child into first child",
      bitwiseOr: "or second child into first child",
      bitwiseXor: "exclusive or second child into first child",
    }),
    ...pure("=(inout number, number)", {
      vectorTimesMatrix: "matrix mult second child into first child",
      matrixTimesMatrix: "matrix mult second child into first child",
    }),
  };
}

/** With their spelling in the tree dump. */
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

export type UnaryOperator = keyof ReturnType<typeof unaryOperators>;
export type BinaryOperator = keyof ReturnType<typeof binaryOperators>;
export type AssignmentOperator = keyof ReturnType<typeof assignmentOperators>;
export type BranchOperator = keyof typeof BRANCH_OPERATORS;
