/** Texture query functions (8.9.1). */
import type { ImageType } from "@x/intermediate";
import { DERIVATIVE_STAGES, promoted } from "../columns.js";
import type { Overloads, Row } from "../row.js";
import {
  addressKinds,
  axes,
  coordinateSize,
  hasLevels,
  imageSignature,
  vec,
} from "./image-shapes.js";
import { checkSamplerless } from "./texture-rules.js";

function isTexture({ form }: ImageType): boolean {
  return form === "combined" || form === "texture";
}

/** The size of a cube map is that of one face. ESSL states the precision of a size. */
export function sizeSignature(image: ImageType, es: boolean, level: boolean): string {
  const size = vec("int", coordinateSize(image) - (image.dimension === "Cube" ? 1 : 0));
  return imageSignature(es ? `highp ${size}` : size, level && "int");
}

function size(es: boolean): (image: ImageType) => Overloads[] {
  return (image) => (isTexture(image) ? [{ sig: sizeSignature(image, es, hasLevels(image)) }] : []);
}

function queryLod(image: ImageType): Overloads[] {
  if (image.form !== "combined" || !hasLevels(image)) return [];
  return addressKinds(image).map((kind) => ({
    sig: imageSignature("vec2", vec(kind, axes(image))),
  }));
}

export function textureQueryRows(): Row[] {
  const check = checkSamplerless;
  return [
    { names: "textureSize", derive: size(false), check, desktop: 130 },
    { names: "textureSize", derive: size(true), check, es: 300 },
    {
      names: "textureQueryLod textureQueryLOD",
      op: "textureQueryLod",
      derive: queryLod,
      stages: DERIVATIVE_STAGES,
      ...promoted(400, ["GL_ARB_texture_query_lod"], 130),
    },
    {
      names: "textureQueryLevels",
      derive: (image) => (isTexture(image) && hasLevels(image) ? [{ sig: "int(any)" }] : []),
      check,
      desktop: 430,
    },
    {
      names: "textureSamples",
      derive: (image) => (isTexture(image) && image.multisampled ? [{ sig: "int(any)" }] : []),
      check,
      ...promoted(450, ["GL_ARB_shader_texture_image_samples"], 150),
    },
  ];
}
