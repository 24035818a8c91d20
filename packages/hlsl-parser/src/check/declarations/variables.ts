/** Variables and typedefs. A global is a uniform unless it is `static` or `groupshared`. */
import type { Position, Span } from "@x/diagnostics";
import type { Expression, Qualifier, Statement, Storage, Variable } from "@x/intermediate/internal";
import {
  arrayType,
  BOOL,
  changeQualifier,
  constantNode,
  containsType,
  createVariable,
  declarationNode,
  ERROR,
  evaluateConstant,
  Flag,
  GLOBAL,
  ifNode,
  isSpecConstant,
  sequenceNode,
  symbolNode,
  TEMPORARY,
  unaryNode,
  walkTree,
  withStorage,
} from "@x/intermediate/internal";
import type * as syntax from "../../syntax/index.js";
import { zeroOf } from "../constants.js";
import { type Context, inScope } from "../context.js";
import { attachCounter } from "../counters.js";
import { assign } from "../expressions/index.js";
import { declare, fullName, lookup, lookupType, scopeNamed, spellName } from "../lookup.js";
import { misplaced, notDeclared } from "../messages.js";
import type { QualifiedType } from "../symbols.js";
import { isResource } from "../types/buffers.js";
import { incompleteType } from "../types/messages.js";
import { INVALID_TYPE, resolveSpecifier, unqualified, withDimensions } from "../types/resolve.js";
import { spellType } from "../types/spell.js";
import { isIncomplete } from "../types/structs.js";
import { checkInitializer } from "./initializers.js";
import {
  badSpecializationConstant,
  duplicateConstantId,
  ignoredInitializer,
  uninitializedConstant,
} from "./messages.js";
import { decorationsOf, hasKeyword, readTraits, type Traits } from "./traits.js";
import { declareUniform } from "./uniforms.js";

/** A name with all that its declaration says of it. */
export interface Declared extends QualifiedType {
  readonly name: string;
  readonly traits: Traits;
  readonly where: Span;
}

/** Anywhere but in a uniform, `ConstantBuffer<T>` is a copy of its T. */
export function valueType(context: Context, declared: QualifiedType): QualifiedType {
  const { type } = declared;
  if (type.kind === "array") {
    const element = valueType(context, { ...declared, type: type.element });
    return element.type === type.element
      ? declared
      : unqualified(arrayType(element.type, type.size));
  }
  const object = type.kind === "block" ? context.objects.get(type) : undefined;
  const isCopied = object?.kind === "constantBuffer" || object?.kind === "textureBuffer";
  return isCopied ? unqualified(object.element) : declared;
}

export function declareTypedef(
  context: Context,
  name: string,
  { type, qualifier, precision }: QualifiedType,
  { specifier, modifiers }: Pick<syntax.TypeId, "specifier" | "modifiers">,
  where: Span,
): void {
  const target = lookupType(
    context,
    specifier.kind === "typeName"
      ? specifier
      : { scope: null, name: specifier.name, templateArguments: null },
  );
  const scope = target?.kind === "type" ? target.scope : null;
  const known = context.scope.entities.get(name);
  if (known?.kind === "type" && known.type === type) return;
  // glslang's tree shows a global typedef's constructors as uniform.
  const isUniform = !context.current && context.dialect.name === "glslang" && type.kind !== "block";
  if (hasKeyword(modifiers, "const") && type.kind !== "block")
    qualifier = withStorage(qualifier, "const");
  else if (isUniform) qualifier = withStorage(qualifier, "uniform");
  declare(context, name, { kind: "type", type, qualifier, precision, scope }, where);
}

export function readDeclarator(
  context: Context,
  node: syntax.VariableDeclaration,
  specified: QualifiedType,
  declarator: syntax.Declarator,
): Declared {
  const { name } = declarator;
  let resolved = withDimensions(context, specified, declarator.dimensions);
  if (isIncomplete(resolved.type)) {
    context.log.report(incompleteType, declarator, name, spellType(context, resolved.type));
    resolved = INVALID_TYPE;
  }
  if (declarator.bitWidth)
    context.log.report(misplaced, declarator, "a bit-field", "in a structure");
  const traits = readTraits(context, node, declarator.suffixes);
  const { type, qualifier, precision } = resolved;
  if (qualifier.storage === "const") traits.keywords.add("const");
  if (["in", "out", "inout"].some((word) => traits.keywords.has(word))) {
    context.log.report(misplaced, declarator, "'in' or 'out'", "on a parameter");
  }
  return { name, type, qualifier, precision, traits, where: declarator };
}

function storageOf(
  context: Context,
  { traits, type }: Declared,
  declarator: syntax.Declarator,
): Storage {
  const { keywords, layout } = traits;
  if (keywords.has("input")) return "input";
  if (keywords.has("output")) return "output";
  if (keywords.has("groupshared")) return "shared";
  if (keywords.has("static") || declarator.scope || context.scope.instance) return "global";
  if (context.current) return "temporary";
  const isConstant =
    keywords.has("const") && !keywords.has("uniform") && !context.dialect.constIsUniform;
  return isConstant || layout.constantId !== undefined || type.kind === "string"
    ? "global"
    : "uniform";
}

export function declareVariables(
  context: Context,
  node: syntax.VariableDeclaration,
): Statement | null {
  const specified = resolveSpecifier(context, node.specifier, node.modifiers);
  const locals: Statement[] = [];
  const globals: Statement[] = [];
  let at = node.at;
  for (const declarator of node.declarators) {
    if (hasKeyword(node.modifiers, "typedef")) {
      declareTypedef(
        context,
        declarator.name,
        withDimensions(context, specified, declarator.dimensions),
        node,
        declarator,
      );
      continue;
    }
    const declared = readDeclarator(context, node, specified, declarator);
    const count = locals.length + globals.length;
    declareOne(context, declared, declarator, { locals, globals });
    if (locals.length + globals.length > count) at = declarator.at;
  }
  if (globals.length > 0) context.unit.items.push(sequenceNode(globals, at));
  return locals.length > 0 ? sequenceNode(locals, at) : null;
}

/** What runs where the declaration stands, and what runs when the shader starts. */
interface Initializers {
  readonly locals: Statement[];
  readonly globals: Statement[];
}

function declareOne(
  context: Context,
  declared: Declared,
  node: syntax.Declarator,
  initializers: Initializers,
): void {
  const storage = storageOf(context, declared, node);
  const isString = declared.type.kind === "string";
  if (storage === "uniform") {
    declareUniformVariable(context, declared, node);
    return;
  }
  const owner = node.scope && scopeNamed(context, node.scope);
  const { type, qualifier, precision } = valueType(context, declared);
  const { initializer } = node;
  const value =
    initializer &&
    inScope(context, owner ?? context.scope, () => checkInitializer(context, initializer, type));
  const variable = node.scope
    ? staticMember(context, node)
    : createVariable(
        context.current ? node.name : fullName(context, node.name),
        type,
        variableQualifier(storage, qualifier, declared.traits),
        precision,
        node.at,
      );
  if (!variable) return;
  if (value && value.type !== ERROR && type.kind === "array" && type.size === 0)
    variable.type = value.type;
  if (!node.scope) {
    declare(context, node.name, { kind: "variable", variable }, node);
    if (
      (!isString || declared.traits.keywords.has("const")) &&
      (!context.current || storage === "shared")
    )
      context.unit.globals.push(variable);
    attachCounter(context, variable, declared.traits);
  }
  const isConstant = declared.traits.keywords.has("const") || isString;
  if (declared.traits.layout.constantId !== undefined)
    specialize(context, variable, declared, value);
  else if (storage !== "global" && storage !== "temporary") {
    if (value) context.log.report(ignoredInitializer, node, node.name);
  } else if (!isConstant || !makeConstant(context, variable, value, node)) {
    initialize(context, variable, value, node.at, initializers);
  }
}

/** The initializer of a uniform still gives an array its size. */
function declareUniformVariable(
  context: Context,
  declared: Declared,
  node: syntax.Declarator,
): void {
  let { type } = declared;
  if (node.initializer) {
    context.log.report(ignoredInitializer, node, node.name);
    const value = containsType(type, isResource)
      ? null
      : checkInitializer(context, node.initializer, type);
    if (value && type.kind === "array" && type.size === 0) ({ type } = value);
  }
  declare(
    context,
    node.name,
    declareUniform(context, { ...declared, type, name: fullName(context, node.name) }),
    node,
  );
}

function variableQualifier(storage: Storage, ofType: Qualifier, traits: Traits): Qualifier {
  const flags = traits.flags & Flag.precise;
  const { format } = { ...ofType.layout, ...traits.layout };
  const decorations = decorationsOf(traits);
  if (flags === 0 && !format && traits.memory === 0 && !decorations)
    return storage === "global" ? GLOBAL : withStorage(TEMPORARY, storage);
  return changeQualifier(TEMPORARY, {
    storage,
    flags,
    memory: traits.memory,
    layout: { format },
    decorations,
  });
}

/** The variable that `S::name` defines. */
function staticMember(context: Context, node: syntax.Declarator): Variable | null {
  const entity = lookup(context, node);
  if (entity?.kind === "variable") return entity.variable;
  context.log.report(notDeclared, node, spellName(node), "a static member");
  return null;
}

function specialize(
  context: Context,
  variable: Variable,
  { traits, name, where }: Declared,
  value: Expression | null,
): void {
  const { constantId } = traits.layout;
  if (value?.kind !== "constant" || value.type.kind !== "scalar") {
    if (value?.type !== ERROR) context.log.report(badSpecializationConstant, where, name);
    return;
  }
  if (
    constantId !== undefined &&
    context.dialect.name === "glslang" &&
    context.unit.globals.some(({ qualifier }) => qualifier.layout.constantId === constantId)
  ) {
    context.log.report(duplicateConstantId, where, constantId);
  }
  variable.qualifier = changeQualifier(TEMPORARY, {
    storage: "const",
    flags: Flag.specConstant,
    layout: { constantId },
  });
  variable.values = value.values;
}

/** Whether the value is known now. If it is not, the variable is read-only, and is assigned once. */
function makeConstant(
  context: Context,
  variable: Variable,
  given: Expression | null,
  node: syntax.Declarator,
): boolean {
  // A static member may be defined later, outside its structure.
  if (containsType(variable.type, isResource) || (!given && context.scope.kind === "struct"))
    return false;
  if (!given && variable.type.kind !== "string")
    context.log.report(uninitializedConstant, node, node.name);
  const value = given ?? zeroOf(context, variable.type, node.at);
  const constant =
    value.kind === "constant"
      ? value
      : context.dialect.name === "dxc"
        ? evaluateConstant(value)
        : null;
  if (constant) {
    variable.qualifier = withStorage(variable.qualifier, "const");
    variable.values = constant.values;
  } else if (isSpecConstant(value) && context.dialect.name === "glslang") {
    variable.qualifier = changeQualifier(TEMPORARY, { storage: "const", flags: Flag.specConstant });
    variable.specExpression = value;
  } else if (
    context.current &&
    (variable.qualifier.storage === "temporary" || !context.dialect.lazyStatics)
  ) {
    variable.qualifier = withStorage(variable.qualifier, "readOnly");
  }
  return variable.qualifier.storage === "const";
}

function readsLocals(value: Expression): boolean {
  let found = false;
  walkTree(value, (node) => {
    if (node.kind === "symbol")
      found ||= /^(temporary|in|out|inout|readOnly)$/.test(node.variable.qualifier.storage);
  });
  return found;
}

function initialize(
  context: Context,
  variable: Variable,
  value: Expression | null,
  at: Position,
  { locals, globals }: Initializers,
): void {
  const assignment = value && assign(context, symbolNode(variable, at), value, at);
  const isStatic = variable.qualifier.storage === "global";
  if (!isStatic && context.options.declarations)
    locals.push(declarationNode(variable, assignment, at));
  else if (!assignment) return;
  else if (!isStatic) locals.push(assignment);
  else if (
    context.current &&
    value.kind !== "constant" &&
    (context.dialect.lazyStatics || readsLocals(value))
  ) {
    const done = createVariable(`${variable.name}@initialized`, BOOL, GLOBAL, "none", at);
    const mark = (state: boolean) =>
      assign(context, symbolNode(done, at), constantNode(BOOL, [state], at), at);
    const pending = unaryNode(BOOL, "logicalNot", symbolNode(done, at), at);
    globals.push(mark(false));
    locals.push(ifNode(pending, sequenceNode([assignment, mark(true)], at), null, at));
  } else globals.push(assignment);
}
