/** Makes the minifier's tree from a syntax tree that has been checked. */
import { fileAt } from "@x/diagnostics";
import type * as syntax from "@x/glsl-parser";
import type { Preface } from "../text/drivers.js";
import { compact } from "../text/compact.js";
import { buildDeclaration, buildHead, buildParameter } from "./build-declaration.js";
import { buildExpression, buildType } from "./build-expression.js";
import { Builder, Unsupported, type Findings } from "./builder.js";
import { callHasEffects, rootOf, writesOperand } from "./facts.js";
import {
  expression,
  NOTHING,
  PRECISIONS,
  some,
  someStatement,
  statement,
  type Expression,
  type Module,
  type Statement,
} from "./nodes.js";

/** The default precision where it is the device's choice between mediump and highp. */
const MEDIUM_OR_HIGH = 2.5;

function reachesOut(node: Expression): boolean {
  if (node.kind === "call") return callHasEffects(node);
  return writesOperand(node, 0) && rootOf(node.operands[0])?.role !== "local";
}

function hasEffects([parameters, body]: Statement[][]): boolean {
  return (
    parameters.some(({ entity }) => entity?.storage === "out") ||
    someStatement(
      body,
      ({ kind, text, values }) =>
        (kind === "jump" && !/^(?:return|break|continue)$/.test(text)) ||
        values.some((value) => some(value, reachesOut)),
    )
  );
}

function buildFunction(
  builder: Builder,
  node: syntax.FunctionPrototype,
  body: syntax.CompoundStatement | null,
): Statement {
  if (node.variadic || !builder.isGlobal) throw new Unsupported();
  const head = buildHead(builder, node.qualifiers, buildType(builder, node.returnType));
  const entity = builder.overload(node.name.name, node.at);
  const bodies = builder.inScope(() => {
    const parameters = node.parameters.map((parameter) => buildParameter(builder, parameter));
    return body ? [parameters, buildBody(builder, body)] : [parameters];
  });
  const built = statement("function", [expression("words", "", head.words)], bodies, "", entity);
  const isFirst = entity.declarations.push(built) === 1;
  entity.precision = isFirst ? head.precision : Math.min(entity.precision, head.precision);
  entity.effects = !isFirst || !body || hasEffects(bodies);
  if (entity.name === "main") entity.fixed = entity.pinned = true;
  return built;
}

function buildBody(builder: Builder, node: syntax.Statement | null): Statement[] {
  if (!node) return [];
  const list = node.kind === "compound" ? node.statements : [node];
  builder.descend();
  const body: Statement[] = [];
  builder.inScope(() => {
    for (const item of list) for (const built of buildStatement(builder, item)) body.push(built);
  });
  builder.ascend();
  return body;
}

function buildLoop(builder: Builder, node: syntax.ForStatement | syntax.WhileStatement): Statement {
  if (node.condition?.kind === "variable-declaration") throw new Unsupported();
  const initializer = node.kind === "for" ? buildStatement(builder, node.initializer) : [];
  if (initializer.some(({ kind }) => kind !== "variable" && kind !== "expression"))
    throw new Unsupported();
  const values = [node.condition, node.kind === "for" ? node.step : null].map((part) =>
    part ? buildExpression(builder, part) : NOTHING,
  );
  return statement("for", values, [initializer, buildBody(builder, node.body)], node.kind);
}

function buildStatement(builder: Builder, node: syntax.ExternalDeclaration): Statement[] {
  if ("attributes" in node && node.attributes.length > 0) throw new Unsupported();
  const values = (value: syntax.Expression | null): Expression[] =>
    value ? [buildExpression(builder, value)] : [];
  switch (node.kind) {
    case "function-definition":
      if (node.prototype.attributes.length > 0) throw new Unsupported();
      return [buildFunction(builder, node.prototype, node.body)];
    case "function-prototype":
      return [buildFunction(builder, node, null)];
    case "compound":
      return [statement("block", [], [buildBody(builder, node)])];
    case "expression-statement":
      return [statement("expression", values(node.expression))];
    case "if": {
      const condition = values(node.condition);
      const branches = [node.consequent, node.otherwise].map((part) => buildBody(builder, part));
      return [statement("if", condition, branches)];
    }
    case "for":
    case "while":
      return [builder.inScope(() => buildLoop(builder, node))];
    case "do":
      return [statement("do", values(node.condition), [buildBody(builder, node.body)])];
    case "switch":
      return [statement("switch", values(node.selector), [buildBody(builder, node.body)])];
    case "case":
      return [statement("case", values(node.value))];
    case "jump":
      return [statement("jump", [], [], node.keyword)];
    case "return":
      return [statement("jump", values(node.value), [], "return")];
    case "extension":
      // The included files are in place.
      if (node.name === "GL_GOOGLE_include_directive") return [];
      return [statement("lines", [], [], `#extension ${node.name}:${node.behavior}`)];
    case "pragma":
      return [statement("lines", [], [], compact(`#pragma ${node.tokens.join(" ")}`))];
    case "empty":
    case "error":
      return [];
    default:
      return buildDeclaration(builder, node);
  }
}

function versionLine({ versionDirective, version, profile }: syntax.SyntaxTree): string {
  if (!versionDirective) return "";
  return `#version ${version}${version < 150 || profile === "core" ? "" : ` ${profile}`}`;
}

/** `prefaces` are kept as text, in place of the items in them. */
export function buildModule(
  tree: syntax.SyntaxTree,
  findings: Findings,
  prefaces: readonly Preface[],
  exact: boolean,
): Module {
  const builder = new Builder(findings, tree.profile === "es");
  builder.exact = exact;
  builder.defaults.set("int", PRECISIONS[tree.stage === "fragment" ? "mediump" : "highp"]);
  if (tree.stage !== "fragment") builder.defaults.set("float", PRECISIONS.highp);
  for (const item of tree.items)
    if (item.kind === "function-prototype") builder.prototyped.add(item.name.name);
  const items: Statement[] = [];
  const pending = prefaces.toReversed();
  const mainEnd = tree.sources.files[0].text.length;
  for (const item of tree.items) {
    const start = item.start < mainEnd ? item.start : placeOfInclude(tree, item.start);
    for (let next = pending.at(-1); next && next.start <= start; next = pending.at(-1)) {
      items.push(statement("lines", [], [], compact(next.text)));
      for (const type of next.types) builder.defaults.set(type, MEDIUM_OR_HIGH);
      pending.pop();
    }
    if (prefaces.some((preface) => preface.start <= start && start < preface.end)) continue;
    const statements = buildStatement(builder, item);
    if (start >= 0) for (const built of statements) items.push(built);
    // What a preamble declares is the host's, and is not written.
    else
      for (const entity of builder.entities)
        Object.assign(entity, { fixed: true, pinned: true, declarations: [] });
  }
  for (const entity of builder.entities) {
    // What has no body here has it in another unit of the stage.
    if (entity.role === "function")
      entity.fixed ||= entity.declarations.every(({ bodies }) => bodies.length === 1);
    // It hides a built-in function from some of the code, so no code may move.
    if (entity.fixed && entity.role !== "field" && builder.called.has(entity.name))
      throw new Unsupported();
    // Bindings and locations that are assigned in order must not shift.
    if (entity.role === "input" && tree.target.api !== "none") entity.pinned = true;
  }
  return { header: versionLine(tree), items, entities: builder.entities, exact };
}

/** Where the main file includes the file that a position is in. */
function placeOfInclude({ sources }: syntax.SyntaxTree, position: number): number {
  for (let file = fileAt(sources, position); file?.base; file = fileAt(sources, position))
    position = file.includedAt;
  return position;
}
