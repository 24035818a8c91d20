/** Computes an expression that was left unfolded, for the places where a constant is required. */
import {
  builtinNode,
  constantNode,
  ERROR,
  walkTree,
  scalarKindOf,
  isSpecConstant,
  type Binary,
  type Constant,
  type Expression,
  type Variable,
} from "@x/intermediate";
import { buildIndex, buildMember, buildSwizzle, indexedLength } from "../access.js";
import { assemble } from "../construction.js";
import { foldConversion } from "../conversion.js";
import { foldRequiredBuiltin } from "./builtins.js";
import { foldBinary, foldUnary } from "./operators.js";

type Evaluate = (node: Expression) => Constant | null;

function evaluateAll(nodes: readonly Expression[], evaluate: Evaluate): Constant[] | null {
  const values: Constant[] = [];
  for (const node of nodes) {
    const value = evaluate(node);
    if (!value) return null;
    values.push(value);
  }
  return values;
}

function evaluateSpine(root: Binary, evaluate: Evaluate): Constant | null {
  const spine: Binary[] = [];
  let node: Expression = root;
  for (; node.kind === "binary"; node = node.left) spine.push(node);
  let value = evaluate(node);
  for (let i = spine.length - 1; value && i >= 0; i--) {
    const right = evaluate(spine[i].right);
    value = right && foldBinary(spine[i].type, spine[i].op, value, right);
  }
  return value;
}

function evaluateOperation(node: Expression, evaluate: Evaluate): Expression | null {
  switch (node.kind) {
    case "binary":
      return evaluateSpine(node, evaluate);
    case "unary": {
      const operand = evaluate(node.operand);
      return operand && foldUnary(node.op, operand);
    }
    case "convert": {
      const [operand, kind] = [evaluate(node.operand), scalarKindOf(node.type)];
      return operand && kind && foldConversion(operand, kind);
    }
    case "construct": {
      // What stands for a reported expression has no components to give.
      if (node.type === ERROR) return null;
      const args = evaluateAll(node.args, evaluate);
      return args && assemble(node.type, args, node.at);
    }
    case "builtin": {
      const args = evaluateAll(node.args, evaluate);
      return args && foldRequiredBuiltin(builtinNode(node.type, node.op, args, node.at));
    }
    case "conditional": {
      const parts = evaluateAll([node.condition, node.whenTrue, node.whenFalse], evaluate);
      return parts && parts[parts[0].values[0] ? 1 : 2];
    }
    case "index": {
      const [base, index] = [evaluate(node.base), evaluate(node.index)];
      const position = Number(index?.values[0]);
      if (!base || !index || position < 0 || position >= indexedLength(base.type)) return null;
      return buildIndex(base, index, node.at);
    }
    case "member": {
      const base = evaluate(node.base);
      return base && buildMember(base, node.member, node.at);
    }
    case "swizzle": {
      const base = evaluate(node.base);
      return base && buildSwizzle(base, node.components, node.at);
    }
    default:
      return node;
  }
}

/** The value of a constant expression, whichever built-in functions it calls. */
export function evaluateConstant(node: Expression): Constant | null {
  const value = evaluateOperation(node, evaluateConstant);
  return value?.kind === "constant" ? value : null;
}

/** The default of each computed specialization constant, which never changes once it is declared. */
const defaults = /* @__PURE__ */ new WeakMap<Variable, Constant | null>();

/** For a variable that stays one in the tree, though the language counts it as a constant. */
export function recordDefault(variable: Variable, value: Constant | null): void {
  defaults.set(variable, value);
}

function knownDefault(node: Expression): Constant | null {
  if (node.kind === "symbol" && isSpecConstant(node)) {
    const { variable } = node;
    if (variable.specExpression) return defaults.get(variable) ?? null;
    return variable.values && constantNode(node.type, variable.values, node.at);
  }
  if (node.kind === "symbol") return defaults.get(node.variable) ?? null;
  const value = evaluateOperation(node, knownDefault);
  return value?.kind === "constant" ? value : null;
}

function pushUnknown(expression: Expression, pending: Variable[]): void {
  walkTree(expression, (node) => {
    if (node.kind !== "symbol" || !node.variable.specExpression) return;
    if (!defaults.has(node.variable)) pending.push(node.variable);
  });
}

/**
 * The value of an expression when no specialization constant is overridden. Constants may be
 * defined by one another in long chains, so those that it needs are computed first, in a loop.
 */
export function evaluateDefault(node: Expression): Constant | null {
  const pending: Variable[] = [];
  pushUnknown(node, pending);
  for (let variable = pending.at(-1); variable?.specExpression; variable = pending.at(-1)) {
    const waiting = pending.length;
    pushUnknown(variable.specExpression, pending);
    if (pending.length > waiting) continue;
    defaults.set(variable, knownDefault(variable.specExpression));
    pending.pop();
  }
  return knownDefault(node);
}
