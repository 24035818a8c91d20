import type * as syntax from "@x/glsl-parser";
import { compact } from "../text/compact.js";
import { buildDeclaration, buildHead, buildParameter } from "./build-declaration.js";
import { buildExpression, buildType } from "./build-expression.js";
import { Unsupported, type Builder } from "./builder.js";
import { NOTHING, type Expression } from "./expression.js";
import { leaves } from "./facts.js";
import { isExactWord } from "./keywords.js";
import { NONE, someStatement, statement, type Statement } from "./nodes.js";
import { Trait } from "./traits.js";

function refuseAttributes(attributes: readonly syntax.Attribute[]): void {
  if (attributes.length > 0) throw new Unsupported();
}

function reachesOut(node: Statement): boolean {
  const { values } = node;
  for (let index = 0; index < values.length; index++)
    if (values[index].traits & Trait.escapes) return true;
  return node.kind === "jump" && !leaves(node);
}

function buildFunction(
  builder: Builder,
  node: syntax.FunctionPrototype,
  body: syntax.CompoundStatement | null,
): Statement {
  refuseAttributes(node.attributes);
  if (node.variadic || !builder.isGlobal) throw new Unsupported();
  const head = buildHead(builder, node.qualifiers, buildType(builder, node.returnType));
  const entity = builder.overload(node.name.name, node.at);
  const parameters = Array<Statement>(node.parameters.length);
  let hasOutputs = false;
  builder.openScope();
  for (let index = 0; index < parameters.length; index++) {
    parameters[index] = buildParameter(builder, node.parameters[index]);
    hasOutputs ||= parameters[index].entity?.storage === "out";
  }
  const bodies = body ? [parameters, buildBody(builder, body)] : [parameters];
  builder.closeScope();
  const built = statement("function", [head.node], bodies, "", entity);
  const isFirst = entity.declarations.length === 0;
  entity.declarations = isFirst ? [built] : [...entity.declarations, built];
  entity.precision = isFirst ? head.precision : Math.min(entity.precision, head.precision);
  entity.effects = !isFirst || !body || hasOutputs || someStatement(bodies[1], reachesOut);
  if (entity.name === "main") entity.fixed = entity.pinned = true;
  return built;
}

function buildBody(builder: Builder, node: syntax.Statement | null): Statement[] {
  if (!node) return NONE;
  const body: Statement[] = [];
  const list = node.kind === "compound" ? node.statements : [node];
  builder.descend();
  builder.openScope();
  for (let index = 0; index < list.length; index++) buildStatement(builder, list[index], body);
  builder.closeScope();
  builder.ascend();
  return body;
}

function buildLoop(builder: Builder, node: syntax.ForStatement | syntax.WhileStatement): Statement {
  refuseAttributes(node.attributes);
  if (node.condition?.kind === "variable-declaration") throw new Unsupported();
  const initializer: Statement[] = [];
  builder.openScope();
  if (node.kind === "for") buildStatement(builder, node.initializer, initializer);
  if (initializer.some(({ kind }) => kind !== "variable" && kind !== "expression"))
    throw new Unsupported();
  const condition = node.condition ? buildExpression(builder, node.condition) : NOTHING;
  const step = node.kind === "for" && node.step ? buildExpression(builder, node.step) : NOTHING;
  const body = buildBody(builder, node.body);
  builder.closeScope();
  return statement("for", [condition, step], [initializer, body], node.kind);
}

function buildValue(builder: Builder, node: syntax.Expression | null): Expression[] {
  return node ? [buildExpression(builder, node)] : NONE;
}

export function directives(text: string): Statement {
  return statement("lines", NONE, NONE, text);
}

type Simple = Exclude<
  syntax.ExternalDeclaration,
  Exclude<syntax.Declaration, syntax.FunctionPrototype>
>;

function buildSimple(builder: Builder, node: Simple): Statement | null {
  switch (node.kind) {
    case "expression-statement":
      return statement("expression", buildValue(builder, node.expression));
    case "return":
      return statement("jump", buildValue(builder, node.value), NONE, "return");
    case "function-definition":
      return buildFunction(builder, node.prototype, node.body);
    case "if": {
      refuseAttributes(node.attributes);
      const condition = buildValue(builder, node.condition);
      const consequent = buildBody(builder, node.consequent);
      return statement("if", condition, [consequent, buildBody(builder, node.otherwise)]);
    }
    case "for":
    case "while":
      return buildLoop(builder, node);
    case "function-prototype":
      return buildFunction(builder, node, null);
    case "compound":
      return statement("block", NONE, [buildBody(builder, node)]);
    case "do": {
      refuseAttributes(node.attributes);
      const body = buildBody(builder, node.body);
      return statement("do", buildValue(builder, node.condition), [body]);
    }
    case "switch":
      refuseAttributes(node.attributes);
      return statement("switch", buildValue(builder, node.selector), [
        buildBody(builder, node.body),
      ]);
    case "case":
      return statement("case", buildValue(builder, node.value));
    case "jump":
      return statement("jump", NONE, NONE, node.keyword);
    case "extension":
      // The included files are in place.
      if (node.name === "GL_GOOGLE_include_directive") return null;
      return directives(`#extension ${node.name}:${node.behavior}`);
    case "pragma":
      builder.exact ||= node.tokens.some(isExactWord);
      return directives(compact(`#pragma ${node.tokens.join(" ")}`));
    case "empty":
    case "error":
      return null;
  }
}

/** Adds to `list` the statements that stand for the node. */
export function buildStatement(
  builder: Builder,
  node: syntax.ExternalDeclaration,
  list: Statement[],
): void {
  switch (node.kind) {
    case "variable-declaration":
    case "precision-declaration":
    case "block-declaration":
    case "qualifier-declaration":
      return buildDeclaration(builder, node, list);
    default: {
      const built = buildSimple(builder, node);
      if (built) list.push(built);
    }
  }
}
