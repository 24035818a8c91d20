/** Which implicit conversion of an argument is better than another (GLSL 6.1). */
import { isFloatKind, sameType, scalarKindOf, type ScalarKind } from "@x/intermediate";
import type { Ranking } from "@x/semantics";
import type { Availability } from "../../availability.js";
import { isAvailable, isExtensionOn } from "../availability.js";
import type { Context } from "../context.js";
import { convertsType, usesExplicitTypes } from "../expressions/conversions.js";
import type { Callee } from "./callee.js";

/** Compares two conversions, neither of which is exact. */
type Preference = (from: ScalarKind, holder: ScalarKind, challenger: ScalarKind) => boolean;

/** Before this, a call that needs conversions must fit exactly one overload. */
const RANKED_CONVERSIONS: Availability = {
  desktop: 400,
  extensions: [
    "GL_ARB_gpu_shader5",
    "GL_ARB_gpu_shader_fp64",
    "GL_EXT_shader_implicit_conversions",
  ],
};

const preferFloat: Preference = (_, holder, challenger) =>
  challenger === "float" && holder === "double";

/** GL_EXT_shader_explicit_arithmetic_types: widening to `int` or to `double` comes first. */
const preferPromotion: Preference = (from, holder, challenger) =>
  challenger !== holder && challenger === (isFloatKind(from) ? "double" : "int");

/** GL_NV_gpu_shader5: each kind's wider ones of the same family, the best first. */
const WIDENINGS: Partial<Record<ScalarKind, readonly ScalarKind[]>> = {
  int8: ["int", "int64"],
  int16: ["int", "int64"],
  int: ["int64"],
  uint8: ["uint", "uint64"],
  uint16: ["uint", "uint64"],
  uint: ["uint64"],
};

const preferWidening: Preference = (from, holder, challenger) => {
  const best = WIDENINGS[from]?.find((kind) => kind === holder || kind === challenger);
  return best ? best !== holder : preferFloat(from, holder, challenger);
};

function preferenceFor(context: Context): Preference | null {
  if (usesExplicitTypes(context)) return preferPromotion;
  if (isExtensionOn(context, "GL_NV_gpu_shader5")) return preferWidening;
  return isAvailable(context, RANKED_CONVERSIONS) ? preferFloat : null;
}

export function rankingFor(context: Context): Ranking<Callee> {
  const prefers = preferenceFor(context);
  return {
    convertible: (from, to) => convertsType(context, from, to),
    better(from, holder, challenger) {
      if (!prefers || sameType(from, holder)) return false;
      if (sameType(from, challenger)) return true;
      const [source, held, offered] = [from, holder, challenger].map(scalarKindOf);
      return !!source && !!held && !!offered && prefers(source, held, offered);
    },
  };
}
