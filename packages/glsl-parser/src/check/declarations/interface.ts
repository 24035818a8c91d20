/** The types and qualifiers that a stage's inputs and outputs may have: sections 4.3.4 and 4.3.6. */
import type { Where } from "@x/diagnostics";
import {
  containsType,
  Flag,
  hasMembers,
  innermostElement,
  isArrayedInterface,
  isFloatKind,
  isIntegerKind,
  isNumeric,
  scalarBits,
  type Qualifier,
  type Type,
} from "@x/intermediate";
import { NEVER, type Availability } from "../../availability.js";
import { requireFeature } from "../availability.js";
import type { Context } from "../context.js";
import { AUXILIARY, INTERPOLATION, PER_VERTEX } from "../qualifiers/keywords.js";
import { misplacedQualifier, missingQualifier } from "../qualifiers/messages.js";
import { misplacedType } from "../types/messages.js";
import { placeOf, rejectFlags } from "./places.js";

/** One input or output, or one member of such a block. */
interface Subject {
  readonly type: Type;
  readonly qualifier: Qualifier;
  readonly place: string;
  readonly where: Where;
}

const DOUBLE_ATTRIBUTES: Availability = {
  desktop: 410,
  extensions: ["GL_ARB_vertex_attrib_64bit", "GL_NV_gpu_shader5"],
  esFloor: NEVER,
};

const isBoolean = (type: Type): boolean => isNumeric(type) && type.scalar === "bool";
const isTinyFloat = (type: Type): boolean =>
  isNumeric(type) &&
  isFloatKind(type.scalar) &&
  (scalarBits(type.scalar) <= 8 || type.scalar === "bfloat16");
const isWide = (type: Type): boolean => isNumeric(type) && scalarBits(type.scalar) === 64;

function isUninterpolable(type: Type): boolean {
  return isNumeric(type)
    ? isIntegerKind(type.scalar) || type.scalar === "double"
    : type.kind === "image";
}

function forbid(context: Context, { place, where }: Subject, what: string): void {
  context.log.report(misplacedType, where, place, what);
}

function checkFlat(context: Context, { type, qualifier, place, where }: Subject): void {
  const applies =
    qualifier.storage === "input"
      ? context.stage === "fragment"
      : context.stage === "vertex" && context.version === 300;
  if (!applies || qualifier.flags & (Flag.flat | Flag.explicitInterpolation | PER_VERTEX)) return;
  if (containsType(type, isUninterpolable)) {
    context.log.report(
      missingQualifier,
      where,
      `${place} that holds integers, doubles or handles`,
      "'flat'",
    );
  }
}

function checkVertexInput(context: Context, subject: Subject): void {
  const { type, qualifier, place, where } = subject;
  const element = innermostElement(type);
  if (hasMembers(element)) return forbid(context, subject, "a structure");
  if (type.kind === "array")
    requireFeature(context, { desktop: 150 }, "an array as a vertex input", where);
  if (isNumeric(element) && element.scalar === "double") {
    requireFeature(context, DOUBLE_ATTRIBUTES, "a double as a vertex input", where);
  }
  rejectFlags(context, qualifier, INTERPOLATION | AUXILIARY, place, where);
}

function checkFragmentOutput(context: Context, subject: Subject): void {
  const { type, qualifier, place, where } = subject;
  const element = innermostElement(type);
  if (hasMembers(element)) forbid(context, subject, "a structure");
  else if (element.kind === "matrix") forbid(context, subject, "a matrix");
  else if (element.kind === "image") forbid(context, subject, "a sampler or an image");
  else if (isWide(element)) forbid(context, subject, "a 64-bit type");
  rejectFlags(context, qualifier, INTERPOLATION | AUXILIARY, place, where);
}

/** A vertex output or a fragment input. */
function checkVarying(context: Context, subject: Subject): void {
  const { type, where } = subject;
  const element = innermostElement(type);
  if (element.kind !== "struct") return;
  requireFeature(context, { desktop: 150, es: 300 }, `a structure as ${subject.place}`, where);
  if (!context.es) return;
  if (type.kind === "array") forbid(context, subject, "an array of structures in ESSL");
  else if (
    element.members.some((member) => member.type.kind === "array" || hasMembers(member.type))
  ) {
    forbid(context, subject, "a structure with arrays or structures in ESSL");
  }
}

export function checkPatch(context: Context, qualifier: Qualifier, where: Where): void {
  if (!(qualifier.flags & Flag.patch)) return;
  const { storage } = qualifier;
  rejectFlags(context, qualifier, INTERPOLATION, "a 'patch' variable", where);
  const wrongSide = context.stage === "tessellation-control" ? "input" : "output";
  if (storage === wrongSide)
    context.log.report(misplacedQualifier, where, "patch", placeOf(context, storage));
}

function checkContents(context: Context, subject: Subject): boolean {
  const { type } = subject;
  if (isNumeric(type) && type.scalar === "float") return true;
  if (containsType(type, isBoolean)) forbid(context, subject, "a boolean");
  else if (containsType(type, (part) => part.kind === "reference"))
    forbid(context, subject, "a buffer reference");
  else if (containsType(type, isTinyFloat))
    forbid(context, subject, "a bfloat16_t or a smaller float");
  else if (
    context.version < 130 &&
    containsType(type, (part) => isNumeric(part) && part.scalar === "int")
  ) {
    forbid(context, subject, "an integer in this version");
  } else return true;
  return false;
}

export function checkInterfaceMember(
  context: Context,
  type: Type,
  qualifier: Qualifier,
  where: Where,
): void {
  const subject = { type, qualifier, where, place: placeOf(context, qualifier.storage) };
  if (checkContents(context, subject)) checkFlat(context, subject);
}

export function checkInterfaceVariable(
  context: Context,
  type: Type,
  qualifier: Qualifier,
  where: Where,
): void {
  const { stage } = context;
  const isInput = qualifier.storage === "input";
  const subject = { type, qualifier, where, place: placeOf(context, qualifier.storage) };
  if (stage === "compute") {
    context.log.report(
      misplacedQualifier,
      where,
      isInput ? "in" : "out",
      "a compute shader's variable",
    );
    return;
  }
  if (!checkContents(context, subject)) return;
  checkFlat(context, subject);
  checkPatch(context, qualifier, where);
  if (stage !== "vertex" && stage !== "fragment") return;
  if (
    context.es &&
    type.kind === "array" &&
    type.element.kind === "array" &&
    !isArrayedInterface(qualifier, stage)
  ) {
    forbid(context, subject, "an array of arrays in ESSL");
  }
  if (isInput !== (stage === "vertex")) checkVarying(context, subject);
  else if (isInput) checkVertexInput(context, subject);
  else checkFragmentOutput(context, subject);
}
