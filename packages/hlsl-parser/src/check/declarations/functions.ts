/** Functions and methods: their signatures, overloads and bodies. */
import { NO_POSITION } from "@x/diagnostics/internal";
import type { Signature, Storage, Type, Variable } from "@x/intermediate/internal";
import {
  changeQualifier,
  createVariable,
  ERROR,
  Flag,
  functionNode,
  GLOBAL,
  innermostElement,
  mangleType,
  sameType,
  sequenceNode,
  TEMPORARY,
  VOID,
  withLayout,
} from "@x/intermediate/internal";
import type * as syntax from "../../syntax/index.js";
import { type Context, inScope } from "../context.js";
import { attachCounter } from "../counters.js";
import { bindParameter, isEntryPoint, wrapEntryPoint } from "../entry/wrapper.js";
import { declare, fullName, scopeNamed, spellName } from "../lookup.js";
import { notDeclared, redefinition } from "../messages.js";
import { checkStatements } from "../statements.js";
import {
  createScope,
  type FunctionsEntity,
  type QualifiedType,
  type Scope,
  type UserFunction,
} from "../symbols.js";
import { deferBody } from "../templates/arguments.js";
import { incompleteType } from "../types/messages.js";
import { resolveSpecifier, withDimensions } from "../types/resolve.js";
import { typeKey } from "../types/spell.js";
import { checkInitializer } from "./initializers.js";
import {
  defaultNotConstant,
  missingDefault,
  neverReturns,
  returnTypeMismatch,
  undefinedResult,
} from "./messages.js";
import { hasKeyword, readTraits, type Traits } from "./traits.js";
import { valueType } from "./variables.js";

/** One declaration's signature. A definition names the parameters anew. */
export interface Header {
  readonly result: QualifiedType;
  readonly resultTraits: Traits;
  readonly parameters: Variable[];
  readonly traits: Traits[];
}

const STREAMS = new Set(["PointStream", "LineStream", "TriangleStream"]);

function parameterStorage({ dialect }: Context, { keywords }: Traits): Storage {
  if (keywords.has("uniform") && dialect.name === "glslang") return "uniform";
  if (keywords.has("inout") || (keywords.has("in") && keywords.has("out"))) return "inout";
  if (keywords.has("out")) return "out";
  return keywords.has("const") ? "readOnly" : "in";
}

function readParameter(context: Context, node: syntax.Parameter, traits: Traits): Variable {
  const specified = resolveSpecifier(context, node.specifier, node.modifiers);
  const { type, qualifier, precision } = valueType(
    context,
    withDimensions(context, specified, node.dimensions),
  );
  if (type === VOID) context.log.report(incompleteType, node, node.name, "void");
  const isStream = STREAMS.has(node.specifier.name);
  if (isStream) traits.keywords.add(node.specifier.name);
  // Any other buffer parameter is an alias, which may be assigned another buffer.
  const isPassedItself =
    context.dialect.name === "glslang"
      ? !parameterStorage(context, traits).endsWith("out")
      : type.kind === "array" && type.size === 0;
  const isBuffer = innermostElement(type).kind === "block" && isPassedItself;
  const own = changeQualifier(isBuffer ? qualifier : TEMPORARY, {
    storage: isBuffer ? qualifier.storage : isStream ? "out" : parameterStorage(context, traits),
    flags: traits.flags & (Flag.precise | Flag.spirvByReference | Flag.spirvLiteral),
    memory: isBuffer ? qualifier.memory | traits.memory : 0,
  });
  const { format } = { ...qualifier.layout, ...traits.layout };
  const variable = createVariable(
    node.name,
    type === VOID ? ERROR : type,
    format ? withLayout(own, { format }) : own,
    precision,
    node.at,
  );
  if (isStream) context.streams.add(variable);
  attachCounter(context, variable, traits);
  return variable;
}

export function readSignature(context: Context, node: syntax.FunctionDeclaration): Header {
  const result = valueType(context, resolveSpecifier(context, node.specifier, node.modifiers));
  const resultTraits = readTraits(context, node, node.suffixes);
  const traits = node.parameters.map((parameter) =>
    readTraits(context, parameter, parameter.suffixes),
  );
  const parameters = node.parameters.map((parameter, i) =>
    readParameter(context, parameter, traits[i]),
  );
  return { result, resultTraits, parameters, traits };
}

/** glslang's mangling leaves out the names of buffers, and numbers the structures of textures. */
function mangleParameter(context: Context, type: Type): string {
  if (type.kind === "block") return mangleType({ ...type, name: "" });
  const object = context.objects.get(type);
  if (object?.kind !== "structTexture") return mangleType(type);
  const texels = [...context.objects.values()].flatMap((other) =>
    other.kind === "structTexture" ? [other.element] : [],
  );
  return `${mangleType(type).slice(0, -1)}-tx-struct${[...new Set(texels)].indexOf(object.element)}-1`;
}

/** Overloads that differ only in what mangling leaves out still need names of their own. */
function uniqueName(context: Context, name: string, parameters: readonly Variable[]): string {
  const mangled = `${name}(${parameters.map(({ type }) => `${mangleParameter(context, type)};`).join("")}`;
  const unique = context.mangledNames.has(mangled) ? mangled + context.mangledNames.size : mangled;
  context.mangledNames.add(unique);
  return unique;
}

function ownerOf(scope: Scope) {
  return scope.kind === "template" ? scope.parent?.owner : scope.owner;
}

function setParameters(context: Context, target: UserFunction, header: Header): void {
  const all = target.signature.parameters;
  all.length = 0;
  for (const parameter of target.self ? [target.self, ...header.parameters] : header.parameters) {
    const counter = context.counters.get(parameter);
    all.push(parameter, ...(counter ? [counter.variable] : []));
  }
  target.parameters = header.parameters;
  target.traits = header.traits;
  target.resultTraits = header.resultTraits;
}

/** DXC tells `half` and `min16float` from `float`. The intermediate form does not. */
function spellingOf(context: Context, node: syntax.FunctionDeclaration): string {
  const names = node.parameters.map(
    ({ specifier }) => /^(half|min1\d)/.exec(specifier.name)?.[0] ?? "",
  );
  return context.dialect.enable16BitTypes ? "" : names.join("");
}

export function createFunction(
  context: Context,
  header: Header,
  node: syntax.FunctionDeclaration,
): UserFunction {
  const { type, qualifier, precision } = header.result;
  const owner = ownerOf(context.scope);
  const isStatic = hasKeyword(node.modifiers, "static");
  const isEntry = isEntryPoint(context, node);
  const name = isEntry ? `@${context.unit.entryPointName}` : fullName(context, node.name);
  const flags = header.resultTraits.flags & Flag.precise;
  const base = isStatic ? GLOBAL : TEMPORARY;
  const signature: Signature = {
    name,
    mangledName: uniqueName(context, name, header.parameters),
    returnType: type,
    returnQualifier:
      flags || type.kind === "image"
        ? changeQualifier(base, { flags, layout: qualifier.layout })
        : base,
    returnPrecision: precision,
    parameters: [],
    instruction: header.resultTraits.instruction,
    at: node.at,
  };
  const self =
    owner && !isStatic ? createVariable("@this", owner.type, TEMPORARY, "none", NO_POSITION) : null;
  const created: UserFunction = {
    signature,
    parameters: [],
    defaults: node.parameters.map(() => null),
    self,
    traits: [],
    resultTraits: header.resultTraits,
    spelling: spellingOf(context, node),
    defined: false,
  };
  if (self) attachCounter(context, self, null);
  setParameters(context, created, header);
  readDefaults(context, created, header, node);
  return created;
}

function readDefaults(
  context: Context,
  { defaults }: UserFunction,
  header: Header,
  node: syntax.FunctionDeclaration,
): void {
  const { scope } = context;
  for (const [i, parameter] of node.parameters.entries()) {
    const { defaultValue, name } = parameter;
    if (!defaultValue) {
      if (defaults[i - 1] && !defaults[i]) context.log.report(missingDefault, parameter, name);
      continue;
    }
    const check = () =>
      inScope(context, scope, () =>
        checkInitializer(context, defaultValue, header.parameters[i].type),
      );
    const value = check();
    const isShared = value.kind === "constant" || value.type === ERROR;
    if (!isShared && context.dialect.name === "glslang")
      context.log.report(defaultNotConstant, defaultValue, name);
    defaults[i] = isShared ? () => ({ ...value }) : check;
  }
}

/** The overloads that the current scope has under the function's name; at first, none. */
export function overloadsNamed(
  context: Context,
  node: syntax.FunctionDeclaration,
): FunctionsEntity {
  const known = context.scope.entities.get(node.name);
  if (known?.kind === "functions") return known;
  const entity: FunctionsEntity = { kind: "functions", overloads: [], templates: [] };
  declare(context, node.name, entity, node);
  return entity;
}

function isSameFunction(
  context: Context,
  known: UserFunction,
  header: Header,
  node: syntax.FunctionDeclaration,
): boolean {
  const { parameters } = header;
  if (node.name === "operator" && !sameType(known.signature.returnType, header.result.type))
    return false;
  return (
    known.parameters.length === parameters.length &&
    known.parameters.every(
      ({ type }, i) =>
        type === parameters[i].type ||
        typeKey(context, type) === typeKey(context, parameters[i].type),
    )
  );
}

function findOrAdd(
  context: Context,
  header: Header,
  node: syntax.FunctionDeclaration,
): UserFunction {
  const { overloads } = overloadsNamed(context, node);
  const index = overloads.findIndex((known) => isSameFunction(context, known, header, node));
  const known = overloads[index];
  if (known && known.spelling === spellingOf(context, node)) {
    const [before, now] = [known.signature.returnType, header.result.type];
    if (!sameType(before, now) && before !== ERROR && now !== ERROR)
      context.log.report(returnTypeMismatch, node, node.name);
    readDefaults(context, known, header, node);
    return known;
  }
  if (node.scope)
    context.log.report(notDeclared, node, spellName(node), "a function with such parameters");
  const created = createFunction(context, header, node);
  // Of overloads that differ only in precision, calls go to the one with the most.
  if (!known) overloads.push(created);
  else if (created.spelling.length < known.spelling.length) overloads[index] = created;
  return created;
}

function isInTemplate(innermost: Scope): boolean {
  for (let scope: Scope | null = innermost; scope; scope = scope.parent) {
    if (scope.kind === "template") return true;
  }
  return false;
}

/** A function that is declared inside another belongs to the namespace around them. */
function homeOf(innermost: Scope): Scope {
  let scope = innermost;
  while (innermost.kind === "block" && scope.kind !== "namespace" && scope.parent)
    scope = scope.parent;
  return scope;
}

/** Declares it now. What it returns checks the body, which a structure puts off to its end. */
export function declareFunction(
  context: Context,
  node: syntax.FunctionDeclaration,
): (() => void) | null {
  const home = node.scope ? scopeNamed(context, node.scope) : homeOf(context.scope);
  if (!home) {
    context.log.report(notDeclared, node, spellName(node), "a function");
    return null;
  }
  // A member that is defined outside its template also sees that definition's parameters.
  const scope = node.scope ? createScope("block", home) : context.scope;
  if (node.scope && context.scope.kind === "template") scope.imports.push(context.scope);
  const header = inScope(context, scope, () => readSignature(context, node));
  const declared = inScope(context, home, () => findOrAdd(context, header, node));
  if (!node.body) return null;
  const define = () =>
    inScope(context, scope, () => defineFunction(context, declared, header, node));
  if (!isInTemplate(scope)) return define;
  deferBody(context, declared.signature, define);
  return null;
}

export function defineFunction(
  context: Context,
  target: UserFunction,
  header: Header,
  node: syntax.FunctionDeclaration,
): void {
  const { body } = node;
  if (!body) return;
  if (target.defined) context.log.report(redefinition, node, node.name);
  target.defined = true;
  setParameters(context, target, header);
  const isEntry = isEntryPoint(context, node);
  const outer = context.current;
  const state = { function: target, loopDepth: 0, switchDepth: 0, returnsValue: false };
  context.current = state;
  const statements = inScope(context, createScope("block", context.scope), () => {
    for (const [i, parameter] of header.parameters.entries()) {
      const variable = bindParameter(context, parameter, header.traits[i], isEntry);
      declare(context, parameter.name, { kind: "variable", variable }, node.parameters[i]);
    }
    return inScope(context, createScope("block", context.scope), () =>
      checkStatements(context, body.statements),
    );
  });
  context.current = outer;
  const { signature } = target;
  if (!state.returnsValue && signature.returnType !== VOID && signature.returnType !== ERROR) {
    context.log.report(
      context.dialect.name === "dxc" ? undefinedResult : neverReturns,
      body.at,
      node.name,
    );
  }
  // For a debugger, the body is a scope of its own within that of the parameters.
  const scoped =
    statements && context.options.declarations
      ? sequenceNode([{ ...statements, scope: true, at: body.at }], NO_POSITION)
      : statements;
  context.unit.items.push(functionNode(signature, scoped, body.at, body.end - 1));
  if (isEntry) wrapEntryPoint(context, target, node, body.at);
}
