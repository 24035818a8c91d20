/** What a function's declaration says: its parameters, defaults, result and mangled name. */
import { NO_POSITION } from "@x/diagnostics";
import {
  changed,
  changeQualifier,
  copyQualifier,
  createType,
  createVariable,
  ERROR,
  Flag,
  GLOBAL,
  innermostElement,
  isNumeric,
  TEMPORARY,
  VOID,
  withLayout,
  withStorage,
  type Expression,
  type Qualifier,
  type Signature,
  type Storage,
  type Type,
  type Variable,
} from "@x/intermediate";
import { mangleName, mangleType, passingOf } from "@x/semantics";
import type * as syntax from "../../syntax/index.js";
import { inScope, type Context } from "../context.js";
import { attachCounter } from "../counters.js";
import { isEntryPoint } from "../entry/wrapper.js";
import { fullName } from "../lookup.js";
import { whenReached } from "../reach.js";
import type { QualifiedType, Scope, UserFunction } from "../symbols.js";
import { isResource, valueType } from "../types/buffers.js";
import { withFlavor } from "../types/flavors.js";
import { measure } from "../types/measure.js";
import { incompleteType } from "../types/messages.js";
import { INVALID_TYPE, isUnsized, resolveSpecifier, withDimensions } from "../types/resolve.js";
import { spellType } from "../types/spell.js";
import { checkInitializer } from "./initializers.js";
import { defaultNotConstant, missingDefault } from "./messages.js";
import {
  addKeyword,
  declareRequirements,
  hasKeyword,
  isOverruled,
  readTraits,
  type Traits,
} from "./traits.js";

/** What most parameters share. */
const PARAMETER = /* @__PURE__ */ withStorage(TEMPORARY, "in");

/** One declaration's signature. A definition names the parameters anew. */
export interface Header {
  readonly result: QualifiedType;
  readonly resultTraits: Traits;
  readonly parameters: Variable[];
  readonly traits: Traits[];
}

function parameterStorage(context: Context, { keywords }: Traits): Storage {
  if (keywords.length === 0 || (keywords.length === 1 && keywords[0] === "in")) return "in";
  if (keywords.includes("uniform") && context.dialect.quirks.uniformParameters) return "uniform";
  if (keywords.includes("inout") || (keywords.includes("in") && keywords.includes("out")))
    return "inout";
  if (keywords.includes("out")) return "out";
  return keywords.includes("const") && !isOverruled(context, keywords, "in") ? "readOnly" : "in";
}

function parameterQualifier(
  context: Context,
  { type, qualifier }: QualifiedType,
  traits: Traits,
  isStream: boolean,
): Qualifier {
  const storage = isStream ? "out" : parameterStorage(context, traits);
  const isBuffer = innermostElement(type).kind === "block";
  // An array of resources without a size cannot be copied, so it is passed itself.
  if (isUnsized(type))
    return isBuffer ? changeQualifier(qualifier, { memory: 0 }) : withStorage(TEMPORARY, "uniform");
  // So are glslang's buffers. DXC's are aliases, which may be assigned another buffer.
  if (isBuffer && !context.dialect.bufferAliases && !storage.endsWith("out")) {
    return changeQualifier(qualifier, { memory: qualifier.memory | traits.memory });
  }
  const flags = traits.flags & (Flag.precise | Flag.spirvByReference | Flag.spirvLiteral);
  return copyQualifier(PARAMETER, storage, flags);
}

function readParameter(context: Context, node: syntax.Parameter, traits: Traits): Variable {
  const specified = resolveSpecifier(context, node.specifier, node.modifiers);
  const declared = valueType(context, withDimensions(context, specified, node.dimensions));
  const { type, qualifier, precision } = declared;
  const isBad =
    type === VOID ||
    type.kind === "string" ||
    (isUnsized(type) && !isResource(innermostElement(type)));
  if (isBad) context.log.report(incompleteType, node, node.name, spellType(context, type));
  if (type.kind === "array") type.runtimeSized = type.size === 0;
  const { flavor } = specified;
  const isStream = flavor?.kind === "stream";
  if (isStream) addKeyword(traits, flavor.name);
  const own = parameterQualifier(context, declared, traits, isStream);
  const format = traits.layout.format ?? qualifier.layout.format;
  const variable = createVariable(
    node.name,
    isBad ? ERROR : type,
    format ? withLayout(own, { format }) : own,
    precision,
    node.at,
  );
  if (isStream) context.streams.add(variable);
  return withFlavor(context, variable, flavor);
}

export function readSignature(context: Context, node: syntax.FunctionDeclaration): Header {
  const specified = resolveSpecifier(context, node.specifier, node.modifiers);
  let result = valueType(context, withDimensions(context, specified, node.dimensions));
  if (node.dimensions.length > 0 && isUnsized(result.type)) {
    context.log.report(incompleteType, node, node.name, spellType(context, result.type));
    result = INVALID_TYPE;
  }
  const resultTraits = readTraits(context, node, node.suffixes);
  const traits = node.parameters.map((parameter) =>
    readTraits(context, parameter, parameter.suffixes),
  );
  const parameters = node.parameters.map((parameter, i) =>
    readParameter(context, parameter, traits[i]),
  );
  return { result, resultTraits, parameters, traits };
}

/** A name spells each member of a structure, which for one that is larger takes too much room. */
const MOST_MANGLED_MEMBERS = 256;

/** glslang's mangling leaves out the names of buffers, and numbers the structures of textures. */
function mangleParameter(context: Context, type: Type): string {
  if (isNumeric(type)) return mangleType(type);
  if (type.kind === "block") return mangleType(createType(type, { name: "" }));
  if (type.kind === "struct" && type.members.length > MOST_MANGLED_MEMBERS)
    return mangleType(createType(type, { members: [] }));
  const object = context.objects.get(type);
  if (object?.kind !== "structTexture") return mangleType(type);
  const texels = [...context.objects.values()].flatMap((other) =>
    other.kind === "structTexture" ? [other.element] : [],
  );
  return `${mangleType(type).slice(0, -1)}-tx-struct${[...new Set(texels)].indexOf(object.element)}-1`;
}

export const isNumber = ({ type }: Variable): boolean => isNumeric(type);

/** Overloads that differ only in what mangling leaves out still need names of their own. */
function uniqueName(context: Context, name: string, parameters: readonly Variable[]): string {
  const mangled = parameters.every(isNumber)
    ? mangleName(name, parameters)
    : `${name}(${parameters.map(({ type }) => `${mangleParameter(context, type)};`).join("")}`;
  const { mangledNames } = context;
  const { size } = mangledNames;
  if (mangledNames.add(mangled).size > size) return mangled;
  mangledNames.add(mangled + size);
  return mangled + size;
}

function ownerOf(scope: Scope) {
  return scope.kind === "template" ? scope.parent?.owner : scope.owner;
}

const MOST_COPIED_COMPONENTS = 128;

/** An `inout` parameter so large that a callee works on the argument. Callers see to aliasing. */
export function isBulky({ type, qualifier }: Variable): boolean {
  if (qualifier.storage !== "inout") return false;
  const { components, isPlain } = measure(type);
  return isPlain && components > MOST_COPIED_COMPONENTS;
}

/** May be repeated: a structure gets its counters only at its closing brace, after its methods. */
export function listParameters(
  context: Context,
  { signature, self, parameters }: UserFunction,
): void {
  const declared = self ? [self, ...parameters] : parameters;
  const all = signature.parameters;
  let count = 0;
  for (let i = 0; i < declared.length; i++) {
    const parameter = declared[i];
    all[count++] = withPassing(parameter);
    if (isNumeric(parameter.type)) continue;
    if (!context.counters.has(parameter)) attachCounter(context, parameter, null);
    const counter = context.counters.get(parameter);
    if (counter) all[count++] = withPassing(counter.variable);
  }
  if (all.length > count) all.length = count;
}

function withPassing(parameter: Variable): Variable {
  const { role, type, qualifier } = parameter;
  const isUncopyable = role === "this" || qualifier.storage === "buffer" || isUnsized(type);
  parameter.passing = passingOf(parameter, isUncopyable || isBulky(parameter));
  return parameter;
}

export function setParameters(context: Context, target: UserFunction, header: Header): void {
  target.parameters = header.parameters;
  target.traits = header.traits;
  target.resultTraits = header.resultTraits;
  listParameters(context, target);
}

function requireWhenReached(context: Context, signature: Signature, traits: Traits): void {
  whenReached(context, signature, () => declareRequirements(traits));
}

const noDefault = () => null;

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
    parameters: header.parameters.slice(),
    instruction: header.resultTraits.instruction,
    at: node.at,
  };
  if (signature.instruction) requireWhenReached(context, signature, header.resultTraits);
  const self =
    owner && !isStatic
      ? createVariable("@this", owner.type, TEMPORARY, "none", NO_POSITION, "this")
      : null;
  const created: UserFunction = {
    signature,
    parameters: header.parameters,
    defaults: node.parameters.map(noDefault),
    self,
    traits: header.traits,
    resultTraits: header.resultTraits,
    resultFlavor: header.result.flavor,
    defined: false,
  };
  listParameters(context, created);
  readDefaults(context, created, header, node);
  return created;
}

export function readDefaults(
  context: Context,
  { defaults }: UserFunction,
  header: Header,
  node: syntax.FunctionDeclaration,
): void {
  for (let i = 0; i < node.parameters.length; i++) {
    const parameter = node.parameters[i];
    const { defaultValue, name } = parameter;
    if (defaultValue) defaults[i] = readDefault(context, name, defaultValue, header.parameters[i]);
    else if (i > 0 && defaults[i - 1] && !defaults[i])
      context.log.report(missingDefault, parameter, name);
  }
}

function readDefault(
  context: Context,
  name: string,
  node: syntax.Expression,
  parameter: Variable,
): () => Expression {
  const { scope } = context;
  const check = () =>
    inScope(context, scope, () => checkInitializer(context, node, parameter.type));
  const value = check();
  const isShared = value.kind === "constant" || value.type === ERROR;
  if (!isShared && !context.dialect.computedDefaults)
    context.log.report(defaultNotConstant, node, name);
  return isShared ? () => changed(value) : check;
}
