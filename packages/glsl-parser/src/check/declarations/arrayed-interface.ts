/** Inputs and outputs with an element for each vertex or primitive take their size from the stage. */
import type { Where } from "@x/diagnostics";
import {
  Flag,
  isArrayedInterface,
  type Modes,
  type Qualifier,
  type Type,
  type Variable,
} from "@x/intermediate";
import type { Context } from "../context.js";
import { isUnsized } from "../types/array-sizes.js";
import * as messages from "./messages.js";
import { placeOf } from "./places.js";

const VERTEX_COUNTS: Partial<Record<NonNullable<Modes["inputPrimitive"]>, number>> = {
  points: 1,
  lines: 2,
  lines_adjacency: 4,
  triangles: 3,
  triangles_adjacency: 6,
};

/** The size is 0 or absent until the layout that gives it is declared. */
type Requirement = readonly [size: number | undefined, cause: string];

function meshRequirement(
  { primitives, vertices, outputPrimitive }: Modes,
  { builtIn, flags }: Qualifier,
): Requirement {
  if (builtIn === "PrimitiveIndicesNV") {
    const corners = (outputPrimitive && VERTEX_COUNTS[outputPrimitive]) ?? 0;
    return [(primitives ?? 0) * corners, "'max_primitives' with the output primitive"];
  }
  const isPerPrimitive = flags & Flag.perPrimitive || builtIn?.endsWith("IndicesEXT");
  return isPerPrimitive ? [primitives, "'max_primitives'"] : [vertices, "'max_vertices'"];
}

function requirement(context: Context, qualifier: Qualifier): Requirement {
  const { modes } = context.unit;
  switch (context.stage) {
    case "geometry":
      return [modes.inputPrimitive && VERTEX_COUNTS[modes.inputPrimitive], "the input primitive"];
    case "fragment":
      return [3, "a triangle"];
    case "mesh":
      return meshRequirement(modes, qualifier);
    default:
      if (qualifier.storage === "output") return [modes.vertices, "'vertices'"];
      return [context.limits.MaxPatchVertices, "gl_MaxPatchVertices"];
  }
}

function applySize(context: Context, { name, type, qualifier }: Variable, where: Where): void {
  const [size, cause] = requirement(context, qualifier);
  if (!size || type.kind !== "array") return;
  const declared = type.size || Math.max(type.implicitSize, size);
  const fits = context.stage === "fragment" ? declared <= size : declared === size;
  if (!fits) context.log.report(messages.wrongInterfaceSize, where, name, declared, size, cause);
  if (type.size === 0 || context.stage !== "fragment") type.size = size;
}

/** Before the layout is known, the sizes that are written must already agree. */
function checkSameSize(
  context: Context,
  { name, qualifier }: Variable,
  size: number,
  where: Where,
): void {
  if (size === 0 || context.stage === "mesh" || requirement(context, qualifier)[0]) return;
  const earlier = context.declarations.arrayedInterfaces.find(
    (other) => other.qualifier.storage === qualifier.storage && !isUnsized(other.type),
  );
  if (earlier?.type.kind === "array" && earlier.type.size !== size) {
    context.log.report(
      messages.wrongInterfaceSize,
      where,
      name,
      size,
      earlier.type.size,
      `the size of '${earlier.name}'`,
    );
  }
}

/** Sizes the variable now or when the stage's layout is known, if it is such an interface. */
export function trackArrayedInterface(context: Context, variable: Variable, where: Where): void {
  const { type, qualifier } = variable;
  if (!isArrayedInterface(qualifier, context.stage)) return;
  if (type.kind === "array") {
    checkSameSize(context, variable, type.size, where);
    context.declarations.arrayedInterfaces.push(variable);
    applySize(context, variable, where);
  } else if (type.kind !== "error" && !qualifier.builtIn && !qualifier.layout.passthrough) {
    context.log.report(
      messages.mustBeArray,
      where,
      variable.name,
      placeOf(context, qualifier.storage),
    );
  }
}

export function resizeArrayedInterfaces(context: Context, where: Where): void {
  for (const variable of context.declarations.arrayedInterfaces)
    applySize(context, variable, where);
}

/** A `perviewNV` output has a dimension for the views: the outermost that `type` has. */
export function checkViewDimension(context: Context, name: string, type: Type, where: Where): void {
  const views = context.limits.MaxMeshViewCountNV;
  if (type.kind !== "array") {
    context.log.report(messages.mustBeArray, where, name, "a 'perviewNV' output");
  } else if (type.size === 0) {
    type.size = views;
  } else if (type.size !== views) {
    context.log.report(
      messages.wrongInterfaceSize,
      where,
      name,
      type.size,
      views,
      "gl_MaxMeshViewCountNV",
    );
  }
}
