/** The variables that a target cannot have. */
import type { Log, Position } from "@x/diagnostics";
import {
  RAY_STAGES,
  containsType,
  hasFeature,
  innermostElement,
  isOpaque,
  type Type,
  type Unit,
  type Variable,
  Flag,
  isFloatKind,
  numericShapeOf,
  scalarBits,
  scalarKindOf,
  type Qualifier,
  type Storage,
} from "@x/intermediate";
import { notOnTarget } from "./messages.js";

/** What the target lacks, and what to do instead. */
export type Misfit = readonly [what: string, remedy?: string];

export function reportMisfit(
  log: Log,
  { target }: Unit,
  [what, remedy = ""]: Misfit,
  at: Position,
): void {
  log.report(notOnTarget, at, what, target.api === "vulkan" ? "Vulkan" : "OpenGL's SPIR-V", remedy);
}

export function misfitOfResource(type: Type, unit: Unit): Misfit | null {
  if (unit.target.api !== "vulkan") return null;
  const element = innermostElement(type);
  if (
    element.kind === "struct" &&
    !hasFeature(unit, "resourceValues") &&
    containsType(element, isOpaque)
  )
    return ["structures that hold samplers or images", "relaxed rules (-R) take them out"];
  if (element.kind !== "image") return null;
  if (element.dimension === "Rect") return ["rectangle textures or images", "use 2D ones"];
  return element.scalar === "float16"
    ? ["textures or images of 16-bit floats", "use 'mediump'"]
    : null;
}

const isSubByte = (type: Type): boolean => scalarBits(scalarKindOf(type) ?? "int") < 8;
const isTinyFloat = (type: Type): boolean => {
  const kind = scalarKindOf(type) ?? "int";
  return isFloatKind(kind) && (scalarBits(kind) <= 8 || kind === "bfloat16");
};
const isLongVector = (type: Type): boolean =>
  type.kind === "parameterized" &&
  type.family === "longVector" &&
  (numericShapeOf(type)?.rows ?? Infinity) > 4;

const OWN: readonly Storage[] = ["temporary", "global", "const"];
const MEMORY: readonly Storage[] = ["uniform", "buffer", "shared", "resourceHeap", "samplerHeap"];

function misfitOfContents(type: Type, storage: Storage): Misfit | null {
  if (OWN.includes(storage)) return null;
  if (containsType(type, isSubByte))
    return ["floats of less than a byte outside a shader's own variables"];
  if (MEMORY.includes(storage)) return null;
  if (containsType(type, isLongVector))
    return ["vectors of over four components that pass between stages"];
  const isInterface = storage === "input" || storage === "output";
  return isInterface && containsType(type, isTinyFloat)
    ? ["inputs or outputs of such small floats"]
    : null;
}

/** The flags that only some stages' inputs and outputs can have. */
function misfitOfFlags({ flags, storage }: Qualifier, { stage }: Unit): Misfit | null {
  const isFragmentInput = stage === "fragment" && storage === "input";
  if (flags & (Flag.perVertexNV | Flag.perVertexEXT) && !isFragmentInput)
    return ["per-vertex variables but the inputs of a fragment shader"];
  if (flags & Flag.perPrimitive && !isFragmentInput && !(stage === "mesh" && storage === "output"))
    return [
      "per-primitive variables but the outputs of a mesh shader and the inputs of a fragment shader",
    ];
  return null;
}

function endsInRuntimeArray(type: Type): boolean {
  const last = type.kind === "block" ? type.members.at(-1)?.type : undefined;
  return last?.kind === "array" && last.size === 0;
}

export function misfitOf({ type, qualifier }: Variable, unit: Unit): Misfit | null {
  const { storage, layout, flags } = qualifier;
  if (layout.pushConstant && endsInRuntimeArray(type)) return ["push constants without a size"];
  if (storage === "shared" && type.kind === "array" && innermostElement(type).kind === "block")
    return ["arrays of shared blocks"];
  if (layout.shaderRecord && !RAY_STAGES.includes(unit.stage))
    return ["shader records outside ray tracing shaders"];
  if (layout.shaderRecord && unit.target.api === "vulkan" && endsInRuntimeArray(type))
    return ["shader records without a size"];
  return (
    (storage === "uniform" ? misfitOfResource(type, unit) : null) ??
    (flags !== 0 && !OWN.includes(storage) ? misfitOfFlags(qualifier, unit) : null) ??
    // Only extensions bring the types that some storage cannot hold.
    (unit.extensions.length > 0 ? misfitOfContents(type, storage) : null)
  );
}
