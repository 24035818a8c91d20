/** Variables. A global is a uniform unless it is `static` or `groupshared`. */
import type { Span } from "@x/diagnostics";
import {
  changeQualifier,
  containsType,
  createVariable,
  ERROR,
  Flag,
  GLOBAL,
  isNumeric,
  sequenceNode,
  TEMPORARY,
  withStorage,
  type Expression,
  type Qualifier,
  type Statement,
  type Storage,
  type Type,
  type Variable,
} from "@x/intermediate";
import type * as syntax from "../../syntax/index.js";
import { inScope, type Context } from "../context.js";
import { attachCounter } from "../counters.js";
import { convertImplicitly } from "../expressions/conversions.js";
import { checkExpression } from "../expressions/expression.js";
import { invalid } from "../expressions/site.js";
import { gatherFlattened } from "../flatten.js";
import { declare, fullName, lookup, lookupType, scopeNamed, spellName } from "../lookup.js";
import { misplaced, notDeclared } from "../messages.js";
import { findFrom, type QualifiedType, type Scope, type VariableEntity } from "../symbols.js";
import { typeOfValue } from "../templates/arguments.js";
import { isResource, valueType } from "../types/buffers.js";
import { withFlavor } from "../types/flavors.js";
import { badElementType, incompleteType } from "../types/messages.js";
import { INVALID_TYPE, isUnsized, resolveSpecifier, withDimensions } from "../types/resolve.js";
import { spellType } from "../types/spell.js";
import { isIncomplete } from "../types/structs.js";
import { copyIfAssigned } from "./assigned-uniforms.js";
import { initialize, initializeLocal, type Initializers } from "./initialization.js";
import { checkInitializer } from "./initializers.js";
import { ignoredInitializer, notDeducible } from "./messages.js";
import { checkDeclared } from "./rules.js";
import { addKeyword, decorationsOf, hasKeyword, readTraits, type Traits } from "./traits.js";
import { declareTypedef } from "./typedefs.js";
import { declareUniform } from "./uniforms.js";

/** A name with all that its declaration says of it. */
export interface Declared extends QualifiedType {
  readonly name: string;
  readonly traits: Traits;
  readonly where: Span;
}

export function readDeclarator(
  context: Context,
  node: syntax.VariableDeclaration,
  specified: QualifiedType,
  declarator: syntax.Declarator,
): Declared {
  const { name } = declarator;
  let resolved = withDimensions(context, specified, declarator.dimensions);
  if (isIncomplete(context, resolved.type)) {
    context.log.report(incompleteType, declarator, name, spellType(context, resolved.type));
    resolved = INVALID_TYPE;
  }
  if (declarator.bitWidth)
    context.log.report(misplaced, declarator, "a bit-field", "in a structure");
  const traits = readTraits(context, node, declarator.suffixes);
  const { type, qualifier, precision, flavor } = resolved;
  if (qualifier.storage === "const") addKeyword(traits, "const");
  const { keywords } = traits;
  if (keywords.includes("in") || keywords.includes("out") || keywords.includes("inout")) {
    context.log.report(misplaced, declarator, "'in' or 'out'", "on a parameter");
  }
  return { name, type, qualifier, precision, flavor, traits, where: declarator };
}

/** SPIR-V's storage class of a `static`, which alone may have an initializer. */
const PRIVATE_CLASS = 6;

function storageOf(
  context: Context,
  { traits, type }: Declared,
  declarator: syntax.Declarator,
): Storage {
  const { keywords, layout } = traits;
  if (layout.spirvStorageClass !== undefined && !context.current)
    return layout.spirvStorageClass === PRIVATE_CLASS ? "global" : "spirvStorageClass";
  if (keywords.includes("input")) return "input";
  if (keywords.includes("output")) return "output";
  if (keywords.includes("groupshared")) return "shared";
  if (keywords.includes("static") || declarator.scope || context.scope.instance) return "global";
  if (context.current) return "temporary";
  const isConstant =
    keywords.includes("const") &&
    declarator.initializer &&
    !keywords.includes("uniform") &&
    !context.dialect.constIsUniform;
  return isConstant || layout.constantId !== undefined || type.kind === "string"
    ? "global"
    : "uniform";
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
    if (value && isUnsized(type)) ({ type } = value);
  }
  const sized = type === declared.type ? declared : { ...declared, type };
  const name = fullName(context, node.name);
  const uniform = declareUniform(context, name === sized.name ? sized : { ...sized, name });
  declare(context, node.name, copyIfAssigned(context, uniform, sized), node);
}

function variableQualifier(storage: Storage, ofType: Qualifier, traits: Traits): Qualifier {
  const flags = traits.flags & Flag.precise;
  const format = traits.layout.format ?? ofType.layout.format;
  const decorations = decorationsOf(traits);
  const { spirvStorageClass } = traits.layout;
  if (storage === "spirvStorageClass")
    return changeQualifier(TEMPORARY, { storage, layout: { spirvStorageClass }, decorations });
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

function declareOrdinary(
  context: Context,
  declared: Declared,
  storage: Storage,
  type: Type,
): Variable {
  const { name, traits, precision, where } = declared;
  const { current, unit } = context;
  const qualifier = variableQualifier(storage, declared.qualifier, traits);
  const variable = createVariable(
    current ? name : fullName(context, name),
    type,
    qualifier,
    precision,
    where.at,
  );
  declare(
    context,
    name,
    { kind: "variable", variable: withFlavor(context, variable, declared.flavor) },
    where,
  );
  const isListed = type.kind !== "string" || traits.keywords.includes("const");
  if (isListed && (!current || storage === "shared")) unit.globals.push(variable);
  attachCounter(context, variable, traits);
  return variable;
}

function declareOne(
  context: Context,
  declared: Declared,
  node: syntax.Declarator,
  into: Initializers,
  checked?: Expression,
): void {
  const storage = storageOf(context, declared, node);
  checkDeclared(context, declared, storage, node);
  if (context.current && declared.traits.layout.spirvStorageClass !== undefined)
    context.log.report(misplaced, node, "'vk::ext_storage_class'", "outside functions");
  if (storage === "uniform") return declareUniformVariable(context, declared, node);
  const { initializer } = node;
  const written = valueType(context, declared).type;
  const scope = (node.scope && scopeNamed(context, node.scope)) ?? context.scope;
  const isEarly =
    storage === "temporary" && !isUnsized(written) && seesItself(context, scope, node);
  const early = isEarly && declareOrdinary(context, declared, storage, written);
  const value = checked
    ? convertImplicitly(context, checked, written, node)
    : initializer && inScope(context, scope, () => checkInitializer(context, initializer, written));
  let type = value && isUnsized(written) ? value.type : written;
  // A static member gets its size where it is defined.
  if (isUnsized(type) && context.scope.kind !== "struct") {
    context.log.report(incompleteType, node, node.name, spellType(context, type));
    type = ERROR;
  }
  if (storage === "shared" && containsType(type, isResource)) {
    context.log.report(badElementType, node, "groupshared", spellType(context, type));
  }
  const variable = node.scope
    ? staticMember(context, node)
    : early || declareOrdinary(context, declared, storage, type);
  if (!variable) return;
  if (isUnsized(variable.type)) variable.type = type;
  initialize(context, variable, declared.traits, value, into);
}

/** `auto name = value`. */
function declareDeduced(
  context: Context,
  node: syntax.VariableDeclaration,
  declarator: syntax.Declarator,
  into: Initializers,
): void {
  const { initializer, dimensions, name } = declarator;
  const isDeducible =
    initializer && initializer.kind !== "initializerList" && dimensions.length === 0;
  if (!isDeducible) context.log.report(notDeducible, declarator, name);
  const value = isDeducible
    ? gatherFlattened(context, checkExpression(context, initializer), initializer.at)
    : invalid(declarator.at);
  const deduced = typeOfValue(context, value);
  declareOne(context, readDeclarator(context, node, deduced, declarator), declarator, into, value);
}

/** A local number with nothing but a name and perhaps a value, which most declarations are. */
function isPlainLocal(
  { current, scope }: Context,
  { attributes, modifiers }: syntax.VariableDeclaration,
  { type, qualifier }: QualifiedType,
  declarator: syntax.Declarator,
): boolean {
  return (
    current !== null &&
    scope.kind === "block" &&
    qualifier === TEMPORARY &&
    isNumeric(type) &&
    !declarator.scope &&
    !declarator.bitWidth &&
    attributes.length +
      modifiers.length +
      declarator.dimensions.length +
      declarator.suffixes.length ===
      0
  );
}

/** As in C, a local is in scope in its own initializer. Code that means an outer one keeps it. */
function seesItself(
  { dialect }: Context,
  scope: Scope,
  { name, initializer }: syntax.Declarator,
): boolean {
  return dialect.toleratesUndefined && initializer !== null && !findFrom(scope, name);
}

/** What is left of `declareOne` for a plain local. Returns what initializes it. */
function declarePlainLocal(
  context: Context,
  { type, precision, flavor }: QualifiedType,
  node: syntax.Declarator,
): Statement | null {
  const { name, at, initializer } = node;
  const variable = createVariable(name, type, TEMPORARY, precision, at);
  if (flavor) withFlavor(context, variable, flavor);
  const entity: VariableEntity = { kind: "variable", variable };
  const isEarly = seesItself(context, context.scope, node);
  if (isEarly) declare(context, name, entity, node);
  const value = initializer && checkInitializer(context, initializer, type);
  if (!isEarly) declare(context, name, entity, node);
  return initializeLocal(context, variable, value);
}

/** Returns what initializes local variables. */
export function declareVariables(
  context: Context,
  node: syntax.VariableDeclaration,
): Statement | null {
  const isAuto =
    node.specifier.kind === "typeName" &&
    node.specifier.name === "auto" &&
    !lookupType(context, node.specifier);
  const specified = isAuto
    ? INVALID_TYPE
    : resolveSpecifier(context, node.specifier, node.modifiers);
  const { declarators } = node;
  if (declarators.length !== 1 || !isPlainLocal(context, node, specified, declarators[0]))
    return declareEach(context, node, specified, isAuto);
  const step = declarePlainLocal(context, specified, declarators[0]);
  return step && sequenceNode([step], declarators[0].at);
}

function declareEach(
  context: Context,
  node: syntax.VariableDeclaration,
  specified: QualifiedType,
  isAuto: boolean,
): Statement | null {
  const locals: Statement[] = [];
  const globals: Statement[] = [];
  const into: Initializers = { locals, globals };
  let { at } = node;
  for (let i = 0; i < node.declarators.length; i++) {
    const declarator = node.declarators[i];
    const count = locals.length + globals.length;
    if (isPlainLocal(context, node, specified, declarator)) {
      const step = declarePlainLocal(context, specified, declarator);
      if (step) locals.push(step);
    } else if (isAuto) declareDeduced(context, node, declarator, into);
    else if (hasKeyword(node.modifiers, "typedef")) {
      declareTypedef(
        context,
        declarator,
        withDimensions(context, specified, declarator.dimensions),
        node,
      );
    } else
      declareOne(context, readDeclarator(context, node, specified, declarator), declarator, into);
    if (locals.length + globals.length > count) ({ at } = declarator);
  }
  if (globals.length > 0) context.unit.items.push(sequenceNode(globals, at));
  return locals.length > 0 ? sequenceNode(locals, at) : null;
}
