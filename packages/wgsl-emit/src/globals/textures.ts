/** Textures and samplers. Each is bound when the code first needs it, so no sampler is idle. */
import {
  arrayType,
  scalarOrVectorType,
  spellType,
  type Expression,
  type ImageType,
  type ScalarKind,
} from "@x/intermediate";
import { textureAndSampler } from "../analysis/usage.js";
import { lacking, type Context } from "../context.js";
import type { Place } from "../memory/place.js";
import { UNPACKED } from "../memory/stored.js";
import type { WgslBinding, WgslEmulation, WgslViewDimension } from "../module.js";
import { identifier, type Expr } from "../syntax/expression.js";
import { vectorText } from "../types.js";
import {
  bind,
  descriptorOf,
  emulate,
  resourceAt,
  type Declared,
  type Resource,
} from "./bindings.js";
import { bindBuffer } from "./buffers.js";
import { writes, type Descriptor } from "./descriptors.js";
import { formatNamed, type Format } from "./formats.js";

export interface Texture {
  readonly expr: Expr;
  readonly binding: WgslBinding;
  /** As the operation sees it. */
  readonly type: ImageType;
  readonly view: WgslViewDimension;
  /** The source's coordinates within one layer. */
  readonly axes: number;
  /** Of a texel in WGSL, which has no textures of 16-bit floats. */
  readonly scalar: ScalarKind;
  readonly isDepth: boolean;
}

function resourceOf(context: Context, node: Expression): Resource {
  const resource = resourceAt(node) ?? lacking(context, "textures or samplers that are not bound");
  const { layout } = resource.variable.qualifier;
  return layout.descriptorHeap ? lacking(context, "descriptor heaps") : resource;
}

function imageTypeOf(context: Context, { type }: Expression): ImageType {
  if (type.kind !== "image") return lacking(context, `${spellType(type)} type`);
  const isLacking =
    type.form === "attachment" ||
    type.external !== "none" ||
    (type.multisampled && (type.arrayed || type.form === "image"));
  return isLacking ? lacking(context, `${spellType(type)} type`) : type;
}

const texelScalar = ({ scalar }: ImageType): ScalarKind =>
  scalar === "float16" ? "float" : scalar === "bool" ? "uint" : scalar;

/** WGSL's 1D textures have no layers, levels or comparisons, and its cubes can only be sampled. */
function viewOf(
  type: ImageType,
  { uses, isInteger }: Descriptor,
): [WgslViewDimension, WgslEmulation?] {
  const flat = type.arrayed ? "2d-array" : "2d";
  if (type.form === "subpass") return ["2d", "input-attachment"];
  if (type.dimension === "3D") return ["3d"];
  if (type.dimension === "1D")
    return type.arrayed || uses.has("compared") || uses.has("sampled-with-options")
      ? [flat, "1d-texture"]
      : ["1d"];
  if (type.dimension !== "Cube") return [flat];
  const isByFace = type.form === "image" || (isInteger && uses.has("sampled"));
  return isByFace ? ["2d-array", "cube-faces"] : [type.arrayed ? "cube-array" : "cube"];
}

const VIEW_NAMES: Record<WgslViewDimension, string> = {
  "1d": "1d",
  "2d": "2d",
  "2d-array": "2d_array",
  cube: "cube",
  "cube-array": "cube_array",
  "3d": "3d",
};

/** An image without a format holds any texel whole. */
function formatOf(context: Context, { variable }: Resource, type: ImageType): Format {
  const widest = `rgba32${type.scalar === "int" ? "i" : type.scalar === "uint" ? "ui" : "f"}`;
  const { format = widest } = variable.qualifier.layout;
  return formatNamed(format) ?? lacking(context, `textures of format ${format}`);
}

function storageTexture(
  context: Context,
  resource: Resource,
  type: ImageType,
  viewDimension: WgslViewDimension,
): Declared {
  const descriptor = descriptorOf(context, resource);
  const format = formatOf(context, resource, type);
  const [reads, isWritten] = [descriptor.uses.has("read"), writes(descriptor)];
  if (reads && isWritten && !format.canReadWrite)
    lacking(context, `storage textures of format ${format.name} that are both read and written`);
  for (const feature of [format.feature, reads && isWritten && format.readWriteFeature])
    if (feature) context.features.add(feature);
  if (format.feature) context.languageFeatures.add("texture_formats_tier1");
  if (reads || !isWritten) context.languageFeatures.add("readonly_and_readwrite_storage_textures");
  const [mode, access] = !isWritten
    ? (["read", "read-only"] as const)
    : reads
      ? (["read_write", "read-write"] as const)
      : (["write", "write-only"] as const);
  return {
    kind: "storage-texture",
    type: `texture_storage_${VIEW_NAMES[viewDimension]}<${format.name}, ${mode}>`,
    layout: { storageTexture: { access, format: format.name, viewDimension } },
  };
}

function sampledTexture(
  context: Context,
  { uses }: Descriptor,
  type: ImageType,
  viewDimension: WgslViewDimension,
): Declared {
  const { multisampled, scalar } = type;
  const name = (multisampled ? "multisampled_" : "") + VIEW_NAMES[viewDimension];
  if (uses.has("compared")) {
    if (viewDimension === "3d") lacking(context, "3D depth textures");
    return {
      kind: "depth-texture",
      type: `texture_depth_${name}`,
      layout: { texture: { sampleType: "depth", viewDimension, multisampled } },
    };
  }
  // What is only fetched from may have any format of floats.
  const floats = uses.has("sampled") || uses.has("gathered") ? "float" : "unfilterable-float";
  const sampleType = scalar === "int" ? "sint" : texelScalar(type) === "uint" ? "uint" : floats;
  return {
    kind: "texture",
    type: `texture_${name}<${vectorText(context, texelScalar(type))}>`,
    layout: { texture: { sampleType, viewDimension, multisampled } },
  };
}

export function textureOf(context: Context, operand: Expression): Texture {
  const type = imageTypeOf(context, operand);
  const resource = resourceOf(context, textureAndSampler(operand)[0]);
  const descriptor = descriptorOf(context, resource);
  const [view, emulation] = viewOf(type, descriptor);
  const binding = bind(context, resource, "", () =>
    type.form === "image"
      ? storageTexture(context, resource, type, view)
      : sampledTexture(context, descriptor, type, view),
  );
  if (emulation) emulate(binding, emulation);
  const axes =
    type.dimension === "1D" ? 1 : type.dimension === "3D" || type.dimension === "Cube" ? 3 : 2;
  const isDepth = binding.kind === "depth-texture";
  return {
    expr: identifier(binding.wgslName),
    binding,
    type,
    view,
    axes,
    scalar: texelScalar(type),
    isDepth,
  };
}

/** One sampler of the source may serve both comparisons and plain lookups, and is then bound twice. */
export function samplerOf(context: Context, operand: Expression, isComparison: boolean): Expr {
  const [texture, sampler] = textureAndSampler(operand);
  const resource = resourceOf(context, sampler);
  const { textures } = descriptorOf(context, resource);
  const isSecond = isComparison && textures.size > 0;
  const added = isSecond
    ? "comparison"
    : sampler === texture || sampler.type.kind === "image"
      ? "sampler"
      : "";
  const filters = ![...textures].some(
    ({ uses, isInteger }) => uses.has("compared") || (isInteger && uses.has("gathered")),
  );
  const declare = (): Declared =>
    isComparison
      ? {
          kind: "comparison-sampler",
          type: "sampler_comparison",
          layout: { sampler: { type: "comparison" } },
        }
      : {
          kind: "sampler",
          type: "sampler",
          layout: { sampler: { type: filters ? "filtering" : "non-filtering" } },
        };
  return identifier(bind(context, resource, added, declare).wgslName);
}

export function isTexelBuffer({ type }: Expression): boolean {
  return type.kind === "image" && type.dimension === "Buffer";
}

/** A storage buffer with an array of texels, whose components have 32 bits each. */
export function texelBufferOf(context: Context, operand: Expression): Place {
  const type = imageTypeOf(context, operand);
  const resource = resourceOf(context, textureAndSampler(operand)[0]);
  const { components } = formatOf(context, resource, type);
  const texel = scalarOrVectorType(texelScalar(type), components === 3 ? 4 : components);
  const descriptor = descriptorOf(context, resource);
  descriptor.isReadOnly ||= type.form !== "image";
  const atomics = descriptor.uses.has("atomic") ? [[]] : [];
  return bindBuffer(
    context,
    resource,
    arrayType(texel, 0),
    { ...UNPACKED, packing: "std430", atomics },
    "texel-buffer",
  );
}
