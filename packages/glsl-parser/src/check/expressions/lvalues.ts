/** What may be written, and what may be read (GLSL 5.8, 4.10). */
import type { Where } from "@x/diagnostics";
import {
  accessRoot,
  Flag,
  innermostElement,
  isAccess,
  isAnonymous,
  isNumeric,
  isOpaque,
  Memory,
  TEMPORARY,
  type Expression,
  type Index,
  type MemberAccess,
  type Qualifier,
  type Storage,
} from "@x/intermediate";
import { memberHolder } from "@x/semantics";
import { isExtensionOn } from "../availability.js";
import type { Context } from "../context.js";
import { isHeap } from "../declarations/storage.js";
import { noteWrite } from "../uses.js";
import { isError } from "./error.js";
import * as messages from "./messages.js";

const READ_ONLY_STORAGE: Partial<Record<Storage, string>> = {
  const: "it is a constant",
  readOnly: "it is declared 'const'",
  uniform: "it is a uniform",
  input: "it is an input of the shader",
};

/** The name of the variable, or of the member of a block without a name, that is accessed. */
function describe(access: Expression): string {
  let member = "";
  let node = access;
  for (; isAccess(node); node = node.base) {
    if (node.kind === "member")
      member = memberHolder(node.base.type)?.members[node.member].name ?? "";
  }
  if (node.kind !== "symbol") return "this expression";
  return `'${isAnonymous(node.variable) ? member : node.variable.name}'`;
}

function storageObstacle(context: Context, { storage, layout, builtIn }: Qualifier): string | null {
  const { stage } = context;
  if (storage === "temporary") return null;
  if (layout.shaderRecord) return "it is in a shader record";
  if (storage === "hitAttribute" && stage !== "intersection") {
    return "only an intersection shader writes hit attributes";
  }
  if (storage === "taskPayloadShared" && stage === "mesh") {
    return "only a task shader writes the task payload";
  }
  if (builtIn === "FragDepth" && context.es && context.unit.modes.earlyFragmentTests) {
    return "the shader asks for early fragment tests";
  }
  return READ_ONLY_STORAGE[storage] ?? null;
}

/** An invocation of a tessellation control shader may write only its own vertex. */
function writesOtherVertex(context: Context, { base, index }: Index): boolean {
  if (context.stage !== "tessellation-control" || base.kind !== "symbol") return false;
  if (base.qualifier.storage !== "output" || base.qualifier.flags & Flag.patch) return false;
  return index.kind !== "symbol" || index.qualifier.builtIn !== "InvocationId";
}

function typeObstacle(context: Context, target: Expression): string | null {
  if (isNumeric(target.type)) return null;
  const type = innermostElement(target.type);
  if (type.kind === "void") return "it has no value";
  if (type.kind === "image" && isExtensionOn(context, "GL_ARB_bindless_texture")) return null;
  return isOpaque(type) ? "its type is opaque" : null;
}

/** The member that was selected through a reference, if the access goes through one. */
function dereferenced(access: Expression): MemberAccess | null {
  for (; isAccess(access); access = access.base) {
    if (access.kind === "member" && access.base.type.kind === "reference") return access;
  }
  return null;
}

function hasRepeats(components: readonly number[]): boolean {
  return components.some((component, i) => components.indexOf(component) < i);
}

/** Of a heap, only what lies behind a buffer's descriptor can be written. */
function entersBuffer({ declarations }: Context, access: Expression): boolean {
  for (; "base" in access; access = access.base)
    if (declarations.bufferTypes.get(access.base.type)?.storage === "buffer") return true;
  return false;
}

function accessObstacle(context: Context, target: Expression): string | null {
  // What a reference points to does not depend on where the reference is kept.
  const last = dereferenced(target);
  let node = target;
  for (; isAccess(node); node = node.base) {
    if (node === last) return null;
    if (!last && node.qualifier.memory & Memory.readonly) return "it is declared 'readonly'";
    if (node.kind === "swizzle" && hasRepeats(node.components)) {
      return "its swizzle repeats a component";
    }
    if (node.kind === "index" && writesOtherVertex(context, node)) {
      return "a per-vertex output must be indexed by gl_InvocationID";
    }
  }
  if (node.kind === "constant") return "it is a constant";
  if (node.kind !== "symbol") return "it is not a variable, or a part of one";
  if (isHeap(node.qualifier.storage) && !entersBuffer(context, target)) return "it is in a heap";
  const readonly = node.qualifier.memory & Memory.readonly && node.type.kind !== "reference";
  return readonly ? "it is declared 'readonly'" : storageObstacle(context, node.qualifier);
}

/** glslang does not check writes through references, and shaders rely on that. */
function warnIfReferentIsReadOnly(context: Context, target: Expression, where: Where): void {
  const access = dereferenced(target);
  const member = access && memberHolder(access.base.type)?.members[access.member];
  if (member && member.qualifier.memory & Memory.readonly) {
    context.log.report(
      messages.ignoredMemoryQualifier,
      where,
      `'${member.name}'`,
      "readonly",
      "written",
    );
  }
}

/** Most writes go to such a variable, which no rule speaks of. */
function isPlainLocal(target: Expression): boolean {
  return target.kind === "symbol" && target.qualifier === TEMPORARY && isNumeric(target.type);
}

/** Opaque values may be `inout` arguments of built-in functions, which pass `anyType`. */
export function checkWritable(
  context: Context,
  target: Expression,
  where: Where,
  anyType = false,
): boolean {
  if (isError(target)) return false;
  if (isPlainLocal(target)) return true;
  const obstacle =
    accessObstacle(context, target) ?? (anyType ? null : typeObstacle(context, target));
  const root = accessRoot(target);
  if (!obstacle) {
    warnIfReferentIsReadOnly(context, target, where);
    if (root.kind === "symbol") noteWrite(context, root.variable, where);
    return true;
  }
  const report = context.log.report(messages.notWritable, where, describe(target), obstacle);
  if (root.kind === "symbol" && root.variable.at >= 0) {
    report.note("it is declared here", root.variable.at);
  }
  return false;
}

/** An opaque value is a handle: its memory qualifiers are about what it stands for. */
function isWriteOnly(value: Expression): boolean {
  const { kind } = value;
  const access = kind === "swizzle" || kind === "index" ? value.base : value;
  return (
    (access.qualifier.memory & Memory.writeonly) !== 0 && !isOpaque(innermostElement(value.type))
  );
}

export function checkReadable(context: Context, value: Expression, where: Where): void {
  if (isWriteOnly(value)) {
    context.log.report(messages.notReadable, where, describe(value), "it is declared 'writeonly'");
  } else if (value.qualifier.flags & Flag.explicitInterpolation && value.kind === "symbol") {
    const reason = "it is interpolated explicitly, by interpolateAtVertexAMD";
    context.log.report(messages.notReadable, where, describe(value), reason);
  }
}

/** For built-in functions and compound assignments, where shaders rely on glslang not checking. */
export function warnIfWriteOnly(context: Context, value: Expression, where: Where): void {
  if (isWriteOnly(value)) {
    context.log.report(
      messages.ignoredMemoryQualifier,
      where,
      describe(value),
      "writeonly",
      "read",
    );
  }
}
