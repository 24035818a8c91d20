import type * as syntax from "@x/glsl-parser";
import { buildExpression, buildType, resolve, withDimensions } from "./build-expression.js";
import { Unsupported, type Builder } from "./builder.js";
import {
  assignment,
  call,
  copy,
  group,
  nameOf,
  rootOf,
  word,
  type Expression,
} from "./expression.js";
import { keywordOf, type Keyword } from "./keywords.js";
import { NONE, Precision, statement, type Entity, type Role, type Statement } from "./nodes.js";

/** A declaration's qualifiers and type. */
interface Head {
  readonly node: Expression;
  readonly precision: number;
  readonly storage: Keyword["storage"];
  /** Whether all qualifiers leave a variable free to go when nothing uses it. */
  readonly plain: boolean;
}

function buildQualifier(builder: Builder, node: syntax.Qualifier): Expression {
  if (node.kind === "qualifier") return builder.keyword(node.keyword).node;
  if (node.kind !== "layout") throw new Unsupported();
  const ids = node.ids.map(({ name, value }) =>
    value ? assignment("=", word(name), buildExpression(builder, value), null) : word(name),
  );
  return call("layout", ids, null);
}

/** A precision that is the default is left out. */
export function buildHead(
  builder: Builder,
  qualifiers: readonly syntax.Qualifier[],
  type: Expression,
): Head {
  let base = type;
  while (base.kind === "index") base = base.operands[0];
  const usual = base.entity ? Precision.none : builder.defaultPrecision(keywordOf(base.text));
  if (qualifiers.length === 0)
    return { node: type, precision: usual, storage: undefined, plain: true };
  const words: Expression[] = [];
  let precision = usual;
  let storage: Keyword["storage"];
  let plain = true;
  for (let index = 0; index < qualifiers.length; index++) {
    const node = buildQualifier(builder, qualifiers[index]);
    const keyword = keywordOf(node.text);
    if (keyword.precision !== Precision.none) precision = keyword.precision;
    storage ??= keyword.storage;
    plain &&= keyword.plain;
    if (!(builder.es && keyword.precision === usual && usual > Precision.lowp)) words.push(node);
  }
  words.push(type);
  return { node: words.length > 1 ? group("words", words) : type, precision, storage, plain };
}

function variable(
  builder: Builder,
  head: Head,
  entity: Entity,
  dimensions: readonly syntax.ArrayDimension[],
  initializer: syntax.Initializer | null,
): Statement {
  // Fields of one spelling may differ in precision.
  entity.precision = Math.min(entity.precision || head.precision, head.precision);
  // Each declarator counts as a use of what the head names, so it needs a head of its own.
  const words = head.node.names === 0 ? head.node : copy(head.node);
  const declarator = withDimensions(builder, nameOf(entity), dimensions);
  const values = initializer
    ? [words, declarator, buildExpression(builder, initializer)]
    : [words, declarator];
  return statement("variable", values, NONE, "", entity);
}

function buildMembers(
  builder: Builder,
  members: readonly syntax.MemberDeclaration[],
  declare: (name: string) => Entity,
): Statement[] {
  return members.flatMap(({ qualifiers, type, declarators }) => {
    const head = buildHead(builder, qualifiers, buildType(builder, type));
    return declarators.map(({ name, dimensions }) =>
      variable(builder, head, declare(name.name), dimensions, null),
    );
  });
}

/** A host, or another stage, knows a structure of the interface by its names. */
function exposeType({ values }: Statement): void {
  const head = values[0];
  const type = rootOf(head.kind === "words" ? head.operands[head.operands.length - 1] : head);
  if (!type || type.fixed) return;
  type.fixed = true;
  for (const member of type.declarations[0]?.bodies[0] ?? []) {
    if (member.entity) member.entity.fixed = true;
    exposeType(member);
  }
}

/** Declares the structure that a type defines, and gives the type by its name. */
function buildStruct(
  builder: Builder,
  type: syntax.TypeSpecifier,
  { name, members }: syntax.StructSpecifier,
  list: Statement[],
): syntax.TypeSpecifier {
  if (!name) throw new Unsupported();
  const fields = buildMembers(builder, members, (field) => builder.field(field));
  const entity = builder.declare(name.name, "type");
  const built = statement("struct", NONE, [fields], "", entity);
  entity.declarations = [built];
  list.push(built);
  return { ...type, base: name };
}

function roleOfGlobal({ storage, plain }: Head): Role {
  const role = storage ? storage[1] : "global";
  return plain || role === "input" ? role : "shared";
}

function buildVariables(
  builder: Builder,
  { qualifiers, type, declarators }: syntax.VariableDeclaration,
  list: Statement[],
): void {
  if (type.base.kind === "struct") type = buildStruct(builder, type, type.base, list);
  const head = buildHead(builder, qualifiers, buildType(builder, type));
  if (declarators.length === 0 && qualifiers.some(({ kind }) => kind === "layout"))
    throw new Unsupported();
  const role = builder.isGlobal ? roleOfGlobal(head) : "local";
  for (let index = 0; index < declarators.length; index++) {
    const { name, dimensions, initializer } = declarators[index];
    const entity = builder.create(name.name, role);
    if (head.storage) entity.storage = head.storage[0];
    entity.pinned ||= role !== "local" && !head.plain;
    entity.fixed ||= role === "input" || role === "shared";
    const declaration = variable(builder, head, entity, dimensions, initializer);
    builder.add(entity);
    if (entity.fixed) exposeType(declaration);
    list.push(declaration);
  }
}

function buildBlock(builder: Builder, node: syntax.BlockDeclaration): Statement {
  const exposed = (entity: Entity): Entity => Object.assign(entity, { fixed: true });
  const type = nameOf(exposed(builder.create(node.name.name, "type")));
  const values = [buildHead(builder, node.qualifiers, type).node];
  const members = buildMembers(builder, node.members, (name) =>
    exposed(node.instance ? builder.create(name, "field") : builder.declare(name, "shared")),
  );
  members.forEach(exposeType);
  if (node.instance) {
    const instance = exposed(builder.declare(node.instance.name, "shared"));
    instance.precision = builder.lowest;
    values.push(withDimensions(builder, nameOf(instance), node.dimensions));
  }
  return statement("interface", values, [members]);
}

function isNeededOnParameter(node: syntax.Qualifier): boolean {
  return node.kind !== "qualifier" || (node.keyword !== "in" && node.keyword !== "const");
}

function isOutput(node: syntax.Qualifier): boolean {
  return node.kind === "qualifier" && (node.keyword === "out" || node.keyword === "inout");
}

export function buildParameter(builder: Builder, node: syntax.Parameter): Statement {
  if (node.defaultValue) throw new Unsupported();
  const qualifiers = node.qualifiers.filter(isNeededOnParameter);
  const head = buildHead(builder, qualifiers, buildType(builder, node.type));
  const entity = builder.create(node.name?.name ?? "", "local");
  if (qualifiers.some(isOutput)) entity.storage = "out";
  entity.pinned = true;
  const parameter = variable(builder, head, entity, node.dimensions, null);
  if (node.name) builder.add(entity);
  return parameter;
}

function buildQualifiers(builder: Builder, node: syntax.QualifierDeclaration): Statement {
  const words = node.qualifiers.map((qualifier) => buildQualifier(builder, qualifier));
  const names = node.names.map((name) => nameOf(resolve(builder, name)));
  if (names.length > 0) words.push(group("sequence", names));
  return statement("words", [group("words", words)]);
}

function buildPrecision(builder: Builder, node: syntax.PrecisionDeclaration): Statement {
  const type = buildType(builder, node.type);
  const keyword = keywordOf(node.precision);
  builder.setDefaultPrecision(type.text, keyword.precision);
  const words = group("words", [word("precision"), keyword.node, type]);
  return statement("words", [words], NONE, type.text);
}

export function buildDeclaration(
  builder: Builder,
  node: Exclude<syntax.Declaration, syntax.FunctionPrototype>,
  list: Statement[],
): void {
  if (node.kind === "variable-declaration") buildVariables(builder, node, list);
  else if (node.kind === "precision-declaration") list.push(buildPrecision(builder, node));
  else if (node.kind === "block-declaration") list.push(buildBlock(builder, node));
  else list.push(buildQualifiers(builder, node));
}
