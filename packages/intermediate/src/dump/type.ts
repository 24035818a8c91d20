/** Types as the tree dump spells them: `( temp highp 4-component vector of float)`. */
import { BUILT_INS } from "../types/built-ins.js";
import type { Precision, Qualifier } from "../types/qualifier.js";
import { hasMembers, innermostElement } from "../types/query.js";
import { spellScalar, spellType } from "../types/spelling.js";
import type { ArrayType, StructType, Type, TypeFamily } from "../types/type.js";
import { qualifierText } from "./qualifier.js";

/** A node, a variable or a member. */
export interface Qualified {
  readonly type: Type;
  readonly qualifier: Qualifier;
  readonly precision: Precision;
}

const FAMILY_LABELS: Record<TypeFamily, string> = {
  coopmatKHR: " coopmat",
  coopmatNV: "",
  coopvecNV: " coopvecNV",
  longVector: " vector",
  tensorARM: "",
  tensorLayoutNV: " tensorLayoutNV",
  tensorViewNV: " tensorViewNV",
};

const KIND_LABELS: Partial<Record<Type["kind"], string>> = {
  struct: "structure",
  block: "block",
  reference: "reference",
  spirv: "spirv_type",
  samplerShadow: "sampler",
  hitObjectNV: "unknown type",
  function: "unknown type",
  accelerationStructure: "accelerationStructureNV",
};

function dimensionText(type: ArrayType, isOutermost: boolean): string {
  // glslang does not work out the default of a size that is computed from specialization constants.
  const size = type.sizeExpression;
  if (size && (size.kind !== "symbol" || size.variable.specExpression))
    return " 1-element array of";
  if (type.size > 0) return ` ${type.size}-element array of`;
  if (isOutermost && type.runtimeSized) return " runtime-sized array of";
  if (isOutermost) return ` unsized ${Math.max(type.implicitSize, 1)}-element array of`;
  return ` ${type.implicitSize || "unsized"}-element array of`;
}

function shapeText(type: Type): string {
  switch (type.kind) {
    case "matrix":
      return `${type.columns}X${type.rows} matrix of ${spellScalar(type.scalar)}`;
    case "vector":
      return `${type.rows}-component vector of ${spellScalar(type.scalar)}`;
    case "parameterized":
      return type.scalar ? spellScalar(type.scalar) : type.family;
    default:
      return KIND_LABELS[type.kind] ?? spellType(type);
  }
}

function membersText({ members }: StructType): string {
  const visible = members.filter((member) => !member.hidden);
  return `{${visible.map((member) => `${typeText(member)} ${member.name}`).join(", ")}}`;
}

export function typeText({ type, qualifier, precision }: Qualified): string {
  let text = qualifierText(qualifier);
  for (let array = type; array.kind === "array"; array = array.element) {
    text += dimensionText(array, array === type);
  }
  const element = innermostElement(type);
  if (element.kind === "parameterized") {
    const values = element.parameters.map((parameter) => parameter.value);
    text += `${FAMILY_LABELS[element.family]}<${values.join(", ")}>`;
  }
  if (precision !== "none") text += ` ${precision}`;
  text += ` ${shapeText(element)}`;
  if (qualifier.builtIn) text += ` ${BUILT_INS[qualifier.builtIn]}`;
  return hasMembers(element) ? text + membersText(element) : text;
}
