/** Takes the effects out of an expression. They become statements, in the order that they happen. */
import {
  assignNode,
  binaryNode,
  constantNode,
  constructNode,
  convertNode,
  hasOwnEffect,
  ifNode,
  isAccess,
  isExpression,
  isNumeric,
  isOpaque,
  operationOf,
  scalarKindOf,
  scalarType,
  type Assignment,
  type Binary,
  type BuiltinCall,
  type Call,
  type Conditional,
  type Expression,
  type Statement,
  type Type,
  type Unary,
  type Variable,
} from "@x/intermediate";
import { assign, block, declare, effects, local, mapIndexes, not, saved } from "../tree/build.js";
import { INCREMENTS, isByReference, isWritable, mentionCount, targetsOf } from "../tree/effects.js";
import { worksOnMemory } from "../tree/operations.js";
import { childrenOf, someNode, withChildren } from "../tree/rewrite.js";
import { orderStatement } from "./statements.js";

export interface Orderer {
  /** The mangled names of the functions that only compute a value. */
  readonly pure: ReadonlySet<string>;
  /** Added locals, which no later statement writes. */
  readonly fixed: Set<Variable>;
  depth: number;
}

/** Targets limit how deep an expression may be, so a deeper one is cut into pieces. */
const MAX_DEPTH = 24;

function fix(orderer: Orderer, steps: Statement[], value: Expression): Expression {
  const { type } = value;
  if (value.kind === "constant" || isOpaque(type) || type.kind === "void") return value;
  if (value.kind === "symbol" && orderer.fixed.has(value.variable)) return value;
  const symbol = saved(steps, value);
  orderer.fixed.add(symbol.variable);
  return symbol;
}

function pin(orderer: Orderer, steps: Statement[], place: Expression): Expression {
  if (place.kind === "symbol") return place;
  if (!isAccess(place)) return fix(orderer, steps, place);
  const base = pin(orderer, steps, place.base);
  return place.kind === "index"
    ? { ...place, base, index: fix(orderer, steps, place.index) }
    : { ...place, base };
}

function append(steps: Statement[], more: readonly Statement[]): void {
  for (const step of more) steps.push(step);
}

/** An operand is fixed as it is, or pinned if it is a place, before a later one's statements run. */
function orderOperands(
  orderer: Orderer,
  steps: Statement[],
  operands: readonly Expression[],
  places: readonly Expression[] = [],
): Expression[] {
  const parts = operands.map((operand) => {
    const own: Statement[] = [];
    return { own, value: orderValue(orderer, own, operand, !places.includes(operand)) };
  });
  const last = parts.findLastIndex(({ own }) => own.length > 0);
  return parts.map(({ own, value }, i) => {
    append(steps, own);
    return i < last ? (places.includes(operands[i]) ? pin : fix)(orderer, steps, value) : value;
  });
}

/** Gives a call's result to a variable without a local in between. */
export function withCallRestored(steps: Statement[], value: Expression): Expression {
  const last = steps.at(-1);
  if (value.kind !== "symbol" || last?.kind !== "declaration" || last.variable !== value.variable)
    return value;
  if (last.initializer?.kind !== "assign") return value;
  steps.pop();
  return last.initializer.right;
}

function orderAssignment(
  orderer: Orderer,
  steps: Statement[],
  node: Assignment,
  isUsed: boolean,
): Expression {
  const own: Statement[] = [];
  const [left, right] = orderOperands(orderer, own, [node.left, node.right], [node.left]);
  const { op, type, at } = node;
  if (!isUsed) {
    const isDirect =
      op === "assign" &&
      left.kind === "symbol" &&
      right.kind === "symbol" &&
      orderer.fixed.has(right.variable);
    const value = isDirect ? withCallRestored(own, right) : right;
    append(steps, [...own, { ...node, left, right: value }]);
    return right;
  }
  append(steps, own);
  const value = fix(
    orderer,
    steps,
    op === "assign" ? right : binaryNode(type, op, left, right, at),
  );
  steps.push(assign(left, value));
  return value;
}

function orderIncrement(
  orderer: Orderer,
  steps: Statement[],
  node: Unary,
  isUsed: boolean,
): Expression {
  const { op = "add", givesOld = false } = INCREMENTS[node.op] ?? {};
  const { type, at } = node;
  const place = orderValue(orderer, steps, node.operand, false);
  const one = constantNode(scalarType(scalarKindOf(type) ?? "int"), [1], at);
  const old = isUsed && givesOld ? fix(orderer, steps, place) : null;
  const result = orderAssignment(
    orderer,
    steps,
    assignNode(type, op, place, one, at),
    isUsed && !old,
  );
  return old ?? result;
}

function converted(value: Expression, type: Type): Expression {
  const from = value.type;
  if (!isNumeric(from) || !isNumeric(type) || from === type) return value;
  const isSameShape = from.rows === type.rows && from.columns === type.columns;
  return isSameShape ? convertNode(type, value, value.at) : constructNode(type, [value], value.at);
}

/** A local that no other argument mentions behaves the same in place as through a copy. */
function isOwnLocal(node: Call, argument: Expression, { type }: Variable): boolean {
  if (argument.kind !== "symbol" || argument.variable.qualifier.storage !== "temporary")
    return false;
  return converted(argument, type) === argument && mentionCount(node, argument.variable) === 1;
}

function emitted(
  orderer: Orderer,
  steps: Statement[],
  node: Expression,
  isUsed: boolean,
): Expression {
  if (isUsed && node.type.kind !== "void") return fix(orderer, steps, node);
  steps.push(node);
  return effects([], node.at);
}

/** Afterward each `out` or `inout` argument is a local of its own. */
function orderCall(orderer: Orderer, steps: Statement[], node: Call, isUsed: boolean): Expression {
  const copiesBack: Statement[] = [];
  const copies: Expression[] = [];
  const operands = node.args.map((argument, i): Expression => {
    const parameter = node.callee.parameters[i];
    if (!isByReference(parameter)) return argument;
    if (isOwnLocal(node, argument, parameter)) return (copies[copies.length] = argument);
    const own: Statement[] = [];
    const place = pin(orderer, own, orderValue(orderer, own, argument, false));
    const copy = local(
      parameter.role === "this" ? "object" : parameter.name,
      parameter.type,
      argument.at,
    );
    own.push(
      declare(copy, parameter.qualifier.storage === "out" ? null : converted(place, copy.type)),
    );
    if (isWritable(argument)) copiesBack.push(assign(place, converted(copy, place.type)));
    return (copies[copies.length] = { ...effects([...own, copy], argument.at), type: copy.type });
  });
  const call = { ...node, args: orderOperands(orderer, steps, operands, copies) };
  if (orderer.pure.has(node.callee.mangledName)) return call;
  const result = emitted(orderer, steps, call, isUsed);
  append(steps, copiesBack);
  return result;
}

function orderBuiltin(
  orderer: Orderer,
  steps: Statement[],
  node: BuiltinCall,
  isUsed: boolean,
): Expression {
  const places = worksOnMemory(node) ? node.args.slice(0, 1) : targetsOf(node);
  const args = orderOperands(orderer, steps, node.args, places);
  if (!hasOwnEffect(node)) return { ...node, args };
  const held = args.map((argument, i) =>
    places.length > 1 && places.includes(node.args[i])
      ? mapIndexes(argument, (index) => fix(orderer, steps, index))
      : argument,
  );
  return emitted(orderer, steps, { ...node, args: held }, isUsed);
}

/** Whether it may run where the source skips it: it has no effect, is quick, and involves no others. */
function isHarmless(root: Expression): boolean {
  return !someNode(root, (node) => {
    if (node.kind !== "builtin") return hasOwnEffect(node) || !isExpression(node);
    const isCollective = operationOf(node).effect === "collective";
    return isCollective || hasOwnEffect(node) || node.args.some(({ type }) => isOpaque(type));
  });
}

function orderConditional(
  orderer: Orderer,
  steps: Statement[],
  node: Conditional,
  isUsed: boolean,
): Expression {
  const { type, at } = node;
  const isSelectable = type.kind === "scalar" || type.kind === "vector";
  const isScalarTest = !isNumeric(node.condition.type) || node.condition.type.rows === 1;
  const isLazy =
    node.shortCircuit &&
    isScalarTest &&
    !(isSelectable && isHarmless(node.whenTrue) && isHarmless(node.whenFalse));
  const parts = [node.condition, node.whenTrue, node.whenFalse];
  const [condition, ...sides] = isLazy
    ? [orderValue(orderer, steps, parts[0]), ...parts.slice(1)]
    : orderOperands(orderer, steps, parts);
  if (!isLazy && isSelectable) return withChildren(node, [condition, ...sides]);
  const hasValue = isUsed && type.kind !== "void";
  const branches = sides.map((side) => {
    const own: Statement[] = [];
    if (!hasValue) orderEffects(orderer, own, side);
    return { own, value: hasValue ? orderValue(orderer, own, side) : side };
  });
  const result = local("tmp", type, at);
  if (hasValue) steps.push(declare(result));
  const [whenTrue, whenFalse] = branches.map(({ own, value }) =>
    block(hasValue ? [...own, assign(result, value)] : own, at),
  );
  steps.push(ifNode(condition, whenTrue, whenFalse, at));
  orderer.fixed.add(result.variable);
  return hasValue ? result : effects([], at);
}

function orderRight(
  orderer: Orderer,
  steps: Statement[],
  node: Binary,
  left: Expression,
): Expression {
  const own: Statement[] = [];
  const right = orderValue(orderer, own, node.right);
  if (node.op === "comma") {
    append(steps, own);
    return right;
  }
  if (!node.shortCircuit || isHarmless(node.right)) {
    const first = own.length > 0 ? fix(orderer, steps, left) : left;
    append(steps, own);
    return first === node.left && right === node.right ? node : { ...node, left: first, right };
  }
  const result = saved(steps, left);
  const goesOn = node.op === "logicalAnd" ? result : not(result);
  steps.push(ifNode(goesOn, block([...own, assign(result, right)], node.at), null, node.at));
  orderer.fixed.add(result.variable);
  return result;
}

function orderBinary(orderer: Orderer, steps: Statement[], root: Binary): Expression {
  const spine: Binary[] = [];
  let node: Expression = root;
  for (; node.kind === "binary"; node = node.left) spine.push(node);
  let value = orderValue(orderer, steps, node);
  for (const [i, step] of spine.reverse().entries())
    value = orderRight(
      orderer,
      steps,
      step,
      (i + 1) % MAX_DEPTH === 0 ? fix(orderer, steps, value) : value,
    );
  return value;
}

function orderNode(
  orderer: Orderer,
  steps: Statement[],
  node: Expression,
  isUsed: boolean,
): Expression {
  switch (node.kind) {
    case "assign":
      return orderAssignment(orderer, steps, node, isUsed);
    case "binary":
      return orderBinary(orderer, steps, node);
    case "conditional":
      return orderConditional(orderer, steps, node, isUsed);
    case "call":
      return orderCall(orderer, steps, node, isUsed);
    case "builtin":
      return orderBuiltin(orderer, steps, node, isUsed);
    case "compound": {
      const last = node.steps.at(-1);
      const value = isUsed && last && isExpression(last) ? last : null;
      for (const step of value ? node.steps.slice(0, -1) : node.steps)
        orderStatement(orderer, steps, step);
      return value ? orderValue(orderer, steps, value, false) : effects([], node.at);
    }
    default: {
      if (node.kind === "unary" && node.op in INCREMENTS)
        return orderIncrement(orderer, steps, node, isUsed);
      const operands = childrenOf(node).filter(isExpression);
      const isPlace = isAccess(node) || (node.kind === "unary" && node.op === "length");
      const ordered = orderOperands(orderer, steps, operands, isPlace ? operands.slice(0, 1) : []);
      return ordered.every((operand, i) => operand === operands[i])
        ? node
        : withChildren(node, ordered);
    }
  }
}

/** The result has no effects, and holds until a later statement runs. A place is never cut off. */
export function orderValue(
  orderer: Orderer,
  steps: Statement[],
  node: Expression,
  mayCut = true,
): Expression {
  if (node.kind === "symbol" || node.kind === "constant") return node;
  const isCut = ++orderer.depth % MAX_DEPTH === 0 && mayCut;
  const value = orderNode(orderer, steps, node, true);
  orderer.depth--;
  return isCut ? fix(orderer, steps, value) : value;
}

/** For an expression whose value nothing uses. */
export function orderEffects(orderer: Orderer, steps: Statement[], root: Expression): void {
  const pending = [root];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (node.kind === "binary" && node.op === "comma") pending.push(node.right, node.left);
    else if (node.kind === "construct") pending.push(...node.args.toReversed());
    else orderNode(orderer, steps, node, false);
  }
}
