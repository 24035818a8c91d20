/** Gives every function its id and parameters before any body is written, so calls can name it. */
import { Memory, type FunctionDefinition, type Variable } from "@x/intermediate";
import { Decoration, FunctionControl, Op, StorageClass } from "@x/spirv/encoding";
import { type Context, type DeclaredFunction, markPosition } from "../context.js";
import {
  addMemoryDecorations,
  decorateReferenceHolder,
  decorator,
  memoryOfHolder,
} from "../decorations/qualifiers.js";
import { setPrecision } from "../decorations/results.js";
import {
  addName,
  addNarrowArithmetic,
  checkLimit,
  createCode,
  decorate,
  type Id,
  LIMITS,
  newId,
  type SpvType,
  STANDARD_NARROW,
  typeFunction,
  typeOf,
  typePointer,
  typeVoid,
  write,
} from "../module/index.js";
import { lowerType } from "../types/lower.js";
import { storageClassOf } from "../variables/storage-class.js";
import { exportFunction } from "./exports.js";

const CONTROLS = {
  none: FunctionControl.None,
  inline: FunctionControl.Inline,
  dontInline: FunctionControl.DontInline,
};

function parameterType(context: Context, parameter: Variable): SpvType {
  const { type, qualifier } = parameter;
  const lowered = lowerType(context, type, qualifier);
  switch (parameter.passing) {
    case "original":
      return typePointer(context, storageClassOf(context, type, qualifier), lowered);
    case "copy":
      return typePointer(context, StorageClass.Function, lowered);
    case "value":
      addNarrowArithmetic(context, lowered.narrow & STANDARD_NARROW);
      return lowered;
  }
}

function describeParameter(context: Context, id: Id, parameter: Variable): void {
  const { memory } = parameter.qualifier;
  addName(context, id, parameter.name);
  setPrecision(context, id, parameter.precision);
  if (memory)
    addMemoryDecorations(context, decorator(context, id), memoryOfHolder(context, parameter));
  if (parameter.passing !== "value") return decorateReferenceHolder(context, id, parameter);
  context.valueParameters.add(parameter);
  if (parameter.type.kind === "reference" && !(memory & Memory.restrict)) {
    decorate(context, id, Decoration.Aliased);
  }
}

function createFunction(
  context: Context,
  definition: FunctionDefinition | null,
  returnType: SpvType,
  parameterTypes: readonly SpvType[],
): DeclaredFunction {
  const type = typeFunction(context, returnType, parameterTypes);
  const parameters = parameterTypes.map((parameter) => newId(context, parameter));
  const id = newId(context);
  const code = createCode();
  code.label = newId(context);
  const control = CONTROLS[definition?.control ?? "none"];
  write(code.head, Op.Function, returnType.id, id, [control, type.id]);
  addName(context, id, definition?.signature.mangledName ?? context.unit.entryPointName);
  definition?.signature.parameters.forEach((parameter, i) => {
    write(code.head, Op.FunctionParameter, parameterTypes[i].id, parameters[i], []);
    describeParameter(context, parameters[i], parameter);
  });
  write(code.head, Op.Label, 0, code.label, []);
  if (definition) setPrecision(context, id, definition.signature.returnPrecision);
  context.functions.push(code);
  return { id, definition, returnType, parameters, code, variants: new Map() };
}

export function declareEntryPoint(context: Context): DeclaredFunction {
  const entryPoint = createFunction(context, null, typeVoid(context), []);
  context.declaredFunctions.set(context.unit.entryPointFunction, entryPoint);
  return entryPoint;
}

function declareSignature(context: Context, definition: FunctionDefinition): DeclaredFunction {
  const { mangledName, parameters, returnType, returnQualifier } = definition.signature;
  checkLimit(LIMITS.parameters, parameters.length);
  const parameterTypes = parameters.map((parameter) => parameterType(context, parameter));
  const result = lowerType(context, returnType, returnQualifier);
  const declared = createFunction(context, definition, result, parameterTypes);
  context.declaredFunctions.set(mangledName, declared);
  exportFunction(context, declared.id, definition.signature);
  return declared;
}

export function declareFunction(
  context: Context,
  definition: FunctionDefinition,
): DeclaredFunction {
  markPosition(context, definition.at);
  const declared =
    context.declaredFunctions.get(definition.signature.mangledName) ??
    declareSignature(context, definition);
  context.code = declared.code;
  context.debug?.declareFunction(declared, definition);
  return declared;
}

/**
 * The function that takes these arguments. A GLSL parameter need not say an image's format, which
 * is part of its type in SPIR-V, and the object of an HLSL method may have any layout. So each
 * combination of types gets a copy of the function.
 */
export function functionFor(context: Context, declared: DeclaredFunction, args: readonly Id[]): Id {
  const { definition, parameters, returnType, variants } = declared;
  // Legalization inlines HLSL's calls, so there a resource's pointer may have any storage class.
  const shape = (id: Id) => {
    const type = typeOf(context, id);
    const isLoose = type.opcode === Op.TypePointer && type.storageClass !== StorageClass.Workgroup;
    return isLoose && context.isLegalized ? type.element : type;
  };
  if (args.every((id, i) => shape(id) === shape(parameters[i]))) return declared.id;
  const types = args.map((id) => typeOf(context, id));
  const key = typeFunction(context, returnType, types).id;
  let variant = variants.get(key);
  if (!variant) {
    variants.set(key, (variant = createFunction(context, definition, returnType, types)));
    context.variants.push(variant);
  }
  return variant.id;
}

/** For built-in functions that take a function as an argument. */
export function functionId(context: Context, mangledName: string): Id {
  return context.declaredFunctions.get(mangledName)?.id ?? 0;
}
