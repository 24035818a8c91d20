/** An operation on a resource that is chosen at run time becomes a `switch` with a case for each. */
import {
  accessRoot,
  branchNode,
  caseNode,
  constantNode,
  INT,
  isExpression,
  isOpaque,
  switchNode,
  type Expression,
  type Statement,
  type Unit,
  type Variable,
} from "@x/intermediate";
import { after, assign, block, declare, effects, local } from "../tree/build.js";
import { targetsOf } from "../tree/effects.js";
import { substitute } from "../tree/functions.js";
import { childrenOf, rewrite, rewriteUnit, withChildren } from "../tree/rewrite.js";
import { isCombination } from "./types.js";

export interface Choice {
  /** Gives the number of one of the options. */
  readonly selector: Expression;
  readonly options: readonly { readonly number: number; readonly resource: Expression }[];
}

type Choices = ReadonlyMap<Variable, Choice>;

/** The variables that stand for choices, at the root of a place or in a combination. */
function openChoices(choices: Choices, node: Statement): Variable[] {
  if (!isExpression(node)) return [];
  if (node.kind === "construct" && isCombination(node))
    return node.args.flatMap((part) => openChoices(choices, part));
  const root = accessRoot(node);
  return root.kind === "symbol" && choices.has(root.variable) ? [root.variable] : [];
}

function dispatch(
  choices: Choices,
  node: Expression,
  [chosen, ...rest]: readonly Variable[],
): Expression {
  const choice = choices.get(chosen);
  if (!choice) return node;
  const { type, at } = node;
  const result = type.kind === "void" ? null : local("chosen", type, at);
  const cases = choice.options.flatMap(({ number, resource }, i): Statement[] => {
    const known = substitute(node, (variable) => (variable === chosen ? resource : undefined));
    const value = dispatch(choices, known, rest);
    const isLast = i === choice.options.length - 1;
    return [
      caseNode(isLast ? null : constantNode(INT, [number], at), at),
      block([result ? assign(result, value) : value, branchNode("break", null, at)], at),
    ];
  });
  const selector = rewrite(choice.selector, (part) => dispatchOperands(choices, part));
  const statement = switchNode(selector, block(cases, at), at);
  return result ? after([declare(result), statement], result) : effects([statement], at);
}

/** A value is chosen where it is read. A place or a texture is chosen around what works on it. */
function dispatchOperands(choices: Choices, node: Statement): Statement {
  const children = childrenOf(node);
  if (isExpression(node) && isCombination(node)) return node;
  const operands = children.map((child) =>
    "base" in node && child === node.base ? [] : openChoices(choices, child),
  );
  if (operands.every((open) => open.length === 0)) return node;
  const targets: readonly Statement[] = targetsOf(node);
  const around: Variable[] = [];
  const closed = children.map((child, i) => {
    if (!isExpression(child)) return child;
    const isUnsized = child.type.kind === "array" && child.type.size === 0;
    const isAtomic = node.kind === "builtin" && node.op === "atomicLoad";
    if (!targets.includes(child) && !isOpaque(child.type) && !isUnsized && !isAtomic)
      return dispatch(choices, child, operands[i]);
    around.push(...operands[i]);
    return child;
  });
  const result = withChildren(node, closed);
  return isExpression(result) ? dispatch(choices, result, around) : result;
}

export function dispatchChoices(unit: Unit, choices: Choices): Unit {
  return choices.size === 0 ? unit : rewriteUnit(unit, (node) => dispatchOperands(choices, node));
}
