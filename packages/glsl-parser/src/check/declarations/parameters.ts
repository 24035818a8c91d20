/** The qualifiers and types of parameters and of return values. */
import {
  containsType,
  copyQualifier,
  createVariable,
  ERROR,
  Flag,
  GLOBAL,
  innermostElement,
  isNumeric,
  isOpaque,
  NO_LAYOUT,
  VOID,
  TEMPORARY,
  withFlags,
  withStorage,
  type Precision,
  type Qualifier,
  type SpirvInstruction,
  type Storage,
  type Type,
  type Variable,
} from "@x/intermediate";
import type * as syntax from "../../syntax/index.js";
import { requireFeature } from "../availability.js";
import type { Context } from "../context.js";
import { checkReservedName } from "../names.js";
import {
  AUXILIARY,
  firstQualifierWord,
  INTERPOLATION,
  storageWord,
} from "../qualifiers/keywords.js";
import { misplacedQualifier } from "../qualifiers/messages.js";
import { resolvePrecision } from "../qualifiers/precision.js";
import { readQualifiers, rejectModes } from "../qualifiers/read.js";
import { ARRAY_OBJECTS, requireSizes } from "../types/array-sizes.js";
import { applyDimensions } from "../types/arrays.js";
import { misplacedType, nestedDefinition, voidObject } from "../types/messages.js";
import { requireArithmetic } from "../types/small-types.js";
import { resolveType } from "../types/specifier.js";
import { layoutFields, rejectFlags, rejectLayout } from "./places.js";
import { isBindless, isResource } from "./storage.js";

export interface ReturnType {
  readonly type: Type;
  readonly qualifier: Qualifier;
  readonly precision: Precision;
  readonly instruction: SpirvInstruction | null;
}

const PARAMETER_STORAGES: Partial<Record<Storage, Storage>> = {
  temporary: "in",
  in: "in",
  out: "out",
  inout: "inout",
  const: "readOnly",
  readOnly: "readOnly",
};

const IN = /* @__PURE__ */ withStorage(TEMPORARY, "in");

const KEPT_FLAGS = Flag.nonUniform | Flag.spirvByReference | Flag.spirvLiteral;

function holdsHandle(context: Context, type: Type): boolean {
  return containsType(
    type,
    (part) => isOpaque(part) && (part.kind !== "image" || isResource(context, part)),
  );
}

function holdsImage(context: Context, type: Type): boolean {
  return containsType(type, (part) => part.kind === "image" && isResource(context, part));
}

function parameterQualifier(
  context: Context,
  written: Qualifier,
  type: Type,
  node: syntax.Parameter,
): Qualifier {
  if (written === TEMPORARY) return IN;
  const place = "a parameter";
  const storage = PARAMETER_STORAGES[written.storage];
  if (!storage)
    context.log.report(misplacedQualifier, node, storageWord(written.storage) ?? "", place);
  rejectFlags(context, written, INTERPOLATION | AUXILIARY | Flag.invariant, place, node);
  if (written.layout !== NO_LAYOUT) {
    let fields = layoutFields(written.layout);
    if (isBindless(context)) fields = fields.filter((field) => field !== "format");
    rejectLayout(context, written.layout, fields, place, node);
  }
  const isOutput = storage === "out" || storage === "inout";
  if (isOutput && holdsHandle(context, type)) {
    context.log.report(misplacedType, node, `an '${storage}' parameter`, "an opaque type");
  }
  if (isOutput && type.kind === "array")
    requireFeature(
      context,
      { desktop: 120, es: 100 },
      `an array as an '${storage}' parameter`,
      node,
    );
  const flags = written.flags & (isOutput ? KEPT_FLAGS | Flag.precise : KEPT_FLAGS);
  return copyQualifier(written, storage ?? "in", flags);
}

function parameterType(context: Context, node: syntax.Parameter): Type {
  if (context.es && node.type.base.kind === "struct")
    context.log.report(nestedDefinition, node.type, "a parameter list");
  const type = applyDimensions(context, resolveType(context, node.type), node.dimensions);
  if (innermostElement(type) === VOID) {
    context.log.report(voidObject, node, node.name?.name ?? "a parameter");
    return ERROR;
  }
  requireSizes(context, type, "an array parameter", node);
  requireArithmetic(context, type, "a parameter", node);
  return type;
}

/** The parameter is not yet declared in any scope. */
export function checkParameter(context: Context, node: syntax.Parameter): Variable {
  const written = readQualifiers(context, node.qualifiers, "parameter");
  rejectModes(context, written);
  const type = parameterType(context, node);
  const precision = resolvePrecision(context, written.precision, type, node.type);
  if (node.name) checkReservedName(context, node.name.name, node.name);
  const qualifier = parameterQualifier(context, written.qualifier, type, node);
  return createVariable(node.name?.name ?? "", type, qualifier, precision, node.at);
}

export function checkReturnType(context: Context, node: syntax.FunctionPrototype): ReturnType {
  const written = readQualifiers(context, node.qualifiers, "function");
  rejectModes(context, written);
  const { storage, flags, layout } = written.qualifier;
  const place = "a return type";
  const word =
    written.qualifier !== TEMPORARY &&
    firstQualifierWord(copyQualifier(written.qualifier, storage, flags & ~Flag.nonUniform));
  if (word) context.log.report(misplacedQualifier, node.returnType, word, place);
  else if (layout !== NO_LAYOUT)
    rejectLayout(context, layout, layoutFields(layout), place, node.returnType);
  const type = resolveType(context, node.returnType);
  requireSizes(context, type, "a returned array", node.returnType);
  if (context.version < 120 && containsType(type, (part) => part.kind === "array"))
    requireFeature(context, ARRAY_OBJECTS, "returning an array", node.returnType);
  if (!written.instruction && !isNumeric(type) && holdsImage(context, type)) {
    context.log.report(misplacedType, node.returnType, place, "a sampler or an image");
  }
  const kept = flags & (Flag.precise | Flag.nonUniform);
  return {
    type,
    qualifier: kept ? withFlags(TEMPORARY, kept) : GLOBAL,
    precision: resolvePrecision(context, written.precision, type, node.returnType),
    instruction: written.instruction,
  };
}
