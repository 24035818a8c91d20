/** What follows for a variable from being named, indexed or written. */
import { LIMITS, reportLimit, type Where } from "@x/diagnostics";
import {
  RAY_STAGES,
  accessRoot,
  containsType,
  hasMembers,
  innermostElement,
  isAnonymous,
  isArrayedInterface,
  isOpaque,
  withStorage,
  type BuiltIn,
  type Expression,
  type Member,
  type ResourceLimits,
  type Variable,
} from "@x/intermediate";
import { isExtensionOn, requireFeature } from "./availability.js";
import type { Context } from "./context.js";
import { trackArrayedInterface } from "./declarations/arrayed-interface.js";
import { isInterface, isUniformOrBuffer } from "./declarations/places.js";
import { nextAnonymousName } from "./declarations/state.js";
import * as messages from "./messages.js";
import { isBuiltInName } from "./names.js";
import { misplacedQualifier } from "./qualifiers/messages.js";
import type { MemberEntry, VariableEntry } from "./symbols.js";
import { isUnsized } from "./types/array-sizes.js";

const SIZE_LIMITS = new Map<string, keyof ResourceLimits>([
  ["gl_TexCoord", "MaxTextureCoords"],
  ["gl_ClipDistance", "MaxClipDistances"],
  ["gl_ClipDistancePerViewNV", "MaxClipDistances"],
  ["gl_CullDistance", "MaxCullDistances"],
  ["gl_CullDistancePerViewNV", "MaxCullDistances"],
]);

const INDEXED_PRIMITIVES: Partial<Record<BuiltIn, string>> = {
  PrimitivePointIndicesEXT: "points",
  PrimitiveLineIndicesEXT: "lines",
  PrimitiveTriangleIndicesEXT: "triangles",
};

/** The variable itself, or the member of an anonymous block. */
export function objectOf(entry: VariableEntry | MemberEntry): Variable | Member {
  const { variable } = entry;
  return entry.kind === "member" && hasMembers(variable.type)
    ? variable.type.members[entry.index]
    : variable;
}

/** Marks a built-in as changed by the shader. False if it was so already. */
export function claimBuiltIn(context: Context, variable: Variable): boolean {
  const { claimed } = context.declarations;
  if (claimed.has(variable)) return false;
  claimed.add(variable);
  if (isAnonymous(variable)) variable.name = nextAnonymousName(context);
  return true;
}

/** A built-in joins the unit's globals once the shader can have changed its size or qualifiers. */
export function listBuiltIn(context: Context, variable: Variable, where: Where): void {
  if (!claimBuiltIn(context, variable)) return;
  context.declarations.listed.add(variable);
  context.unit.globals.push(variable);
  if (isUnsized(variable.type)) trackArrayedInterface(context, variable, where);
}

export function checkGate(context: Context, object: Variable | Member, where: Where): void {
  const row = context.declarations.gates.get(object);
  if (row) requireFeature(context, row, `'${object.name}'`, where);
}

export function noteMemberUse(context: Context, member: Member, where: Where): void {
  if (!member.qualifier.builtIn) return;
  if (member.hidden) context.log.report(messages.hiddenMember, where, member.name);
  checkGate(context, member, where);
}

function noteSharedUse(context: Context, variable: Variable): void {
  const { entryLocals } = context.declarations;
  if (entryLocals.size > 0 && entryLocals.delete(variable))
    variable.qualifier = withStorage(variable.qualifier, "global");
}

export function noteUse(
  context: Context,
  name: string,
  entry: VariableEntry | MemberEntry,
  where: Where,
): void {
  const { variable } = entry;
  const { storage, builtIn } = variable.qualifier;
  // Vulkan asks for the mode even where the depth is only read.
  if (builtIn === "FragDepth") context.unit.modes.depthReplacing = true;
  if (isInterface(storage)) {
    context.declarations.used.add(variable);
    if (entry.kind === "member") context.declarations.used.add(objectOf(entry));
  } else if (storage === "temporary" && !context.function?.isEntryPoint)
    noteSharedUse(context, variable);
  if (storage === "output" && RAY_STAGES.includes(context.stage))
    context.log.report(misplacedQualifier, where, "out", "a ray tracing shader's variable");
  if (variable.at < 0 && isBuiltInName(name)) noteBuiltInUse(context, name, entry, where);
}

function noteBuiltInUse(
  context: Context,
  name: string,
  entry: VariableEntry | MemberEntry,
  where: Where,
): void {
  const { variable } = entry;
  const { builtIn } = variable.qualifier;
  const object = objectOf(entry);
  if ("hidden" in object) noteMemberUse(context, object, where);
  else checkGate(context, variable, where);
  if (entry.kind === "member" ? containsType(variable.type, isUnsized) : isUnsized(variable.type)) {
    listBuiltIn(context, variable, where);
  }
  if (isLegacy(name) && context.target.api !== "none") checkLegacyOutput(context, name, where);
  if (name === "gl_RayFlagsForceOpacityMicromap2StateEXT")
    context.unit.features.push("opacityMicromap");
  const indexed = builtIn && INDEXED_PRIMITIVES[builtIn];
  const { outputPrimitive } = context.unit.modes;
  if (indexed && outputPrimitive && indexed !== outputPrimitive)
    context.log.report(messages.wrongPrimitiveIndices, where, name, outputPrimitive);
  if (builtIn === "WorkgroupSize" && !context.declarations.listed.has(variable)) {
    context.log.report(messages.earlyWorkgroupSize, where);
  }
}

const isLegacy = (name: string): boolean => name === "gl_FragColor" || name === "gl_FragData";

function isColorOutput({ name, qualifier }: Variable | Member): boolean {
  return qualifier.storage === "output" && (!qualifier.builtIn || isLegacy(name));
}

/** A shader writes `gl_FragColor`, or `gl_FragData`, or outputs of its own. */
function noteColorWrite(context: Context, variable: Variable, where: Where): void {
  if (!isColorOutput(variable)) return;
  const { name } = variable;
  const first = (context.declarations.firstColorOutput ??= name);
  if (first !== name && (isLegacy(first) || isLegacy(name)))
    context.log.report(messages.exclusiveOutputs, where, name, first);
}

/** In SPIR-V those two start at location 0, which no other output can have, written or not. */
function checkLegacyOutput(context: Context, name: string, where: Where): void {
  const { declarations, unit, log } = context;
  if (declarations.hasLegacyOutput) return;
  declarations.hasLegacyOutput = true;
  declarations.lateChecks.push(() => {
    if (log.errorCount > 0) return;
    const unused = unit.globals.filter(({ qualifier }) => !qualifier.layout.location);
    const other = [...declarations.used, ...unused].find(
      (output) => output.name !== name && isColorOutput(output),
    );
    if (other) log.report(messages.exclusiveOutputs, where, name, other.name);
  });
}

export function noteWrite(context: Context, variable: Variable, where: Where): void {
  if (context.stage !== "fragment") return;
  const { builtIn } = variable.qualifier;
  if (builtIn === "FragStencilRefEXT") context.unit.modes.stencilReplacing = true;
  else noteColorWrite(context, variable, where);
}

export function checkBuiltInSize(context: Context, name: string, size: number, where: Where): void {
  const limit = SIZE_LIMITS.get(name);
  if (limit && size > context.limits[limit]) {
    context.log.report(
      messages.builtInArrayLimit,
      where,
      name,
      `gl_${limit}`,
      context.limits[limit],
    );
  }
  const maskWords = Math.ceil(context.limits.MaxSamples / 32);
  if (name.startsWith("gl_SampleMask") && size > maskWords) {
    context.log.report(messages.builtInArrayLimit, where, name, "gl_MaxSamples / 32", maskWords);
  }
}

/** The last member of a buffer block, whose length only the application knows. */
function isRuntimeArray(context: Context, base: Expression): boolean {
  if (base.kind !== "member") return false;
  const holder = base.base.type.kind === "reference" ? base.base.type.block : base.base.type;
  if (!hasMembers(holder) || base.member !== holder.members.length - 1) return false;
  // Of structures, only a `buffer_type` can end in an array without a size.
  if (holder.kind === "struct") return context.declarations.bufferTypes.has(holder);
  if (base.qualifier.storage === "uniform")
    return isExtensionOn(context, "GL_EXT_uniform_buffer_unsized_array");
  return ["buffer", "resourceHeap", "samplerHeap"].includes(base.qualifier.storage);
}

function checkVariableIndex(context: Context, base: Expression, where: Where): void {
  const { storage, builtIn } = base.qualifier;
  if (isRuntimeArray(context, base) || builtIn === "SampleMask") return;
  const element = innermostElement(base.type);
  if (isUniformOrBuffer(storage) && (element.kind === "block" || isOpaque(element))) {
    const extensions = ["GL_EXT_nonuniform_qualifier", "GL_EXT_descriptor_heap"] as const;
    requireFeature(
      context,
      { extensions },
      "a variable index into resources without a size",
      where,
    );
    return;
  }
  const byLayout = base === accessRoot(base) && isArrayedInterface(base.qualifier, context.stage);
  context.log.report(
    messages.unsizedIndexing,
    where,
    byLayout ? "declare the stage's layout first" : "declare its size first",
  );
}

/** An array without a size grows to hold each constant index. `index` is null for another one. */
export function checkIndexedArray(
  context: Context,
  base: Expression,
  index: number | null,
  where: Where,
): void {
  const { type, qualifier } = base;
  if (!isUnsized(type)) return;
  if (index === null) {
    checkVariableIndex(context, base, where);
    type.runtimeSized = true;
    return;
  }
  if (index >= LIMITS.typeComponents.max && !isRuntimeArray(context, base)) {
    return reportLimit(context.log, "typeComponents", where);
  }
  type.implicitSize = Math.max(type.implicitSize, index + 1);
  if (qualifier.builtIn) checkBuiltInSize(context, `gl_${qualifier.builtIn}`, index + 1, where);
}
