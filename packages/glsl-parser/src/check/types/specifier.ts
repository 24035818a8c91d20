/** From a type specifier to a type. */
import { suggest } from "@x/diagnostics";
import { ERROR, imageType, type Type } from "@x/intermediate";
import type { Availability } from "../../availability.js";
import { keywordRemedy } from "../../lexical/keywords.js";
import type * as syntax from "../../syntax/index.js";
import { isCore, requireFeature } from "../availability.js";
import type { Context } from "../context.js";
import { lookupName } from "../names.js";
import { resolveSpirvType } from "../qualifiers/spirv-intrinsics.js";
import { ARRAY_OBJECTS } from "./array-sizes.js";
import { applyDimensions } from "./arrays.js";
import { typeKeyword } from "./keywords.js";
import * as messages from "./messages.js";
import { resolveParameterized } from "./parameterized.js";
import { defineStruct } from "./structs.js";

const SIZED_TYPES: Availability = { ...ARRAY_OBJECTS, es: 100 };
const COMMON_TYPES =
  "float int uint bool vec2 vec3 vec4 ivec2 ivec3 ivec4 mat2 mat3 mat4 sampler2D";

function resolveName(context: Context, name: syntax.Identifier): Type {
  const entry = lookupName(context, name.name);
  if (entry?.kind === "type") return entry.type;
  const report = context.log.report(messages.unknownType, name, name.name);
  const remedy = keywordRemedy(name.name, { ...context, lenient: false });
  if (remedy) {
    report.note(remedy);
  } else if (!entry) {
    const { symbols } = context;
    const declared = [...symbols.names()].filter((other) => symbols.find(other)?.kind === "type");
    suggest(report, name.name, [...declared, ...COMMON_TYPES.split(" ")]);
  }
  return ERROR;
}

function hasAll(context: Context, needs: readonly Availability[]): boolean {
  return needs.every((row) => isCore(context, row));
}

function resolveKeyword(
  context: Context,
  base: syntax.BuiltInType,
  specifier: syntax.TypeSpecifier,
): Type {
  const { types } = context.variety;
  const known = specifier.parameters ? undefined : types.get(base.name);
  if (known) return known;
  const keyword = typeKeyword(base.name);
  if (!keyword) return resolveParameterized(context, base, specifier.parameters);
  for (const row of keyword.needs) requireFeature(context, row, `the type '${base.name}'`, base);
  if (specifier.parameters) {
    context.log.report(messages.wrongTypeParameters, base, base.name, "no parameters");
  }
  const { type } = keyword;
  if (type.kind === "image" && type.form === "texture")
    return context.options.autoSampledTextures ? imageType({ ...type, form: "combined" }) : type;
  if (type.kind === "atomicCounter" && !context.target.relaxed)
    requireFeature(context, { api: "notVulkan" }, "an atomic counter", base);
  else if (hasAll(context, keyword.needs)) types.set(base.name, type);
  return type;
}

function resolveBase(context: Context, specifier: syntax.TypeSpecifier): Type {
  const { base } = specifier;
  switch (base.kind) {
    case "built-in-type":
      return resolveKeyword(context, base, specifier);
    case "identifier":
      return resolveName(context, base);
    case "struct":
      return defineStruct(context, base);
    case "spirv-type":
      return resolveSpirvType(context, base);
    case "error":
      return ERROR;
  }
}

/** A structure that the specifier defines is declared in the current scope. */
export function resolveType(context: Context, specifier: syntax.TypeSpecifier): Type {
  const base = resolveBase(context, specifier);
  if (specifier.dimensions.length === 0) return base;
  requireFeature(context, SIZED_TYPES, "an array size after a type", specifier);
  return applyDimensions(context, base, specifier.dimensions);
}
