/** Redeclaring an array to give it a size, or a built-in variable to qualify it. */
import type { Where } from "@x/diagnostics";
import {
  changeQualifier,
  Flag,
  isArrayedInterface,
  sameType,
  spellType,
  type ArrayType,
  type Layout,
  type Modes,
  type Type,
  type Variable,
} from "@x/intermediate";
import { NEVER, type Availability } from "../../availability.js";
import type * as syntax from "../../syntax/index.js";
import { isAvailable } from "../availability.js";
import type { Context } from "../context.js";
import { lookupName } from "../names.js";
import { AUXILIARY, INTERPOLATION } from "../qualifiers/keywords.js";
import { qualifierNeeds } from "../qualifiers/messages.js";
import type { Written } from "../qualifiers/read.js";
import { checkBuiltInSize, listBuiltIn, objectOf, checkGate } from "../uses.js";
import { resizeArrayedInterfaces } from "./arrayed-interface.js";
import { initialize } from "./initializers.js";
import * as messages from "./messages.js";
import { layoutFields } from "./places.js";

interface Rule extends Availability {
  /** The flags that a redeclaration may set. */
  readonly flags?: number;
  readonly layout?: readonly (keyof Layout)[];
  /** The modes that it sets, on which all redeclarations must agree. */
  readonly modes?: readonly (keyof Modes)[];
  readonly beforeUse?: true;
}

const ES_BLOCKS: Availability = {
  es: 320,
  extensions: ["GL_EXT_shader_io_blocks", "GL_OES_shader_io_blocks"],
};
const ANY_MODERN: Rule = { ...ES_BLOCKS, desktop: 130 };
const DISTANCES: Rule = {
  ...ANY_MODERN,
  extensions: ["GL_EXT_shader_io_blocks", "GL_OES_shader_io_blocks", "GL_ANGLE_clip_cull_distance"],
};
const COLOR: Rule = { desktop: 130, flags: INTERPOLATION | Flag.centroid };
const SEPARABLE: Rule = {
  extensions: ["GL_ARB_separate_shader_objects"],
  desktopEnd: 150,
  esFloor: NEVER,
  stages: ["vertex"],
  beforeUse: true,
};

const RULES: Readonly<Record<string, Rule>> = {
  gl_TexCoord: { desktop: 110, flags: COLOR.flags },
  gl_ClipDistance: DISTANCES,
  gl_CullDistance: DISTANCES,
  gl_FrontColor: COLOR,
  gl_BackColor: COLOR,
  gl_FrontSecondaryColor: COLOR,
  gl_BackSecondaryColor: COLOR,
  gl_Color: { ...COLOR, stages: ["fragment"] },
  gl_SecondaryColor: { ...COLOR, stages: ["fragment"] },
  gl_Position: SEPARABLE,
  gl_PointSize: SEPARABLE,
  gl_ClipVertex: SEPARABLE,
  gl_FogFragCoord: { ...SEPARABLE, stages: undefined },
  gl_FragCoord: {
    es: 320,
    desktop: 140,
    extensions: [
      "GL_ARB_fragment_coord_conventions",
      "GL_EXT_shader_io_blocks",
      "GL_OES_shader_io_blocks",
    ],
    modes: ["originUpperLeft", "pixelCenterInteger"],
    beforeUse: true,
  },
  gl_FragDepth: {
    es: 320,
    desktop: 420,
    extensions: [
      "GL_ARB_conservative_depth",
      "GL_EXT_conservative_depth",
      "GL_EXT_shader_io_blocks",
      "GL_OES_shader_io_blocks",
    ],
    modes: ["depth"],
    beforeUse: true,
  },
  gl_FragStencilRefARB: { desktop: 110, modes: ["stencil"], beforeUse: true },
  gl_SampleMask: { ...ANY_MODERN, modes: ["overrideCoverage"] },
  gl_SampleMaskIn: ANY_MODERN,
  gl_Layer: {
    extensions: ["GL_NV_viewport_array2", "GL_NV_stereo_view_rendering"],
    layout: ["viewportRelative", "secondaryViewOffset"],
  },
  gl_ShadingRateEXT: {},
  gl_PrimitiveShadingRateEXT: {},
  gl_PrimitiveIndicesNV: {},
  gl_PrimitivePointIndicesEXT: {},
  gl_PrimitiveLineIndicesEXT: {},
  gl_PrimitiveTriangleIndicesEXT: {},
  gl_EnableOpacityMicromapEXT: {},
};

function reject(context: Context, name: string, rule: string, where: Where): void {
  context.log.report(messages.invalidRedeclaration, where, name, rule);
}

export function resizeArray(
  context: Context,
  name: string,
  old: ArrayType,
  type: ArrayType,
  where: Where,
): void {
  if (!sameType(old.element, type.element)) {
    reject(context, name, `must keep the element type '${spellType(old.element)}'`, where);
  } else if (old.size > 0) {
    if (type.size !== old.size) reject(context, name, `must keep the size ${old.size}`, where);
  } else if (type.size > 0 && type.size < old.implicitSize) {
    reject(
      context,
      name,
      `needs at least ${old.implicitSize} elements, as it is already indexed`,
      where,
    );
  } else {
    checkBuiltInSize(context, name, type.size, where);
    old.size = type.size;
    old.sizeExpression = type.sizeExpression;
  }
}

/** The earlier variable, if this scope declared the name as an array that lacks a size. */
export function redeclareArray(
  context: Context,
  variable: Variable,
  where: Where,
): Variable | null {
  const { name, type, qualifier } = variable;
  const earlier = context.symbols.findInScope(name);
  if (earlier?.kind !== "variable" || type.kind !== "array") return null;
  const old = earlier.variable.type;
  if (old.kind !== "array") return null;
  // The stage's layout may have given the size that this declaration repeats.
  const isArrayed = isArrayedInterface(earlier.variable.qualifier, context.stage);
  if (old.size > 0 && !isArrayed) return null;
  if (qualifier.storage !== earlier.variable.qualifier.storage)
    reject(context, name, "must keep its storage", where);
  else resizeArray(context, name, old, type, where);
  if (isArrayed) resizeArrayedInterfaces(context, where);
  return earlier.variable;
}

function redeclareType(context: Context, name: string, old: Type, type: Type, where: Where): void {
  if (old.kind === "array" && type.kind === "array") {
    if (type.size > 0 || old.size === 0 || !sameType(old.element, type.element))
      resizeArray(context, name, old, type, where);
  } else if (!sameType(old, type)) {
    reject(context, name, `must keep the type '${spellType(old)}'`, where);
  }
}

function redeclareModes(
  context: Context,
  name: string,
  rule: Rule,
  written: Written,
  isFirst: boolean,
  where: Where,
): void {
  const given: Record<string, unknown> = {};
  for (const { id, rows, value } of written.modes) {
    if (rows[0].on === name) given[rows[0].mode] = value;
    else context.log.report(qualifierNeeds, id, id.name, `on ${rows[0].on}`);
  }
  const { modes } = context.unit;
  // Vulkan's origin is always the upper left, whether a shader says so or not.
  if (name === "gl_FragCoord" && context.target.api === "vulkan") given.originUpperLeft = true;
  if (!isFirst && rule.modes?.some((mode) => modes[mode] !== given[mode])) {
    reject(context, name, "must have the same layout qualifiers as the earlier one", where);
  } else {
    Object.assign(modes, given);
  }
}

/** False if the name is no built-in that this shader may redeclare. */
export function redeclareBuiltIn(
  context: Context,
  variable: Variable,
  written: Written,
  node: syntax.Declarator,
): boolean {
  const { name, type, qualifier } = variable;
  const rule = Object.hasOwn(RULES, name) ? RULES[name] : null;
  const entry =
    rule && context.symbols.depth === 0 && isAvailable(context, rule)
      ? lookupName(context, name)
      : null;
  if (!rule || (entry?.kind !== "variable" && entry?.kind !== "member")) return false;
  const { redeclared, used } = context.declarations;
  const object = objectOf(entry);
  const isFirst = !redeclared.has(entry.variable);
  if (entry.kind === "variable") redeclared.add(entry.variable);
  if (entry.variable.values) checkGate(context, object, node);
  listBuiltIn(context, entry.variable, node);
  if (rule.beforeUse && isFirst && used.has(object))
    reject(context, name, "must come before its first use", node);
  redeclareType(context, name, object.type, type, node);
  redeclareModes(context, name, rule, written, isFirst, node);
  const old = object.qualifier;
  const fixedFlags = (INTERPOLATION | AUXILIARY) & ~(rule.flags ?? 0) & ~Flag.smooth;
  const addsLayout = layoutFields(qualifier.layout).some((field) => !rule.layout?.includes(field));
  if (
    qualifier.storage !== old.storage ||
    qualifier.memory ||
    addsLayout ||
    qualifier.flags & ~old.flags & fixedFlags
  ) {
    reject(context, name, "cannot change these qualifiers", node);
    return true;
  }
  const changed = (rule.flags ?? 0) | Flag.invariant | Flag.precise;
  object.qualifier = changeQualifier(old, {
    flags: (old.flags & ~(rule.flags ?? 0)) | (qualifier.flags & changed),
    layout: { ...old.layout, ...qualifier.layout },
  });
  if (node.initializer && entry.kind === "variable") {
    initialize(context, entry.variable, node, node.initializer);
    if (name === "gl_EnableOpacityMicromapEXT" && entry.variable.values?.[0])
      context.unit.modes.opacityMicromap = true;
  }
  if (isArrayedInterface(old, context.stage)) resizeArrayedInterfaces(context, node);
  return true;
}
