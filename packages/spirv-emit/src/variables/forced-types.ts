/** Variables whose type in SPIR-V is not their type in GLSL. */
import {
  flatArray,
  matrixType,
  vectorType,
  type BuiltIn,
  type Type,
  type Variable,
} from "@x/intermediate";
import { Op } from "@x/spirv/encoding";
import type { Context } from "../context.js";
import { isInHeap } from "../heaps/state.js";
import {
  emit,
  emitComposite,
  emitExtract,
  type Id,
  type SpvType,
  typeOf,
  typeVector,
} from "../module/index.js";
import { reserveId } from "../reserved-ids.js";
import { lowerType } from "../types/lower.js";

export function forcedType(builtIn: BuiltIn): Type | null {
  switch (builtIn) {
    case "SubGroupEqMaskARB":
    case "SubGroupGeMaskARB":
    case "SubGroupGtMaskARB":
    case "SubGroupLeMaskARB":
    case "SubGroupLtMaskARB":
      return vectorType("uint", 4);
    case "ObjectToWorld3x4":
    case "WorldToObject3x4":
      return matrixType("float", 4, 3);
    default:
      return null;
  }
}

/** An array of arrays of resources, which for Vulkan is declared with one dimension. */
export function isNestedResource(context: Context, { type, qualifier }: Variable): boolean {
  if (qualifier.storage !== "uniform" && qualifier.storage !== "buffer") return false;
  if (type.kind !== "array" || type.element.kind !== "array") return false;
  return context.unit.target.api === "vulkan" && !isInHeap(qualifier);
}

export function declaredType(context: Context, variable: Variable): SpvType {
  const { qualifier } = variable;
  const type = isNestedResource(context, variable) ? flatArray(variable.type) : variable.type;
  const forced = qualifier.builtIn && forcedType(qualifier.builtIn);
  if (!forced) return lowerType(context, type, qualifier);
  const declared = lowerType(context, forced);
  reserveId("source type of a built-in", lowerType(context, type));
  return declared;
}

/** Reads such a variable as a value of its GLSL type. */
export function loadForced(context: Context, pointer: Id, type: Type): Id {
  const declared = typeOf(context, pointer).element!;
  const value = emit(context, Op.Load, declared, [pointer]);
  if (type.kind === "matrix") return emit(context, Op.Transpose, lowerType(context, type), [value]);
  const halves = [emitExtract(context, value, 0), emitExtract(context, value, 1)];
  const pair = emitComposite(context, typeVector(context, declared.scalar, 2), halves);
  return emit(context, Op.Bitcast, lowerType(context, type), [pair]);
}

const TWINS: Partial<Record<BuiltIn, BuiltIn>> = {
  ObjectToWorld3x4: "ObjectToWorldKHR",
  ObjectToWorldKHR: "ObjectToWorld3x4",
  WorldToObject3x4: "WorldToObjectKHR",
  WorldToObjectKHR: "WorldToObject3x4",
};

/** A matrix and its transpose are one variable in SPIR-V. This is the other's id, if it has one. */
export function transposedTwin(context: Context, { qualifier: { builtIn } }: Variable): Id {
  const twin = builtIn && TWINS[builtIn];
  if (!twin) return 0;
  for (const [other, id] of context.variables) if (other.qualifier.builtIn === twin) return id;
  return 0;
}
