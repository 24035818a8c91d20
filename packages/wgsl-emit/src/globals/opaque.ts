/** Textures and samplers. A combined sampler is a pair of both, as a global and as a parameter. */
import {
  innermostElement,
  spellType,
  type Expression,
  type ImageType,
  type Variable,
} from "@x/intermediate";
import { lacking, type Context } from "../context.js";
import type { WgslBinding } from "../module.js";
import { scalarText } from "../types.js";
import { bind, resourceAt } from "./bindings.js";

export interface Opaque {
  readonly texture?: string;
  readonly sampler?: string;
  readonly isDepth?: boolean;
  readonly isComparison?: boolean;
}

type Part = Pick<WgslBinding, "kind" | "type">;

const DIMENSIONS: Record<string, string | undefined> = {
  "1D": "1d",
  "2D": "2d",
  "2DArray": "2d_array",
  "2DMS": "multisampled_2d",
  "3D": "3d",
  Cube: "cube",
  CubeArray: "cube_array",
};

const FORMATS: Record<string, string | undefined> = {
  rgba8: "rgba8unorm",
  rgba8_snorm: "rgba8snorm",
  rgba8i: "rgba8sint",
  rgba8ui: "rgba8uint",
  rgba16f: "rgba16float",
  rgba16i: "rgba16sint",
  rgba16ui: "rgba16uint",
  r32f: "r32float",
  r32i: "r32sint",
  r32ui: "r32uint",
  rg32f: "rg32float",
  rg32i: "rg32sint",
  rg32ui: "rg32uint",
  rgba32f: "rgba32float",
  rgba32i: "rgba32sint",
  rgba32ui: "rgba32uint",
};

function dimensionOf(context: Context, type: ImageType): string {
  const name =
    DIMENSIONS[type.dimension + (type.multisampled ? "MS" : "") + (type.arrayed ? "Array" : "")];
  const isOrdinary =
    type.form !== "subpass" && type.form !== "attachment" && type.external === "none";
  return name && isOrdinary ? name : lacking(context, `${spellType(type)} type`);
}

function storageTexture(context: Context, type: ImageType, variable: Variable): Part {
  const dimension = dimensionOf(context, type);
  if (/cube|multi/.test(dimension)) lacking(context, `${spellType(type)} type`);
  if (variable.qualifier.storage !== "uniform")
    lacking(context, "storage textures whose format is not known, as in a parameter");
  const { format: declared } = variable.qualifier.layout;
  const format =
    FORMATS[declared ?? ""] ??
    lacking(context, `storage textures ${declared ? `of format ${declared}` : "without a format"}`);
  const [reads, writes] = [
    context.usage.loadedImages.has(variable),
    context.usage.written.has(variable),
  ];
  if (reads && writes && !format.startsWith("r32"))
    lacking(context, `storage textures of format ${declared} that are both read and written`);
  if (writes && context.unit.stage === "vertex")
    lacking(context, "writes to textures in a vertex shader");
  const access = writes ? (reads ? "read_write" : "write") : "read";
  return { kind: "storage-texture", type: `texture_storage_${dimension}<${format}, ${access}>` };
}

function texturePart(context: Context, type: ImageType, variable: Variable): Part {
  if (type.form === "image") return storageTexture(context, type, variable);
  const dimension = dimensionOf(context, type);
  if (!type.shadow && !context.usage.comparing.has(variable)) {
    return { kind: "texture", type: `texture_${dimension}<${scalarText(context, type.scalar)}>` };
  }
  if (dimension === "1d" || dimension === "3d")
    lacking(context, `${type.dimension} depth textures`);
  return { kind: "depth-texture", type: `texture_depth_${dimension}` };
}

function samplerPart(isComparison: boolean): Part {
  return isComparison
    ? { kind: "comparison-sampler", type: "sampler_comparison" }
    : { kind: "sampler", type: "sampler" };
}

/** Calls `declare` for the texture and for the sampler that a variable stands for. */
export function declareOpaque(
  context: Context,
  variable: Variable,
  declare: (part: Part, isAdded: boolean) => string,
): Opaque {
  const type = innermostElement(variable.type);
  if (type.kind === "sampler" || type.kind === "samplerShadow") {
    const isComparison = context.usage.comparing.has(variable);
    return { sampler: declare(samplerPart(isComparison), false), isComparison };
  }
  if (type.kind !== "image") return lacking(context, `${spellType(type)} type`);
  const part = texturePart(context, type, variable);
  const texture = declare(part, false);
  // A multisampled texture is only ever fetched from.
  const hasSampler = type.form === "combined" && !type.multisampled;
  const sampler = hasSampler ? declare(samplerPart(type.shadow), true) : undefined;
  return { texture, sampler, isDepth: part.kind === "depth-texture", isComparison: type.shadow };
}

export function opaqueOf(context: Context, node: Expression): Opaque {
  if (node.kind === "construct") {
    const [{ texture, isDepth }, { sampler, isComparison } = {}] = node.args.map((part) =>
      opaqueOf(context, part),
    );
    return { texture, isDepth, sampler, isComparison };
  }
  const local = node.kind === "symbol" && context.opaques.get(node.variable);
  if (local) return local;
  const resource =
    resourceAt(context, node) ??
    lacking(context, "textures or samplers in variables, structures or results");
  const known = context.opaques.get(resource.name);
  if (known) return known;
  const opaque = declareOpaque(context, resource.variable, (part, isAdded) =>
    bind(context, resource, { ...part, isAdded }),
  );
  context.opaques.set(resource.name, opaque);
  return opaque;
}

/** A variable that is given one texture or sampler is just another name for it. */
export function aliasOpaque(context: Context, target: Expression, value: Expression): void {
  const opaque = opaqueOf(context, value);
  if (target.kind !== "symbol" || (context.opaques.get(target.variable) ?? opaque) !== opaque) {
    lacking(context, "variables that choose between textures or samplers");
  }
  context.opaques.set(target.variable, opaque);
}
