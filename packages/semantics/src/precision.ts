/**
 * Precision qualifiers (ESSL 4.7.3): an operation takes the highest precision of its operands,
 * and an operand without one takes that of the operation that consumes it.
 */
import {
  isExpression,
  scalarKindOf,
  type Expression,
  type Precision,
  type Type,
} from "@x/intermediate";

export function higherPrecision(a: Precision, b: Precision): Precision {
  if (a === b || b === "none" || a === "highp") return a;
  return a === "mediump" && b === "lowp" ? a : b;
}

/** The types that precision qualifiers apply to. Operations on them compute a precision. */
export function hasPrecision(type: Type): boolean {
  const kind = scalarKindOf(type);
  return kind === "float" || kind === "int" || kind === "uint";
}

/** A 16-bit float has none of its own, but takes that of an operation on it. */
function takesPrecision(type: Type): boolean {
  const kind = scalarKindOf(type);
  return kind === "float" || kind === "int" || kind === "uint" || kind === "float16";
}

/** Gives the precision to the expression and its operands, stopping at those that have one. */
export function propagatePrecision(root: Expression, precision: Precision): void {
  if (precision === "none") return;
  // The left operand is followed by the loop, because that spine may be very long.
  let node: Expression | null = root;
  while (node && node.precision === "none" && takesPrecision(node.type)) {
    node.precision = precision;
    node = propagateToOtherOperands(node, precision);
  }
}

/** Handles all operands but one, which it returns. */
function propagateToOtherOperands(node: Expression, precision: Precision): Expression | null {
  switch (node.kind) {
    case "symbol":
    case "constant":
      return null;
    case "unary":
    case "convert":
      return node.operand;
    case "binary":
    case "assign":
      propagatePrecision(node.right, precision);
      return node.left;
    case "index":
      propagatePrecision(node.index, precision);
      return node.base;
    case "member":
    case "swizzle":
      return node.base;
    case "conditional":
      propagatePrecision(node.whenTrue, precision);
      return node.whenFalse;
    case "construct":
    case "call":
    case "builtin":
      for (let i = 0; i < node.args.length; i++) propagatePrecision(node.args[i], precision);
      return null;
    case "compound":
      for (const step of node.steps) if (isExpression(step)) propagatePrecision(step, precision);
      return null;
  }
}

/** Gives a node with two operands the higher of their precisions, and passes it down. */
export function joinPrecision(node: Expression, left: Expression, right: Expression): void {
  const ofLeft = left.precision;
  const ofRight = right.precision;
  const precision = higherPrecision(ofLeft, ofRight);
  if (precision === "none" || !hasPrecision(node.type)) return;
  node.precision = precision;
  if (ofLeft === "none") propagatePrecision(left, precision);
  if (ofRight === "none") propagatePrecision(right, precision);
}
