/** The rules for each kind of expression. Each gives what is wrong with one node, or false. */
import type * as tree from "../tree/expression.js";
import { isNanWithBits } from "../tree/nan.js";
import { scalarOrVectorType } from "../types/create.js";
import { componentCount, hasMembers, indexedType, isNumeric } from "../types/query.js";
import { spellType } from "../types/spelling.js";
import type { Type } from "../types/type.js";
import { operationProblem } from "./operations.js";
import { componentKind, fits, isOfClass, isSingle, sameShape } from "./types.js";

export function mismatch(what: string, found: Type, wanted: Type): string | false {
  return !fits(found, wanted) && `${what} is ${spellType(found)}, not ${spellType(wanted)}`;
}

export function notScalar(what: string, { type }: tree.Expression, word: string): string | false {
  const isRight = isSingle(type) && isOfClass(type, word);
  return !isRight && `${what} is ${spellType(type)}, not one ${word}`;
}

function constantProblem({ type, values }: tree.Constant): string | false {
  if (!isNumeric(type)) return false;
  if (values.length < componentCount(type)) return "too few values for the type";
  const isBool = type.scalar === "bool";
  const isWrong = (value: tree.Scalar): boolean =>
    (typeof value === "string" && !isNanWithBits(value)) || (typeof value === "boolean") !== isBool;
  return values.some(isWrong) && `a value is no ${type.scalar}`;
}

function conversionProblem({ type, operand }: tree.Conversion): string | false {
  const isReshaped = isNumeric(type) && isNumeric(operand.type) && !sameShape(type, operand.type);
  return isReshaped && `${spellType(operand.type)} cannot be converted to ${spellType(type)}`;
}

function constructionProblem({ type, args }: tree.Construction): string | false {
  if (type.kind === "struct" || type.kind === "array") {
    const count = type.kind === "array" ? type.size : type.members.length;
    if (args.length !== count) return `${spellType(type)} has ${count} parts, not ${args.length}`;
    const partType = (i: number): Type =>
      type.kind === "array" ? type.element : type.members[i].type;
    const i = args.findIndex((arg, i) => !fits(arg.type, partType(i)));
    return i >= 0 && mismatch(`part ${i}`, args[i].type, partType(i));
  }
  if (!isNumeric(type) || !args.every((arg) => isNumeric(arg.type))) return false;
  const count = args.reduce((sum, arg) => sum + componentCount(arg.type), 0);
  // One scalar fills a vector or a diagonal, and one matrix a corner.
  const isSpread = args.length === 1 && (count === 1 || args[0].type.kind === "matrix");
  return !isSpread && count < componentCount(type) && `too few components for ${spellType(type)}`;
}

function indexProblem({ type, base, index }: tree.Index): string | false {
  const element = base.type.kind === "scalar" ? base.type : indexedType(base.type);
  if (!element) return "the base cannot be indexed";
  return notScalar("the index", index, "int") || mismatch("the element", type, element);
}

function memberProblem({ type, base, member }: tree.MemberAccess): string | false {
  const holder = base.type.kind === "reference" ? base.type.block : base.type;
  if (!hasMembers(holder) || member >= holder.members.length)
    return `the base has no member ${member}`;
  return mismatch("the member", type, holder.members[member].type);
}

function swizzleProblem({ type, base, components }: tree.Swizzle): string | false {
  const kind = componentKind(base.type);
  if (!kind) return "the base has no components";
  const size = isNumeric(base.type) ? base.type.rows : Infinity;
  if (components.some((component) => component >= size)) return "a component is out of range";
  return mismatch("the swizzle", type, scalarOrVectorType(kind, components.length));
}

function conditionalProblem(node: tree.Conditional): string | false {
  const { type, condition, whenTrue, whenFalse } = node;
  return (
    notScalar("the condition", condition, "bool") ||
    mismatch("the first value", whenTrue.type, type) ||
    mismatch("the second value", whenFalse.type, type)
  );
}

function callProblem({ type, callee, args }: tree.Call): string | false {
  const { name, parameters, instruction } = callee;
  // A function that stands for an instruction may take any further operands.
  if (instruction) return false;
  if (args.length !== parameters.length)
    return `'${name}' takes ${parameters.length} arguments, not ${args.length}`;
  const i = args.findIndex((arg, i) => !fits(arg.type, parameters[i].type));
  if (i >= 0) return mismatch(`argument ${i + 1} of '${name}'`, args[i].type, parameters[i].type);
  return mismatch(`the result of '${name}'`, type, callee.returnType);
}

export function expressionProblem(node: tree.Expression): string | false {
  if (node.type.kind === "error") return "an expression had an error";
  switch (node.kind) {
    case "symbol":
      return mismatch(`'${node.variable.name}'`, node.type, node.variable.type);
    case "constant":
      return constantProblem(node);
    case "unary":
    case "binary":
    case "assign":
    case "builtin":
      return operationProblem(node);
    case "convert":
      return conversionProblem(node);
    case "construct":
      return constructionProblem(node);
    case "index":
      return indexProblem(node);
    case "member":
      return memberProblem(node);
    case "swizzle":
      return swizzleProblem(node);
    case "conditional":
      return conditionalProblem(node);
    case "call":
      return callProblem(node);
    case "compound":
      return false;
  }
}
