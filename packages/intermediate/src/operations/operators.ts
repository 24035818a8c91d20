/** The operators of both languages. operation.ts explains the signatures. */
import { pure } from "./operation.js";

export function unaryActions() {
  return pure("=(inout number)", [
    "preIncrement",
    "preDecrement",
    "postIncrement",
    "postDecrement",
  ]);
}

export function unaryOperators() {
  return {
    ...pure("=(number)", ["negate"]),
    ...pure("=(bool)", ["logicalNot"]),
    ...pure("=(int)", ["bitwiseNot"]),
    ...unaryActions(),
    // `.length()` where it is not a constant.
    ...pure("int(any)", ["length"]),
    // `nonuniformEXT(x)`.
    ...pure("any(any)", ["copy"]),
  };
}

export function binaryOperators() {
  return {
    ...pure("=(number, =)", [
      "add",
      "subtract",
      "multiply",
      "divide",
      "modulo",
      // The scalar may be either operand of these two.
      "vectorTimesScalar",
      "matrixTimesScalar",
    ]),
    ...pure("=(int, int)", ["shiftLeft", "shiftRight"]),
    ...pure("=(int, =)", ["bitwiseAnd", "bitwiseOr", "bitwiseXor"]),
    ...pure("number(number, number)", [
      "vectorTimesMatrix",
      "matrixTimesVector",
      "matrixTimesMatrix",
    ]),
    // With a vector result, as in HLSL, comparisons work on each component.
    ...pure("bool(any, =)", ["equal", "notEqual"]),
    ...pure("bool(value, =)", ["less", "greater", "lessOrEqual", "greaterOrEqual"]),
    ...pure("=(bool, =)", ["logicalAnd", "logicalOr", "logicalXor"]),
    ...pure("any(any, any)", ["comma"]),
  };
}

/** `assign` is `=`; each other one applies the binary operator of the same name first. */
export function assignmentOperators() {
  return {
    ...pure("=(out any, =)", ["assign"]),
    ...pure("=(inout number, =)", [
      "add",
      "subtract",
      "multiply",
      "divide",
      "modulo",
      "vectorTimesScalar",
      "matrixTimesScalar",
    ]),
    ...pure("=(inout int, int)", ["shiftLeft", "shiftRight"]),
    ...pure("=(inout int, =)", ["bitwiseAnd", "bitwiseOr", "bitwiseXor"]),
    ...pure("=(inout number, number)", ["vectorTimesMatrix", "matrixTimesMatrix"]),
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
