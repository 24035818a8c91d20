/** Puts the effects of a statement's expressions before it, or where a loop runs them. */
import {
  declarationNode,
  ifNode,
  INT,
  isExpression,
  type Declaration,
  type Expression,
  type If,
  type Loop,
  type Statement,
} from "@x/intermediate";
import { after, assign, block, compare, declare, effects, int, local } from "../tree/build.js";
import { isLocal, mentionCount } from "../tree/effects.js";
import { orderEffects, orderValue, withCallRestored, type Orderer } from "./expressions.js";

/** Each `else` counts toward a target's limit on nesting, so a longer chain is cut into runs. */
const ARMS_PER_RUN = 16;

function ordered(orderer: Orderer, node: Statement): Statement {
  const steps: Statement[] = [];
  orderStatement(orderer, steps, node);
  return steps.length === 1 ? steps[0] : block(steps, node.at);
}

function orderDeclaration(orderer: Orderer, steps: Statement[], node: Declaration): void {
  const { variable, initializer, at } = node;
  const isWhole =
    initializer?.kind === "assign" &&
    initializer.left.kind === "symbol" &&
    initializer.left.variable === variable;
  if (isLocal(variable) && isWhole && mentionCount(initializer, variable) === 1) {
    const own: Statement[] = [];
    const value = orderValue(orderer, own, initializer.right);
    const right =
      value.kind === "symbol" && orderer.fixed.has(value.variable)
        ? withCallRestored(own, value)
        : value;
    for (const step of own) steps.push(step);
    steps.push({ ...node, initializer: { ...initializer, right } });
    return;
  }
  if (isLocal(variable)) steps.push(declarationNode(variable, null, at));
  if (initializer) orderEffects(orderer, steps, initializer);
}

function chainOf(orderer: Orderer, arms: readonly If[], otherwise: Statement | null): Statement[] {
  const [arm, ...rest] = arms;
  const steps: Statement[] = [];
  const condition = orderValue(orderer, steps, arm.condition);
  const whenTrue = arm.whenTrue && ordered(orderer, arm.whenTrue);
  const others = rest.length > 0 ? chainOf(orderer, rest, otherwise) : null;
  const whenFalse = !others
    ? otherwise && ordered(orderer, otherwise)
    : others.length === 1
      ? others[0]
      : block(others, arm.at);
  return [...steps, { ...arm, condition, whenTrue, whenFalse }];
}

function orderIf(orderer: Orderer, first: If): Statement[] {
  const arms: If[] = [];
  let otherwise: Statement | null = first;
  for (; otherwise?.kind === "if"; otherwise = otherwise.whenFalse) arms.push(otherwise);
  if (arms.length <= ARMS_PER_RUN) return chainOf(orderer, arms, otherwise);
  const { at } = first;
  const next = local("nextArm", INT, at);
  const steps: Statement[] = [declare(next, int(0, at))];
  for (let start = 0; start < arms.length; start += ARMS_PER_RUN) {
    const end = start + ARMS_PER_RUN;
    const run = chainOf(
      orderer,
      arms.slice(start, end),
      end < arms.length ? assign(next, int(end, at)) : otherwise,
    );
    steps.push(ifNode(compare(next, "equal", int(start, at)), block(run, at), null, at));
  }
  return steps;
}

function orderLoop(orderer: Orderer, node: Loop): Loop {
  const [before, stepping]: Statement[][] = [[], []];
  const test = node.condition && orderValue(orderer, before, node.condition);
  if (node.step) orderEffects(orderer, stepping, node.step);
  const step: Expression | null = stepping.length > 0 ? effects(stepping, node.at) : null;
  return {
    ...node,
    condition: test && after(before, test),
    step,
    body: node.body && ordered(orderer, node.body),
  };
}

export function orderStatement(orderer: Orderer, steps: Statement[], node: Statement): void {
  if (isExpression(node)) return orderEffects(orderer, steps, node);
  switch (node.kind) {
    case "sequence": {
      const statements: Statement[] = [];
      for (const statement of node.statements) orderStatement(orderer, statements, statement);
      steps.push({ ...node, statements });
      return;
    }
    case "declaration":
      return orderDeclaration(orderer, steps, node);
    case "if":
      for (const step of orderIf(orderer, node)) steps.push(step);
      return;
    case "switch": {
      const selector = orderValue(orderer, steps, node.selector);
      const statements = node.body.statements.map((statement) => ordered(orderer, statement));
      steps.push({ ...node, selector, body: { ...node.body, statements } });
      return;
    }
    case "loop":
      steps.push(orderLoop(orderer, node));
      return;
    case "branch": {
      const isVoid = node.value?.type.kind === "void";
      if (node.value && isVoid) orderEffects(orderer, steps, node.value);
      const value = node.value && !isVoid ? orderValue(orderer, steps, node.value) : null;
      steps.push({ ...node, value });
      return;
    }
    case "case":
      steps.push(node);
  }
}
