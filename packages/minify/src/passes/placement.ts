/** Whether a value gives the same result in the place of a variable or of a call. */
import { rootOf, summarize, type Expression } from "../tree/expression.js";
import {
  hasEffect,
  highestPrecision,
  isConstant,
  isConstructor,
  isNumeric,
  isPure,
  mentions,
  needsUniformFlow,
  precisionOf,
  takesHighestPrecision,
  writesOperand,
} from "../tree/facts.js";
import { Precision, type Entity } from "../tree/nodes.js";
import { Trait } from "../tree/traits.js";

/** From a statement's expression down to the node in question. */
export type Path = readonly Expression[];

export function findUse(node: Expression, entity: Entity, path: Expression[]): boolean {
  if ((node.names & entity.bit) === 0) return false;
  path.push(node);
  if (node.entity === entity) return true;
  for (let index = 0; index < node.operands.length; index++)
    if (findUse(node.operands[index], entity, path)) return true;
  path.pop();
  return false;
}

/** Gives the start of the path, with `value` in the place of its end. */
export function replaceEnd(path: Path, value: Expression): Expression {
  for (let index = path.length - 1; index > 0; index--) {
    const { operands } = path[index - 1];
    operands[operands.indexOf(path[index])] = value;
    value = summarize(path[index - 1]);
  }
  return value;
}

/** Whether it is a choice among constants, and so takes its precision from what is around it. */
function lacksPrecision({ kind, names, operands }: Expression): boolean {
  if (kind !== "conditional") return names === 0;
  return lacksPrecision(operands[1]) && lacksPrecision(operands[2]);
}

/** Whether it only gives numbers that even `lowp` holds exactly. */
function isCoarse(node: Expression): boolean {
  const { kind, text, operands } = node;
  if (kind === "literal") return Number(text) < 2 && Number.isInteger(256 * Number(text));
  if (kind === "conditional") return isCoarse(operands[1]) && isCoarse(operands[2]);
  return (isConstructor(node) || (kind === "prefix" && text === "-")) && operands.every(isCoarse);
}

function survivesBeside(value: Expression, other: Expression, needed: number): boolean {
  if (precisionOf(value) !== Precision.none || precisionOf(other) >= needed) return true;
  return lacksPrecision(other) || isCoarse(value);
}

/** Whether both may be sides of a `?:`, where a constant gets the precision of the other side. */
export function mayAlternate(a: Expression, b: Expression, needed: number): boolean {
  if (isNumeric(a.type) && a.type.scalar === "bool") return true;
  return survivesBeside(a, b, needed) && survivesBeside(b, a, needed);
}

/** Whether no operation around the end of the path loses precision if `value` stands there. */
function keepsPrecision(path: Path, value: Expression, needed: number): boolean {
  const own = precisionOf(value);
  if (own >= needed) return true;
  const constant = own === Precision.none && isConstant(value);
  for (let index = path.length - 1; index > 0; index--) {
    const parent = path[index - 1];
    // An assignment or a call converts it, and a constant index needs no precision.
    if (parent.text === "=" || parent.entity?.role === "function") return true;
    if (parent.kind === "index" && parent.operands[1] === path[index]) return constant;
    if (parent.kind === "conditional" && parent.operands[0] !== path[index]) {
      const other = parent.operands[parent.operands[1] === path[index] ? 2 : 1];
      if (precisionOf(other) >= needed) return true;
      const isWhole = index === path.length - 1 || own !== Precision.none || lacksPrecision(other);
      if (!isWhole || !mayAlternate(value, other, needed)) return false;
    }
    // These two pass a value on, and compute nothing.
    if (parent.kind === "member" || parent.kind === "conditional") continue;
    const highest = highestPrecision(parent.operands, path[index]);
    if (parent.kind === "assign") return highest >= needed;
    if (!takesHighestPrecision(parent)) return false;
    if (highest >= needed) return true;
    if (!isConstructor(parent) && (!constant || highest > Precision.none)) return false;
    if (highest > Precision.none && parent.operands.length > 1) return false;
  }
  return true;
}

function othersVary({ operands }: Expression, except: Expression): boolean {
  for (let index = 0; index < operands.length; index++)
    if (operands[index] !== except && !isConstant(operands[index])) return true;
  return false;
}

/**
 * A compiler refuses a constant index out of range or a constant division by zero, even where it
 * is never run, and folds `pow(-1., 2.)` otherwise than a device computes it.
 */
function mayBecomeConstant(path: Path): boolean {
  for (let index = path.length - 1; index > 0; index--) {
    const parent = path[index - 1];
    const isRight = parent.operands.length > 1 && parent.operands[1] === path[index];
    const isFloat = isNumeric(parent.type) && parent.type.scalar === "float";
    if (isRight && (parent.kind === "index" || (!isFloat && /^(?:[/%]|<<|>>)/.test(parent.text))))
      return false;
    if (othersVary(parent, path[index])) return true;
    if (parent.kind === "call" ? !isConstructor(parent) && !parent.entity : parent.text === "/")
      return false;
    if (!isFloat && !parent.entity) return false;
  }
  return true;
}

/** For a value that is worked out at the end of the path already, or is constant. */
export function fits(path: Path, entity: Entity, value: Expression): boolean {
  return (
    value.type === path[path.length - 1].type &&
    (entity.storage === "const" || !isConstant(value) || mayBecomeConstant(path)) &&
    keepsPrecision(path, value, entity.precision)
  );
}

function isUnderCondition(path: Path): boolean {
  for (let index = 1; index < path.length; index++) {
    const { kind, text, operands } = path[index - 1];
    const chooses =
      kind === "conditional" || (kind === "binary" && (text === "&&" || text === "||"));
    if (chooses && operands[0] !== path[index]) return true;
  }
  return false;
}

/** For a value that was worked out before the start of the path. */
export function mayMove(path: Path, entity: Entity, value: Expression): boolean {
  return fits(path, entity, value) && !(needsUniformFlow(value) && isUnderCondition(path));
}

/** Whether the effect of `node` itself may change what `value` gives. */
function disturbs(node: Expression, value: Expression): boolean {
  if (node.own & Trait.escapes && value.traits & Trait.exposed) return true;
  for (let index = 0; index < node.operands.length; index++) {
    const written = writesOperand(node, index) ? rootOf(node.operands[index]) : null;
    if (written && mentions(value, written) > 0) return true;
  }
  return false;
}

/** Whether some effect in `node` may come between `value` and its use at the end of the path. */
export function isInTheWay(node: Expression, value: Expression, path: Path): boolean {
  if (isPure(node)) return false;
  // An assignment or a call around the use takes effect after it.
  const comesAfter = (node.kind === "assign" || node.kind === "call") && path.includes(node);
  if (hasEffect(node) && !comesAfter && disturbs(node, value)) return true;
  for (let index = 0; index < node.operands.length; index++)
    if (isInTheWay(node.operands[index], value, path)) return true;
  return false;
}
