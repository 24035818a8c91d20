/** Puts values in the place of constants, of variables that are read once, and of small functions. */
import {
  hasEffect,
  isConstant,
  isConstructor,
  isPure,
  needsUniformFlow,
  precisionOf,
  rootOf,
  takesHighestPrecision,
  writesOperand,
} from "../tree/facts.js";
import {
  expression,
  isNumeric,
  NO_PRECISION,
  some,
  type Entity,
  type Expression,
  type Statement,
} from "../tree/nodes.js";
import { Counter } from "./unused.js";

/** From a statement's expression down to the node in question. */
export type Path = readonly Expression[];

/** What a declaration costs beyond its value: its type, its name and its punctuation. */
const DECLARATION_COST = 6;
const FUNCTION_COST = 24;
/** How many statements a value may move. It keeps the search linear. */
const REACH = 24;
/** The size beyond which a value stays in its variable, so that expressions never nest deeply. */
const LARGEST = 600;

/** About as many characters as it will take. */
function sizeOf(node: Expression): number {
  const own = node.entity ? 1 : node.text.length;
  const marks = node.kind === "call" ? node.operands.length + 1 : node.kind === "member" ? 1 : 0;
  return node.operands.reduce((sum, operand) => sum + sizeOf(operand), own + marks);
}

function copy(node: Expression, given?: ReadonlyMap<Entity | null, Expression>): Expression {
  const argument = given?.get(node.entity);
  if (argument) return copy(argument);
  const operands = node.operands.map((operand) => copy(operand, given));
  return expression(node.kind, node.text, operands, node.type, node.entity);
}

/** Whether no operation around the end of the path loses precision if `value` stands there. */
function keepsPrecision(path: Path, value: Expression, needed: number): boolean {
  const own = precisionOf(value);
  if (own >= needed) return true;
  const constant = own === NO_PRECISION && isConstant(value);
  for (let index = path.length - 1; index > 0; index--) {
    const parent = path[index - 1];
    // An assignment or a call converts it, and a constant index needs no precision.
    if (parent.text === "=" || parent.entity?.role === "function") return true;
    if (parent.kind === "index" && parent.operands[1] === path[index]) return constant;
    const others = parent.operands.filter((operand) => operand !== path[index]);
    const highest = others.reduce((most, other) => Math.max(most, precisionOf(other)), 0);
    if (parent.kind === "assign") return highest >= needed;
    // These two pass a value on, and compute nothing.
    if (parent.kind === "member" || parent.kind === "conditional") continue;
    if (!takesHighestPrecision(parent)) return false;
    if (highest >= needed) return true;
    if (!isConstructor(parent) && (!constant || highest > NO_PRECISION)) return false;
    if (highest > NO_PRECISION && parent.operands.length > 1) return false;
  }
  return true;
}

/**
 * A compiler refuses a constant index out of range or a constant division by zero, even where it
 * is never run, and folds `pow(-1., 2.)` otherwise than a device computes it.
 */
function mayBecomeConstant(path: Path): boolean {
  for (let index = path.length - 1; index > 0; index--) {
    const parent = path[index - 1];
    const isRight = parent.operands[1] === path[index];
    const isFloat = isNumeric(parent.type) && parent.type.scalar === "float";
    if (isRight && (parent.kind === "index" || (!isFloat && /^(?:[/%]|<<|>>)/.test(parent.text))))
      return false;
    if (parent.operands.some((operand) => operand !== path[index] && !isConstant(operand)))
      return true;
    if (parent.kind === "call" ? !isConstructor(parent) && !parent.entity : parent.text === "/")
      return false;
    if (!isFloat && !parent.entity) return false;
  }
  return true;
}

function fits(path: Path, entity: Entity, value: Expression): boolean {
  return (
    value.type === path[path.length - 1].type &&
    (entity.storage === "const" || !isConstant(value) || mayBecomeConstant(path)) &&
    keepsPrecision(path, value, entity.precision)
  );
}

/** The paths to all the places where a variable is named. */
function pathsTo(
  node: Expression,
  entity: Entity | null,
  path: Expression[] = [],
  found: Path[] = [],
): Path[] {
  path.push(node);
  if (node.entity === entity) found.push([...path]);
  for (const operand of node.operands) pathsTo(operand, entity, path, found);
  path.pop();
  return found;
}

function isUnderCondition(path: Path): boolean {
  return path.some(
    ({ kind, text, operands }, index) =>
      (kind === "conditional" || text === "&&" || text === "||") && operands[0] !== path[index + 1],
  );
}

function isSteady({ entity, values }: Statement): boolean {
  if (!entity || entity.writes > 0 || entity.pinned || values.length < 3) return false;
  return (entity.role === "local" || entity.role === "global") && isNumeric(values[2].type);
}

/** Whether the value of a variable is worth writing at each of its uses, wherever they are. */
export function isCheapConstant(node: Statement): boolean {
  if (node.kind !== "variable" || !node.entity || !isSteady(node)) return false;
  const [, , value] = node.values;
  const size = sizeOf(value);
  const { reads, storage } = node.entity;
  const saved = size + DECLARATION_COST + storage.length;
  return reads * (size - 1) <= saved && size < LARGEST && isConstant(value) && isPure(value);
}

export function inlineConstant(path: Path, value: Expression): Expression | null {
  const { entity } = path[path.length - 1];
  if (!entity || !fits(path, entity, value)) return null;
  return replaced(path[path.length - 1], copy(value));
}

function replaced(old: Expression, value: Expression): Expression {
  new Counter(1).expression(value);
  new Counter(-1).expression(old);
  return value;
}

function takesArgument(result: Expression, parameter: Entity, argument: Expression): boolean {
  if (parameter.writes > 0 || !isPure(argument)) return false;
  const uses = pathsTo(result, parameter);
  if (uses.length > 1 && (sizeOf(argument) > 3 || needsUniformFlow(argument))) return false;
  return uses.every((use) => mayMove(use, parameter, argument));
}

/** The body of a function that only returns a value, for the call at the end of the path. */
export function inlineCall(path: Path): Expression | null {
  const call = path[path.length - 1];
  const callee = call.entity;
  if (callee?.role !== "function" || callee.effects || callee.pinned) return null;
  const [parameters, body] = callee.declarations[0].bodies;
  const [result] = body.length === 1 && body[0].kind === "jump" ? body[0].values : [];
  if (!result || !isNumeric(result.type) || !isPure(result)) return null;
  const size = sizeOf(result);
  if (callee.reads * (size - 4) > size + FUNCTION_COST || size + sizeOf(call) > LARGEST)
    return null;
  const given = new Map<Entity | null, Expression>();
  // Each argument is judged with those before it in place, since two may meet in one operation.
  let value = copy(result);
  for (const [index, { entity }] of parameters.entries()) {
    if (!entity || !takesArgument(value, entity, call.operands[index])) return null;
    given.clear();
    value = copy(value, given.set(entity, call.operands[index]));
  }
  return fits(path, callee, value) ? replaced(call, value) : null;
}

/** Whether doing `node`, without its operands, may change what `value` gives. */
function disturbs(node: Expression, value: Expression): boolean {
  if (!hasEffect(node)) return false;
  const written = node.operands.filter((_, index) => writesOperand(node, index)).map(rootOf);
  const reachesOut = node.kind === "call" || written[0]?.role !== "local";
  return some(
    value,
    ({ kind, entity }) =>
      (entity !== null && written.includes(entity)) ||
      (reachesOut && (kind === "call" || entity?.role === "global" || entity?.role === "shared")),
  );
}

/** The expression that a statement evaluates once, before all else that it does. */
function leadingValue({ kind, values }: Statement): number {
  if (kind === "variable") return values.length > 2 ? 2 : -1;
  return values.length > 0 && /^(?:expression|jump|if|switch)$/.test(kind) ? 0 : -1;
}

function mayMove(path: Path, entity: Entity, value: Expression): boolean {
  return fits(path, entity, value) && !(isUnderCondition(path) && needsUniformFlow(value));
}

/** Moves the value of the variable declared at `index` to its only use, if nothing is in the way. */
function moveToUse(list: Statement[], index: number): boolean {
  const { entity, values } = list[index];
  const [, , value] = values;
  if (!entity || !isPure(value) || sizeOf(value) > LARGEST) return false;
  for (const next of list.slice(index + 1, index + REACH)) {
    const slot = leadingValue(next);
    const root = slot < 0 ? null : next.values[slot];
    const [path] = root ? pathsTo(root, entity) : [];
    // An assignment or a call around the use takes effect after it.
    const isInTheWay = (node: Expression): boolean =>
      !(path?.includes(node) && (node.kind === "assign" || node.kind === "call")) &&
      disturbs(node, value);
    if (root && some(root, isInTheWay)) return false;
    if (path) {
      if (!mayMove(path, entity, value)) return false;
      const siblings = path.at(-2)?.operands ?? next.values;
      siblings[siblings.indexOf(path[path.length - 1])] = value;
      entity.reads--;
      return true;
    }
    if (next.kind !== "variable" && next.kind !== "expression") return false;
  }
  return false;
}

/** `float a = b; a = f(a);` is `float a = f(b);`. */
function absorbAssignment(list: Statement[], index: number): boolean {
  const { entity, values } = list[index];
  const next = list.at(index + 1);
  if (!entity || values.length < 3 || next?.kind !== "expression") return false;
  const [assignment] = next.values;
  const [target, value] = assignment.operands;
  if (assignment.text !== "=" || target.entity !== entity || !isPure(value) || !isPure(values[2]))
    return false;
  const [path, other] = pathsTo(value, entity);
  if (!path || other || path.length < 2 || !isNumeric(target.type) || sizeOf(values[2]) > LARGEST)
    return false;
  if (!mayMove(path, entity, values[2]) || isConstant(values[2])) return false;
  const siblings = path[path.length - 2].operands;
  siblings[siblings.indexOf(path[path.length - 1])] = values[2];
  values[2] = value;
  entity.reads--;
  entity.writes--;
  list.splice(index + 1, 1);
  return true;
}

/** Returns whether the list became shorter. */
export function inlineVariables(list: Statement[]): boolean {
  const { length } = list;
  for (let index = length - 2; index >= 0; index--) {
    const node = list[index];
    while (node.kind === "variable" && absorbAssignment(list, index));
    if (
      node.kind === "variable" &&
      node.entity?.reads === 1 &&
      isSteady(node) &&
      moveToUse(list, index)
    )
      list.splice(index, 1);
  }
  return list.length < length;
}
