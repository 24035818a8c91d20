/** Image types, their formats and the capabilities that each kind needs. */
import type { Dimension, ImageType, Qualifier } from "@x/intermediate";
import { Capability, Dim, ImageFormat, Op } from "@x/spirv/encoding";
import type { Context } from "../context.js";
import { addCapability, internType, SPIRV_1_6, type SpvType } from "../module/index.js";
import { lowerScalar } from "./lower.js";

/** A dimension, with the capabilities of a sampled image and of a storage image that has it. */
const DIMENSIONS: Record<Dimension, readonly number[]> = {
  "1D": [Dim.Dim1D, Capability.Sampled1D, Capability.Image1D],
  "2D": [Dim.Dim2D],
  "3D": [Dim.Dim3D],
  Cube: [Dim.Cube],
  Rect: [Dim.Rect, Capability.SampledRect, Capability.ImageRect],
  Buffer: [Dim.Buffer, Capability.SampledBuffer, Capability.ImageBuffer],
};

/** GLSL's names, in the order of SPIR-V's Image Format from 1. */
const FORMATS =
  "rgba32f rgba16f r32f rgba8 rgba8_snorm rg32f rg16f r11f_g11f_b10f r16f rgba16 rgb10_a2 rg16 " +
  "rg8 r16 r8 rgba16_snorm rg16_snorm rg8_snorm r16_snorm r8_snorm rgba32i rgba16i rgba8i r32i " +
  "rg32i rg16i rg8i r16i r8i rgba32ui rgba16ui rgba8ui r32ui rgb10_a2ui rg32ui rg16ui rg8ui " +
  "r16ui r8ui r64ui r64i";

function isBasicFormat(format: number): boolean {
  return (
    format <= ImageFormat.Rgba8Snorm ||
    (format >= ImageFormat.Rgba32i && format <= ImageFormat.R32i) ||
    (format >= ImageFormat.Rgba32ui && format <= ImageFormat.R32ui)
  );
}

function addInt64Images(context: Context): void {
  addCapability(context, Capability.Int64ImageEXT);
}

function imageFormat(context: Context, name: string | undefined): number {
  if (!name || context.options.noStorageFormat) return ImageFormat.Unknown;
  const format = FORMATS.split(" ").indexOf(name) + 1;
  if (format >= ImageFormat.R64ui) addInt64Images(context);
  else if (!isBasicFormat(format)) addCapability(context, Capability.StorageImageExtendedFormats);
  return format;
}

function imageDimension(context: Context, type: ImageType, sampled: boolean): number {
  if (type.form === "attachment") return Dim.TileImageDataEXT;
  if (type.form === "subpass") {
    addCapability(context, Capability.InputAttachment);
    return Dim.SubpassData;
  }
  const [dimension, ...capabilities] = DIMENSIONS[type.dimension];
  if (capabilities.length > 0) addCapability(context, capabilities[sampled ? 0 : 1]);
  if (dimension === Dim.Cube && type.arrayed) {
    addCapability(context, sampled ? Capability.SampledCubeArray : Capability.ImageCubeArray);
  }
  if (type.multisampled && !sampled) {
    addCapability(context, Capability.StorageImageMultisample);
    if (type.arrayed) addCapability(context, Capability.ImageMSArray);
  }
  return dimension;
}

export function lowerImage(context: Context, type: ImageType, qualifier: Qualifier): SpvType {
  const texel = lowerScalar(context, type.scalar);
  if (texel.width === 64) addInt64Images(context);
  if (type.scalar === "float16") {
    addCapability(context, Capability.Float16ImageAMD);
  }
  const sampled = type.form === "combined" || type.form === "texture";
  const operands = [
    texel.id,
    imageDimension(context, type, sampled),
    Number(type.shadow),
    Number(type.arrayed),
    Number(type.multisampled),
    sampled ? 1 : 2,
    imageFormat(context, qualifier.layout.format),
  ];
  const image = internType(context, Op.TypeImage, operands, texel);
  const bufferStandsAlone = type.dimension === "Buffer" && context.version >= SPIRV_1_6;
  if (type.form !== "combined" || bufferStandsAlone) return image;
  return internType(context, Op.TypeSampledImage, [image.id], image);
}
