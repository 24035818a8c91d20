/** Which types and qualifiers each storage takes: section 4.3 of the specifications. */
import type { Where } from "@x/diagnostics";
import {
  containsType,
  copyQualifier,
  Flag,
  innermostElement,
  isNumeric,
  isOpaque,
  Memory,
  scalarBits,
  spellType,
  withStorage,
  type Qualifier,
  type Storage,
  type Type,
} from "@x/intermediate";
import { NEVER, type Availability } from "../../availability.js";
import { isCore, isExtensionOn, requireFeature } from "../availability.js";
import type { Context } from "../context.js";
import { AUXILIARY, flagWord, INTERPOLATION } from "../qualifiers/keywords.js";
import { ignoredQualifier, misplacedQualifier, qualifierNeeds } from "../qualifiers/messages.js";
import { misplacedType } from "../types/messages.js";
import { requireArithmetic, storageOnlyKind } from "../types/small-types.js";
import * as messages from "./messages.js";
import { isInterface, isUniformOrBuffer, placeOf, rejectFlags, rejectMemory } from "./places.js";

const IN_AND_OUT: Availability = {
  desktop: 130,
  es: 300,
  extensions: [
    "GL_ARB_explicit_attrib_location",
    "GL_ARB_separate_shader_objects",
    "GL_ARB_fragment_coord_conventions",
  ],
  esFloor: NEVER,
};

/** Outside a parameter list, `in` and `out` name the stage's interface. */
export function interfaceStorage(context: Context, written: Qualifier, where: Where): Qualifier {
  const { storage } = written;
  if (storage === "inout" || storage === "readOnly") {
    context.log.report(
      qualifierNeeds,
      where,
      storage === "inout" ? "inout" : "const in",
      "on a parameter",
    );
    return withStorage(written, "temporary");
  }
  if (storage !== "in" && storage !== "out") return written;
  if (!isCore(context, IN_AND_OUT))
    requireFeature(context, IN_AND_OUT, `a global '${storage}' variable`, where);
  const invariant = storage === "out" && context.unit.modes.invariantAll ? Flag.invariant : 0;
  return copyQualifier(written, storage === "in" ? "input" : "output", written.flags | invariant);
}

export function checkInvariant(context: Context, storage: Storage, where: Where): void {
  const outputsOnly = context.version >= (context.es ? 300 : 420) || context.stage === "vertex";
  if (storage === "output" || (storage === "input" && !outputsOnly)) return;
  context.log.report(misplacedQualifier, where, "invariant", placeOf(context, storage));
}

export function checkFlags(context: Context, qualifier: Qualifier, where: Where): void {
  const { storage, flags } = qualifier;
  if (flags === 0 || (isInterface(storage) && !(flags & ~INTERPOLATION))) return;
  const place = placeOf(context, storage);
  if (flags & Flag.invariant) checkInvariant(context, storage, where);
  rejectFlags(context, qualifier, Flag.spirvByReference | Flag.spirvLiteral, place, where);
  if (storage !== "input" && storage !== "temporary" && storage !== "global") {
    rejectFlags(context, qualifier, Flag.nonUniform, place, where);
  }
  const interpolation = !isInterface(storage) && flagWord(flags & (INTERPOLATION | AUXILIARY));
  if (!interpolation) return;
  context.log.report(
    storage === "temporary" ? ignoredQualifier : misplacedQualifier,
    where,
    interpolation,
    place,
  );
}

export function isBindless(context: Context): boolean {
  return isExtensionOn(context, "GL_ARB_bindless_texture");
}

/** A type that only a uniform or a parameter can have. */
export function isResource(context: Context, type: Type): boolean {
  if (type.kind === "rayQuery" || type.kind === "hitObjectNV" || type.kind === "hitObjectEXT")
    return false;
  return isOpaque(type) && !(type.kind === "image" && isBindless(context));
}

const isAttachment = (type: Type): boolean => type.kind === "image" && type.form === "attachment";

function checkOpaque(context: Context, type: Type, storage: Storage, where: Where): void {
  const element = innermostElement(type);
  const report = (places: string): void =>
    void context.log.report(messages.misplacedOpaque, where, spellType(element), places);
  if (isAttachment(element)) {
    if (storage !== "tileImage") report("a 'tileImageEXT' variable or a parameter");
  } else if (element.kind === "hitObjectNV" || element.kind === "hitObjectEXT") {
    if (storage !== "temporary" && storage !== "global")
      report("a variable without a storage qualifier");
  } else if (element.kind === "rayQuery") {
    if (isInterface(storage) || storage === "uniform")
      report("a variable that is no input, output or uniform");
  } else if (storage !== "uniform" && containsType(element, (part) => isResource(context, part))) {
    report("a uniform or a parameter");
  }
}

export function takesMemoryQualifiers(type: Type): boolean {
  const element = innermostElement(type);
  if (element.kind === "image") return element.form === "image";
  if (element.kind === "parameterized") return element.family === "tensorARM";
  return element.kind === "reference" || element.kind === "error";
}

export function isSubByte(type: Type): boolean {
  return isNumeric(type) && scalarBits(type.scalar) < 8;
}

/** Cooperative matrices and vectors have no layout in memory. */
export function isInvocationOnly(type: Type): boolean {
  return type.kind === "parameterized" && type.family.startsWith("coop");
}

const SHARING = ~(
  Memory.volatile |
  Memory.nonTemporal |
  Memory.restrict |
  Memory.readonly |
  Memory.writeonly
);

/** The rules for a variable that is not a block. */
export function checkStorage(
  context: Context,
  type: Type,
  qualifier: Qualifier,
  where: Where,
): void {
  const { storage } = qualifier;
  checkFlags(context, qualifier, where);
  if (!isUniformOrBuffer(storage) && storageOnlyKind(context, type))
    requireArithmetic(context, type, placeOf(context, storage), where);
  if (
    qualifier.memory & ~Memory.nonPrivate &&
    storage !== "buffer" &&
    !takesMemoryQualifiers(type) &&
    context.symbols.depth === 0
  ) {
    rejectMemory(context, qualifier, `the type '${spellType(type)}'`, where);
  }
  if (storage === "buffer")
    context.log.report(messages.looseDeclaration, where, "a 'buffer' variable");
  if (qualifier.flags & Flag.perTask)
    context.log.report(messages.looseDeclaration, where, "a 'taskNV' variable");
  if (storage === "shared" && containsType(type, isSubByte))
    context.log.report(misplacedType, where, "a 'shared' variable", "a type smaller than a byte");
  if (storage === "tileImage" && !isAttachment(innermostElement(type)))
    context.log.report(qualifierNeeds, where, "tileImageEXT", "on an attachment");
  if (type.kind === "scalar" || type.kind === "vector" || type.kind === "matrix") return;
  if (storage === "tileImage" && qualifier.layout.location === undefined)
    context.log.report(qualifierNeeds, where, "tileImageEXT", "with a location");
  checkOpaque(context, type, storage, where);
  // Without the Vulkan memory model, SPIR-V cannot make an access through a pointer coherent.
  if (type.kind === "reference" && qualifier.memory & SHARING)
    context.unit.modes.useVulkanMemoryModel = true;
  if (storage === "const" && containsType(type, (part) => part.kind === "reference")) {
    context.log.report(misplacedType, where, "a constant", "a buffer reference");
  }
  const isOwn = storage === "temporary" || storage === "global" || storage === "const";
  if (!isOwn && containsType(type, isInvocationOnly)) {
    context.log.report(misplacedType, where, placeOf(context, storage), "a cooperative type");
  }
}

export function isHeap(storage: Storage): boolean {
  return storage === "resourceHeap" || storage === "samplerHeap";
}
