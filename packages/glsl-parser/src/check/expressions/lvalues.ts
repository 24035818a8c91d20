/** What may be written, and what may be read (GLSL 5.8, 4.10). */
import type { Where } from "@x/diagnostics/internal";
import {
  accessRoot,
  Flag,
  innermostElement,
  isAnonymous,
  isOpaque,
  Memory,
  memberHolder,
  type Expression,
  type Index,
  type Qualifier,
  type Storage,
} from "@x/intermediate/internal";
import { isExtensionOn } from "../availability.js";
import type { Context } from "../context.js";
import { noteWrite } from "../declarations/index.js";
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
  for (; "base" in node; node = node.base) {
    if (node.kind === "member")
      member = memberHolder(node.base.type)?.members[node.member].name ?? "";
  }
  if (node.kind !== "symbol") return "this expression";
  return `'${isAnonymous(node.variable) ? member : node.variable.name}'`;
}

function storageObstacle(context: Context, { storage, layout, builtIn }: Qualifier): string | null {
  const { stage } = context;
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
  const type = innermostElement(target.type);
  if (type.kind === "void") return "it has no value";
  if (type.kind === "image" && isExtensionOn(context, "GL_ARB_bindless_texture")) return null;
  return isOpaque(type) ? "its type is opaque" : null;
}

function accessObstacle(context: Context, target: Expression): string | null {
  let node = target;
  for (; "base" in node; node = node.base) {
    if (node.qualifier.memory & Memory.readonly) return "it is declared 'readonly'";
    if (node.kind === "swizzle" && new Set(node.components).size < node.components.length) {
      return "its swizzle repeats a component";
    }
    if (node.kind === "index" && writesOtherVertex(context, node)) {
      return "a per-vertex output must be indexed by gl_InvocationID";
    }
    // What a reference points to does not depend on where the reference is kept.
    if (node.base.type.kind === "reference") return null;
  }
  if (node.kind === "constant") return "it is a constant";
  if (node.kind !== "symbol") return "it is not a variable, or a part of one";
  const readonly = node.qualifier.memory & Memory.readonly && node.type.kind !== "reference";
  return readonly ? "it is declared 'readonly'" : storageObstacle(context, node.qualifier);
}

/** Opaque values may be `inout` arguments of built-in functions, which pass `anyType`. */
export function checkWritable(
  context: Context,
  target: Expression,
  where: Where,
  anyType = false,
): boolean {
  if (isError(target)) return false;
  const obstacle =
    accessObstacle(context, target) ?? (anyType ? null : typeObstacle(context, target));
  const root = accessRoot(target);
  if (!obstacle) {
    if (root.kind === "symbol") noteWrite(context, root.variable);
    return true;
  }
  const report = context.log.report(messages.notWritable, where, describe(target), obstacle);
  if (root.kind === "symbol" && root.variable.at >= 0) {
    report.note("it is declared here", root.variable.at);
  }
  return false;
}

export function checkReadable(context: Context, value: Expression, where: Where): void {
  const { memory, flags } = ("components" in value ? value.base : value).qualifier;
  if (memory & Memory.writeonly && value.type.kind !== "image") {
    context.log.report(messages.notReadable, where, describe(value), "it is declared 'writeonly'");
  } else if (flags & Flag.explicitInterpolation && value.kind === "symbol") {
    const reason = "it is interpolated explicitly, by interpolateAtVertexAMD";
    context.log.report(messages.notReadable, where, describe(value), reason);
  }
}
