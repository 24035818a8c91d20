import type * as syntax from "@x/glsl-parser";
import { shortLiteral } from "../literals.js";
import { Unsupported, type Builder } from "./builder.js";
import { expression, NOTHING, type Expression } from "./nodes.js";

export function withDimensions(
  builder: Builder,
  base: Expression,
  dimensions: readonly syntax.ArrayDimension[],
): Expression {
  for (const { size } of dimensions)
    base = expression("index", "", [base, size ? buildExpression(builder, size) : NOTHING]);
  return base;
}

export function buildName(builder: Builder, node: syntax.Identifier): Expression {
  const entity = builder.find(node.name) ?? builder.builtIn(node.name);
  return expression("name", "", [], builder.typeOf(node), entity);
}

export function buildType(builder: Builder, node: syntax.TypeSpecifier): Expression {
  const { base, parameters, dimensions } = node;
  if (parameters || (base.kind !== "identifier" && base.kind !== "built-in-type"))
    throw new Unsupported();
  const name =
    base.kind === "identifier" ? buildName(builder, base) : expression("word", base.name);
  return withDimensions(builder, name, dimensions);
}

function buildAll(builder: Builder, parts: readonly syntax.Initializer[]): Expression[] {
  return parts.map((part) => buildExpression(builder, part));
}

function buildCall(builder: Builder, node: syntax.CallExpression): Expression {
  if (node.cast) throw new Unsupported();
  const { callee } = node;
  const type = builder.typeOf(node);
  const operands = buildAll(builder, node.arguments);
  if (callee.kind === "identifier") {
    const chosen = builder.findings.callees.get(node);
    const entity = chosen ? builder.overload(callee.name, chosen.at) : builder.find(callee.name);
    if (entity && !chosen && entity.role !== "type") throw new Unsupported();
    if (!entity) builder.called.add(callee.name);
    return expression("call", entity ? "" : callee.name, operands, type, entity);
  }
  const head =
    callee.kind === "type" ? buildType(builder, callee) : buildExpression(builder, callee);
  if (head.kind === "word") return expression("call", head.text, operands, type);
  return expression("apply", "", [head, ...operands], type);
}

function buildNode(builder: Builder, node: syntax.Initializer): Expression {
  const type = builder.typeOf(node);
  switch (node.kind) {
    case "identifier":
      return buildName(builder, node);
    case "literal":
      return expression("literal", shortLiteral(node.text, builder.exact), [], type);
    case "parenthesized":
      return buildExpression(builder, node.expression);
    case "unary":
      return expression("prefix", node.operator, [buildExpression(builder, node.operand)], type);
    case "postfix":
      return expression("postfix", node.operator, [buildExpression(builder, node.operand)], type);
    case "binary":
      return expression(
        "binary",
        node.operator,
        [buildExpression(builder, node.left), buildExpression(builder, node.right)],
        type,
      );
    case "assignment":
      return expression(
        "assign",
        node.operator,
        [buildExpression(builder, node.left), buildExpression(builder, node.right)],
        type,
      );
    case "sequence":
      return expression(
        "sequence",
        "",
        [buildExpression(builder, node.left), buildExpression(builder, node.right)],
        type,
      );
    case "conditional":
      return expression(
        "conditional",
        "",
        buildAll(builder, [node.condition, node.whenTrue, node.whenFalse]),
        type,
      );
    case "index":
      return expression(
        "index",
        "",
        [buildExpression(builder, node.object), buildExpression(builder, node.index)],
        type,
      );
    case "member": {
      const object = buildExpression(builder, node.object);
      const { name } = node.member;
      const field = object.type?.kind === "struct" ? builder.field(name) : null;
      return expression("member", field ? "" : name, [object], type, field);
    }
    case "call":
      return buildCall(builder, node);
    case "initializer-list":
      return expression("list", "", buildAll(builder, node.elements));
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
