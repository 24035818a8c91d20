import type * as syntax from "@x/glsl-parser";
import { buildExpression, buildName, buildType, withDimensions } from "./build-expression.js";
import { Unsupported, type Builder } from "./builder.js";
import { rootOf } from "./facts.js";
import {
  expression,
  NO_PRECISION,
  PRECISIONS,
  statement,
  type Entity,
  type Expression,
  type Role,
  type Statement,
} from "./nodes.js";

/** A declaration's qualifiers and type. */
interface Head {
  readonly words: Expression[];
  readonly keywords: readonly string[];
  readonly precision: number;
}

const STORAGE: Readonly<Record<string, Role>> = {
  const: "global",
  uniform: "input",
  attribute: "input",
  in: "input",
  varying: "shared",
  out: "shared",
};
/** The qualifiers that leave a variable free to go when nothing uses it. */
const PLAIN = /^(?:const|uniform|attribute|in|varying|flat|smooth|centroid|(?:low|medium|high)p)$/;

const word = (text: string): Expression => expression("word", text);
const nameOf = (entity: Entity): Expression => expression("name", "", [], null, entity);

function buildQualifier(builder: Builder, node: syntax.Qualifier): Expression {
  if (node.kind === "qualifier") return word(node.keyword);
  if (node.kind !== "layout") throw new Unsupported();
  const ids = node.ids.map(({ name, value }) =>
    value ? expression("assign", "=", [word(name), buildExpression(builder, value)]) : word(name),
  );
  return expression("call", "layout", ids);
}

/** A precision that is the default is left out. */
export function buildHead(
  builder: Builder,
  qualifiers: readonly syntax.Qualifier[],
  type: Expression,
): Head {
  const all = qualifiers.map((qualifier) => buildQualifier(builder, qualifier));
  const keywords = all.map(({ text }) => text);
  let base = type;
  while (base.kind === "index") [base] = base.operands;
  const usual = base.entity ? NO_PRECISION : builder.defaultPrecision(base.text);
  const stated = keywords.find((keyword) => keyword in PRECISIONS);
  const precision = stated ? PRECISIONS[stated] : usual;
  const implied = builder.es && precision === usual && usual > PRECISIONS.lowp;
  const words = implied ? all.filter(({ text }) => text !== stated) : all;
  return { words: [...words, type], keywords, precision };
}

function variable(
  builder: Builder,
  head: Head,
  entity: Entity,
  dimensions: readonly syntax.ArrayDimension[],
): Statement {
  // Fields of one spelling may differ in precision.
  entity.precision = Math.min(entity.precision || head.precision, head.precision);
  const declarator = withDimensions(builder, nameOf(entity), dimensions);
  return statement("variable", [expression("words", "", head.words), declarator], [], "", entity);
}

function buildMembers(
  builder: Builder,
  members: readonly syntax.MemberDeclaration[],
  declare: (name: string) => Entity,
): Statement[] {
  return members.flatMap(({ qualifiers, type, declarators }) => {
    const head = buildHead(builder, qualifiers, buildType(builder, type));
    return declarators.map(({ name, dimensions }) =>
      variable(builder, head, declare(name.name), dimensions),
    );
  });
}

/** A host, or another stage, knows a structure of the interface by its names. */
function exposeType({ values: [head] }: Statement): void {
  const type = rootOf(head.operands[head.operands.length - 1]);
  if (!type || type.fixed) return;
  type.fixed = true;
  for (const member of type.declarations[0]?.bodies[0] ?? []) {
    if (member.entity) member.entity.fixed = true;
    exposeType(member);
  }
}

function buildVariables(builder: Builder, node: syntax.VariableDeclaration): Statement[] {
  const built: Statement[] = [];
  let { type } = node;
  if (type.base.kind === "struct") {
    const { name, members } = type.base;
    if (!name) throw new Unsupported();
    const fields = buildMembers(builder, members, (field) => builder.field(field));
    const entity = builder.declare(name.name, "type");
    built.push(statement("struct", [], [fields], "", entity));
    if (builder.isGlobal) entity.declarations.push(built[0]);
    type = { ...type, base: name };
  }
  const head = buildHead(builder, node.qualifiers, buildType(builder, type));
  if (node.declarators.length === 0 && head.keywords.includes("layout")) throw new Unsupported();
  const storage = head.keywords.find((keyword) => keyword in STORAGE) ?? "";
  const pinned = builder.isGlobal && !head.keywords.every((keyword) => PLAIN.test(keyword));
  const global = pinned && STORAGE[storage] !== "input" ? "shared" : (STORAGE[storage] ?? "global");
  for (const { name, dimensions, initializer } of node.declarators) {
    const value = initializer && buildExpression(builder, initializer);
    const entity = builder.create(name.name, builder.isGlobal ? global : "local");
    const declaration = variable(builder, head, entity, dimensions);
    builder.add(entity);
    if (value) declaration.values.push(value);
    entity.storage = storage;
    entity.pinned ||= pinned;
    entity.fixed ||= entity.role === "input" || entity.role === "shared";
    if (entity.fixed) exposeType(declaration);
    if (builder.isGlobal) entity.declarations.push(declaration);
    built.push(declaration);
  }
  return built;
}

function buildBlock(builder: Builder, node: syntax.BlockDeclaration): Statement {
  const exposed = (entity: Entity): Entity => Object.assign(entity, { fixed: true });
  const head = buildHead(
    builder,
    node.qualifiers,
    nameOf(exposed(builder.create(node.name.name, "type"))),
  );
  const members = buildMembers(builder, node.members, (name) =>
    exposed(node.instance ? builder.create(name, "field") : builder.declare(name, "shared")),
  );
  members.forEach(exposeType);
  const values = [expression("words", "", head.words)];
  if (node.instance) {
    const instance = exposed(builder.declare(node.instance.name, "shared"));
    instance.precision = builder.lowest;
    values.push(withDimensions(builder, nameOf(instance), node.dimensions));
  }
  return statement("interface", values, [members]);
}

export function buildParameter(builder: Builder, node: syntax.Parameter): Statement {
  if (node.defaultValue) throw new Unsupported();
  const qualifiers = node.qualifiers.filter(
    (item) => item.kind !== "qualifier" || (item.keyword !== "in" && item.keyword !== "const"),
  );
  const head = buildHead(builder, qualifiers, buildType(builder, node.type));
  const entity = builder.create(node.name?.name ?? "", "local");
  const parameter = variable(builder, head, entity, node.dimensions);
  if (node.name) builder.add(entity);
  if (head.keywords.includes("out") || head.keywords.includes("inout")) entity.storage = "out";
  entity.pinned = true;
  return parameter;
}

export function buildDeclaration(
  builder: Builder,
  node: Exclude<syntax.Declaration, syntax.FunctionPrototype>,
): Statement[] {
  switch (node.kind) {
    case "variable-declaration":
      return buildVariables(builder, node);
    case "block-declaration":
      return [buildBlock(builder, node)];
    case "qualifier-declaration": {
      const qualifiers = node.qualifiers.map((qualifier) => buildQualifier(builder, qualifier));
      const names = node.names.map((name) => buildName(builder, name));
      const words =
        names.length > 0 ? [...qualifiers, expression("sequence", "", names)] : qualifiers;
      return [statement("words", [expression("words", "", words)])];
    }
    case "precision-declaration": {
      const type = buildType(builder, node.type);
      builder.defaults = new Map(builder.defaults).set(type.text, PRECISIONS[node.precision]);
      const words = [word("precision"), word(node.precision), type];
      return [statement("words", [expression("words", "", words)], [], type.text)];
    }
  }
}
