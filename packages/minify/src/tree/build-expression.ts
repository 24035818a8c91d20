import type * as syntax from "@x/glsl-parser";
import { shortLiteral } from "../literals.js";
import { Unsupported, type Builder } from "./builder.js";
import {
  assignment,
  binary,
  call,
  group,
  literal,
  member,
  nameOf,
  NOTHING,
  unary,
  type Expression,
} from "./expression.js";
import type { Entity } from "./nodes.js";

export function withDimensions(
  builder: Builder,
  base: Expression,
  dimensions: readonly syntax.ArrayDimension[],
): Expression {
  for (let index = 0; index < dimensions.length; index++) {
    const { size } = dimensions[index];
    base = group("index", [base, size ? buildExpression(builder, size) : NOTHING]);
  }
  return base;
}

export function resolve(builder: Builder, { name }: syntax.Identifier): Entity {
  return builder.find(name) ?? builder.builtIn(name);
}

export function buildType(builder: Builder, node: syntax.TypeSpecifier): Expression {
  const { base, dimensions } = node;
  if (node.parameters) throw new Unsupported();
  if (base.kind === "built-in-type")
    return withDimensions(builder, builder.keyword(base.name).node, dimensions);
  if (base.kind !== "identifier") throw new Unsupported();
  return withDimensions(builder, nameOf(resolve(builder, base)), dimensions);
}

function buildAll(builder: Builder, parts: readonly syntax.Initializer[]): Expression[] {
  const built = Array<Expression>(parts.length);
  for (let index = 0; index < parts.length; index++)
    built[index] = buildExpression(builder, parts[index]);
  return built;
}

/** A function or a structure of the shader, or the name of a built-in function. */
function calleeOf(builder: Builder, node: syntax.CallExpression, name: string): Entity | string {
  const chosen = builder.findings.callees.get(node);
  if (chosen) return builder.overload(name, chosen.at);
  const entity = builder.find(name);
  if (entity && entity.role !== "type") throw new Unsupported();
  if (!entity) builder.called.push(name);
  return entity ?? name;
}

function buildCall(builder: Builder, node: syntax.CallExpression): Expression {
  if (node.cast) throw new Unsupported();
  const { callee } = node;
  if (callee.kind === "identifier") {
    const operands = buildAll(builder, node.arguments);
    return call(calleeOf(builder, node, callee.name), operands, builder.typeOf(node));
  }
  if (callee.kind !== "type" && callee.kind !== "member") throw new Unsupported();
  const head =
    callee.kind === "type"
      ? buildType(builder, callee)
      : member(buildExpression(builder, callee.object), callee.member.name, null);
  const operands = buildAll(builder, node.arguments);
  const type = builder.typeOf(node);
  if (head.kind === "word") return call(head.text, operands, type);
  return group("apply", [head, ...operands], type);
}

/** Types are asked for after the operands are built, which is the checker's order. */
function buildNode(builder: Builder, node: syntax.Initializer): Expression {
  switch (node.kind) {
    case "identifier":
      return nameOf(resolve(builder, node), builder.typeOf(node));
    case "binary": {
      const left = buildExpression(builder, node.left);
      const right = buildExpression(builder, node.right);
      return binary(node.operator, left, right, builder.typeOf(node));
    }
    case "literal":
      if (node.type === "double") builder.exact = true;
      return literal(shortLiteral(node.text), builder.typeOf(node));
    case "call":
      return buildCall(builder, node);
    case "member": {
      const object = buildExpression(builder, node.object);
      const { name } = node.member;
      const selector = object.type?.kind === "struct" ? builder.field(name) : name;
      return member(object, selector, builder.typeOf(node));
    }
    case "parenthesized":
      return buildExpression(builder, node.expression);
    case "assignment": {
      const target = buildExpression(builder, node.left);
      const value = buildExpression(builder, node.right);
      return assignment(node.operator, target, value, builder.typeOf(node));
    }
    case "unary":
    case "postfix": {
      const kind = node.kind === "unary" ? "prefix" : "postfix";
      const operand = buildExpression(builder, node.operand);
      return unary(kind, node.operator, operand, builder.typeOf(node));
    }
    case "conditional": {
      const operands = buildAll(builder, [node.condition, node.whenTrue, node.whenFalse]);
      return group("conditional", operands, builder.typeOf(node));
    }
    case "index":
      return group("index", buildAll(builder, [node.object, node.index]), builder.typeOf(node));
    case "sequence":
      return group("sequence", buildAll(builder, [node.left, node.right]), builder.typeOf(node));
    case "initializer-list":
      return group("list", buildAll(builder, node.elements));
    default:
      throw new Unsupported();
  }
}

export function buildExpression(builder: Builder, node: syntax.Initializer): Expression {
  builder.descend();
  const built = buildNode(builder, node);
  builder.ascend();
  return built;
}
