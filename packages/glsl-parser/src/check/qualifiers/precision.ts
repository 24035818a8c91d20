/** Precision qualifiers and their defaults: section 4.7 of the ESSL specification. */
import type { Where } from "@x/diagnostics";
import {
  ERROR,
  FLOAT,
  imageType,
  innermostElement,
  INT,
  isNumeric,
  spellType,
  type Precision,
  type Type,
} from "@x/intermediate";
import type { Context } from "../context.js";
import * as messages from "./messages.js";

/** The type whose default precision this one takes; null for a type that has no precision. */
export function precisionClass(type: Type): Type | null {
  const element = innermostElement(type);
  switch (element.kind) {
    case "scalar":
    case "vector":
    case "matrix":
    case "parameterized":
      if (element.kind === "parameterized" && element.family === "tensorARM") return null;
      if (element.scalar === "float") return FLOAT;
      return element.scalar === "int" || element.scalar === "uint" ? INT : null;
    case "image":
      return element.form === "texture" ? imageType({ ...element, form: "combined" }) : element;
    case "sampler":
    case "samplerShadow":
    case "atomicCounter":
      return element;
    default:
      return null;
  }
}

/** Types with a component parameter have a precision only where one is written. */
function defaultClass(context: Context, type: Type): Type | null {
  if (!context.usesPrecision) return null;
  if (isNumeric(type) && type.scalar === "float") return FLOAT;
  const element = innermostElement(type);
  const generic = element.kind === "parameterized" && element.family !== "coopmatNV";
  return generic ? null : precisionClass(type);
}

/** The samplers that have a default precision in ESSL. */
export function isLowpByDefault(type: Type): boolean {
  if (type.kind !== "image" || type.form !== "combined" || type.scalar !== "float") return false;
  const plain = !type.arrayed && !type.shadow && !type.multisampled;
  return plain && (type.dimension === "2D" || type.dimension === "Cube");
}

function initialPrecision(context: Context, type: Type): Precision {
  if (!context.es || type.kind === "atomicCounter") return "highp";
  if (type.kind === "scalar") {
    if (context.stage !== "fragment") return "highp";
    return type === INT ? "mediump" : "none";
  }
  return isLowpByDefault(type) ? "lowp" : "none";
}

export function defaultPrecision(context: Context, type: Type): Precision {
  const key = defaultClass(context, type);
  if (!key) return "none";
  return context.symbols.findPrecision(key) ?? initialPrecision(context, key);
}

export function checkWrittenPrecision(
  context: Context,
  precision: Precision,
  type: Type,
  where: Where,
): boolean {
  const element = innermostElement(type);
  if (element.kind === "atomicCounter" && precision !== "highp" && context.usesPrecision) {
    context.log.report(messages.misplacedQualifier, where, precision, "an atomic counter");
  }
  if (precisionClass(type)) return true;
  const isNumber = isNumeric(element) && element.scalar !== "bool";
  if (element !== ERROR && (context.usesPrecision || !isNumber)) {
    context.log.report(
      messages.misplacedQualifier,
      where,
      precision,
      `the type '${spellType(element)}'`,
    );
  }
  return false;
}

/** The precision of an object that is declared with this type, and `written` or no precision. */
export function resolvePrecision(
  context: Context,
  written: Precision,
  type: Type,
  where: Where,
): Precision {
  if (written !== "none") {
    return checkWrittenPrecision(context, written, type, where) && context.usesPrecision
      ? written
      : "none";
  }
  const key = defaultClass(context, type);
  if (!key) return "none";
  const precision = context.symbols.findPrecision(key) ?? initialPrecision(context, key);
  if (precision !== "none") return precision;
  const name = spellType(key);
  context.log
    .report(
      context.options.relaxedErrors ? messages.assumedPrecision : messages.missingPrecision,
      where,
      name,
    )
    .note(`qualify the declaration, or write 'precision mediump ${name};' before it`);
  // One message is enough for all the floats that lack a default.
  if (key === FLOAT) context.symbols.setPrecision(key, "mediump");
  return "mediump";
}
