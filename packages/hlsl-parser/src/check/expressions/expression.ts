/** Checks each kind of expression, by handing it to the file that has its rules. */
import {
  containsType,
  ERROR,
  hasMembers,
  isOpaque,
  VOID,
  withStorage,
  type Expression,
} from "@x/intermediate";
import { buildComma, scalarConstant } from "@x/semantics";
import type * as syntax from "../../syntax/index.js";
import type { Context } from "../context.js";
import { checkInitializer } from "../declarations/initializers.js";
import { lookup } from "../lookup.js";
import { indexObject, indexTextureLevel } from "../methods/index.js";
import { packedSize } from "../methods/raw-values.js";
import { flavorOf, withCommonFlavor, withFlavor } from "../types/flavors.js";
import { resolveTypeId } from "../types/resolve.js";
import { spellType } from "../types/spell.js";
import { checkElement, checkMember } from "./access.js";
import { checkAssignment, checkIncrement } from "./assignment.js";
import { callOperator, checkCall, qualifiedMember } from "./calls.js";
import { choose } from "./conditional.js";
import { castTo, construct } from "./constructors.js";
import { heapElement, HEAPS } from "./heaps.js";
import { checkLiteral } from "./literals.js";
import { misplacedList, noSize } from "./messages.js";
import { checkIdentifier, selfValue } from "./names.js";
import { checkOperator, operateDirectly, operateOnOne } from "./operators.js";
import { isNumber } from "./promotion.js";
import { closeSite, invalid, isInvalid, openSite, refuse, spill } from "./site.js";

/** How deep a chain may nest in nodes that later stages follow by recursion. */
const MOST_NESTED_STEPS = 64;

function applyBinary(context: Context, node: syntax.Binary, left: Expression): Expression {
  const right = checkExpression(context, node.right);
  const { operator, at } = node;
  if (operator === ",") return buildComma(left, right, at);
  const direct = operateDirectly(context, operator, left, right, at);
  if (direct && context.flavors.size === 0) return direct;
  const operands = [left, right];
  if (direct) return withCommonFlavor(context, direct, operands);
  const site = openSite(context, node);
  return (
    callOperator(site, operator, operands) ??
    withCommonFlavor(context, checkOperator(site, operator, left, right), operands)
  );
}

/** A chain nests to the left and may be very long, so it is walked with a loop. */
function checkBinary(context: Context, root: syntax.Binary): Expression {
  const inner = root.left;
  if (inner.kind !== "binary") return applyBinary(context, root, checkExpression(context, inner));
  const chain = [root, inner];
  let first = inner.left;
  for (; first.kind === "binary"; first = first.left) chain.push(first);
  const site = openSite(context, root);
  let nested = 0;
  let left = checkExpression(context, first);
  for (let i = chain.length - 1; i >= 0; i--) {
    const value = applyBinary(context, chain[i], left);
    const onSpine = value.kind === "binary" && value.left === left;
    const nests = !onSpine && isNumber(value) && value.kind !== "constant";
    left = nests && ++nested % MOST_NESTED_STEPS === 0 ? spill(site, value) : value;
  }
  return closeSite(site, left);
}

function checkUnary(context: Context, node: syntax.Prefix | syntax.Postfix): Expression {
  const { operator } = node;
  const site = openSite(context, node);
  const operand = checkExpression(context, node.operand);
  const postfix = node.kind === "postfix";
  // As in C++, a postfix operator is told from a prefix one by a second operand.
  const overloaded = callOperator(
    site,
    operator,
    postfix ? [operand, scalarConstant("int", 0, node.at)] : [operand],
  );
  if (overloaded) return overloaded;
  const result =
    operator === "++" || operator === "--"
      ? checkIncrement(site, operator, postfix, operand)
      : operateOnOne(site, operator, operand);
  return withCommonFlavor(context, result, [operand]);
}

function checkAssigning(context: Context, node: syntax.Assignment): Expression {
  const site = openSite(context, node);
  const left = checkExpression(context, node.left);
  const listed = node.right.kind === "initializerList";
  const right = listed
    ? checkInitializer(context, node.right, left.type)
    : checkExpression(context, node.right);
  return (
    callOperator(site, node.operator, [left, right]) ??
    withFlavor(context, checkAssignment(site, node.operator, left, right), flavorOf(context, left))
  );
}

/** `texture.mips[level][coordinate]` and `texture.sample[index][coordinate]` are one access. */
function checkIndexed(context: Context, object: syntax.Index): [Expression, Expression?] {
  if (object.object.kind !== "member") return [checkExpression(context, object)];
  const member = object.object;
  if (member.name !== "mips" && member.name !== "sample") return [checkExpression(context, object)];
  const holder = checkExpression(context, member.object);
  const level = checkExpression(context, object.index);
  if (holder.type.kind === "image" && holder.type.multisampled === (member.name === "sample"))
    return [holder, level];
  const array = checkMember(openSite(context, member), holder, member.name, null);
  return [indexValue(context, object, array, level)];
}

function indexValue(
  context: Context,
  node: syntax.Index,
  base: Expression,
  index: Expression,
): Expression {
  const site = openSite(context, node);
  if (isInvalid(base) || isInvalid(index)) return invalid(node.at);
  return (
    callOperator(site, "[]", [base, index]) ??
    withFlavor(
      context,
      indexObject(site, base, index) ?? checkElement(site, base, index),
      flavorOf(context, base),
    )
  );
}

function checkIndex(context: Context, node: syntax.Index): Expression {
  const { object } = node;
  if (object.kind === "identifier" && HEAPS.includes(object.name) && !lookup(context, object)) {
    return heapElement(openSite(context, node), object.name, checkExpression(context, node.index));
  }
  if (object.kind !== "index")
    return indexValue(
      context,
      node,
      checkExpression(context, object),
      checkExpression(context, node.index),
    );
  const [base, level] = checkIndexed(context, object);
  const index = checkExpression(context, node.index);
  return level
    ? indexTextureLevel(openSite(context, node), base, level, index)
    : indexValue(context, node, base, index);
}

function checkSizeOf(context: Context, node: syntax.SizeOf): Expression {
  const { operand } = node;
  const { type } =
    operand.kind === "typeId" ? resolveTypeId(context, operand) : checkExpression(context, operand);
  if (type === ERROR) return invalid(node.at);
  if (type === VOID || containsType(type, (part) => isOpaque(part) || part.kind === "block")) {
    return refuse({ context, where: node }, noSize, spellType(context, type));
  }
  return scalarConstant("uint", packedSize(type), node.at);
}

/** In glslang's tree, what is constructed by the name of a global `typedef` is a uniform. */
function isUniformAlias(context: Context, { specifier }: syntax.TypeId): boolean {
  if (specifier.kind !== "typeName" || !context.dialect.quirks.uniformTypedefs) return false;
  const { hasTypes, entities } = context.globalScope;
  const entity = hasTypes ? entities.get(specifier.name) : undefined;
  return (
    entity?.kind === "type" &&
    !(entity.type.kind === "struct" && entity.type.name === specifier.name)
  );
}

function checkConstruction(context: Context, node: syntax.Construction | syntax.Cast): Expression {
  const { type, precision, flavor } = resolveTypeId(context, node.type);
  const args = checkEach(context, node.kind === "cast" ? [node.operand] : node.arguments);
  const casts = node.kind === "cast" || (args.length === 1 && type.kind === "struct");
  const value = casts ? castTo(context, args[0], type, node) : construct(context, type, args, node);
  withFlavor(context, value, flavor);
  const { kind } = value;
  if ((kind !== "construct" && kind !== "convert") || args.includes(value)) return value;
  if (precision !== "none") value.precision = precision;
  if (kind === "construct" && isUniformAlias(context, node.type))
    value.qualifier = withStorage(value.qualifier, "uniform");
  return value;
}

function checkConditional(context: Context, node: syntax.Conditional): Expression {
  const condition = checkExpression(context, node.condition);
  const whenTrue = checkExpression(context, node.whenTrue);
  const whenFalse = checkExpression(context, node.whenFalse);
  const flavor = flavorOf(context, whenTrue);
  const site = openSite(context, node);
  const chosen = choose(site, condition, whenTrue, whenFalse, context.dialect.shortCircuit);
  return flavor && flavor.key === flavorOf(context, whenFalse)?.key
    ? withFlavor(context, chosen, flavor)
    : withCommonFlavor(context, chosen, [whenTrue, whenFalse]);
}

function checkMemberAccess(context: Context, node: syntax.Member): Expression {
  const object = checkExpression(context, node.object);
  const qualified = node.base && qualifiedMember(context, node);
  return checkMember(openSite(context, node), object, node.name, qualified);
}

/** The most frequent kinds come first. */
function lower(context: Context, node: syntax.Expression): Expression {
  switch (node.kind) {
    case "identifier":
      return checkIdentifier(context, node);
    case "binary":
      return checkBinary(context, node);
    case "literal":
      return checkLiteral(context, node);
    case "member":
      return checkMemberAccess(context, node);
    case "call":
      return checkCall(context, node);
    case "construction":
    case "cast":
      return checkConstruction(context, node);
    case "this":
      return selfValue(openSite(context, node), "this");
    case "parenthesized":
      return checkExpression(context, node.expression);
    case "prefix":
    case "postfix":
      return checkUnary(context, node);
    case "assignment":
      return checkAssigning(context, node);
    case "conditional":
      return checkConditional(context, node);
    case "index":
      return checkIndex(context, node);
    case "sizeof":
      return checkSizeOf(context, node);
    case "initializerList":
      return refuse({ context, where: node }, misplacedList);
    case "invalidExpression":
      return invalid(node.at);
  }
}

function noteUse(context: Context, value: Expression): void {
  const { current, entry } = context;
  if (value.type.kind === "array" || hasMembers(value.type)) context.aggregateCount++;
  if (current && flavorOf(context, value)?.kind === "ordered")
    entry.orderedUsers.add(current.function.signature);
}

export function checkExpression(context: Context, node: syntax.Expression): Expression {
  const value = lower(context, node);
  const { type } = value;
  const { kind } = type;
  if (kind !== "vector" && kind !== "scalar") noteUse(context, value);
  context.recorder?.types.set(node, type);
  return value;
}

export function checkEach(context: Context, nodes: readonly syntax.Expression[]): Expression[] {
  const values = Array<Expression>(nodes.length);
  for (let i = 0; i < nodes.length; i++) values[i] = checkExpression(context, nodes[i]);
  return values;
}
