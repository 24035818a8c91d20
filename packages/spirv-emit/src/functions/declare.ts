/** Gives every function its id and parameters before any body is written, so calls can name it. */
import {
  Flag,
  type FunctionDefinition,
  Memory,
  type Signature,
  type Variable,
} from "@x/intermediate/internal";
import {
  Capability,
  Decoration,
  encodeString,
  FunctionControl,
  LinkageType,
  Op,
  StorageClass,
} from "@x/spirv/internal";
import { type Context, type DeclaredFunction, markPosition } from "../context.js";
import {
  addMemoryDecorations,
  decorateReferenceHolder,
  decorator,
} from "../decorations/qualifiers.js";
import { setPrecision } from "../decorations/results.js";
import {
  addCapability,
  addName,
  checkLimit,
  createCode,
  decorate,
  type Id,
  LIMITS,
  newId,
  type SpvType,
  typeFunction,
  typePointer,
  typeVoid,
  write,
} from "../module/index.js";
import { lowerType } from "../types/lower.js";
import { containsOpaque, storageClassOf } from "../variables/storage-class.js";

const CONTROLS = {
  none: FunctionControl.None,
  inline: FunctionControl.Inline,
  dontInline: FunctionControl.DontInline,
};

/** The caller's own object, a pointer to a copy, or a value. */
export type Passing = "original" | "copy" | "value";

export function passingOf(context: Context, { name, type, qualifier }: Variable): Passing {
  const isOriginal =
    context.unit.language === "hlsl"
      ? name === "@this" || qualifier.storage === "buffer"
      : containsOpaque(type) || qualifier.flags & Flag.spirvByReference;
  if (isOriginal) return "original";
  return qualifier.storage === "readOnly" || qualifier.storage === "uniform" ? "value" : "copy";
}

function parameterType(context: Context, parameter: Variable): SpvType {
  const { type, qualifier } = parameter;
  const lowered = lowerType(context, type, qualifier);
  switch (passingOf(context, parameter)) {
    case "original":
      return typePointer(context, storageClassOf(context, type, qualifier), lowered);
    case "copy":
      return typePointer(context, StorageClass.Function, lowered);
    case "value":
      return lowered;
  }
}

function describeParameter(context: Context, id: Id, parameter: Variable): void {
  const { memory } = parameter.qualifier;
  context.variables.set(parameter, id);
  addName(context, id, parameter.name);
  setPrecision(context, id, parameter.precision);
  if (memory) addMemoryDecorations(context, decorator(context, id), memory);
  if (passingOf(context, parameter) !== "value")
    return decorateReferenceHolder(context, id, parameter);
  context.valueParameters.add(parameter);
  if (parameter.type.kind === "reference" && !(memory & Memory.restrict)) {
    decorate(context, id, Decoration.Aliased);
  }
}

function createFunction(
  context: Context,
  name: string,
  signature: Signature | null,
  returnType: SpvType,
  parameterTypes: readonly SpvType[],
  control: number = FunctionControl.None,
): DeclaredFunction {
  const type = typeFunction(context, returnType, parameterTypes);
  const parameters = parameterTypes.map((parameter) => newId(context, parameter));
  const id = newId(context);
  const code = createCode();
  code.label = newId(context);
  write(code.head, Op.Function, returnType.id, id, [control, type.id]);
  addName(context, id, name);
  parameters.forEach((parameter, i) => {
    write(code.head, Op.FunctionParameter, parameterTypes[i].id, parameter, []);
    describeParameter(context, parameter, signature!.parameters[i]);
  });
  write(code.head, Op.Label, 0, code.label, []);
  context.functions.push(code);
  return { id, signature, returnType, parameterTypes, code };
}

export function declareEntryPoint(context: Context): DeclaredFunction {
  const { entryPointName, entryPointFunction } = context.unit;
  const entryPoint = createFunction(context, entryPointName, null, typeVoid(context), []);
  context.declaredFunctions.set(entryPointFunction, entryPoint);
  return entryPoint;
}

function exportFunction(context: Context, id: Id, name: string): void {
  addCapability(context, Capability.Linkage);
  const linkage = [...encodeString(name), LinkageType.Export];
  decorator(context, id)(Decoration.LinkageAttributes, linkage);
}

function declareSignature(
  context: Context,
  { signature, control }: FunctionDefinition,
): DeclaredFunction {
  const { mangledName, parameters } = signature;
  checkLimit(LIMITS.parameters, parameters.length);
  const parameterTypes = parameters.map((parameter) => parameterType(context, parameter));
  const returnType = lowerType(context, signature.returnType, signature.returnQualifier);
  const declared = createFunction(
    context,
    mangledName,
    signature,
    returnType,
    parameterTypes,
    CONTROLS[control],
  );
  setPrecision(context, declared.id, signature.returnPrecision);
  context.declaredFunctions.set(mangledName, declared);
  if (context.options.noLink) exportFunction(context, declared.id, signature.name);
  return declared;
}

export function declareFunction(context: Context, definition: FunctionDefinition): void {
  const { signature } = definition;
  markPosition(context, definition.at);
  const declared =
    context.declaredFunctions.get(signature.mangledName) ?? declareSignature(context, definition);
  context.code = declared.code;
  context.debug?.declareFunction(declared, definition);
}

/** For built-in functions that take a function as an argument. */
export function functionId(context: Context, mangledName: string): Id {
  return context.declaredFunctions.get(mangledName)?.id ?? 0;
}
