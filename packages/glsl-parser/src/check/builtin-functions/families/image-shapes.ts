/** Spells the parameter types that follow from the type of a sampler or image. */
import { scalarOrVectorType, spellType, type ImageType, type ScalarKind } from "@x/intermediate";

const AXES = { "1D": 1, Buffer: 1, "2D": 2, Rect: 2, "3D": 3, Cube: 3 } as const;

export function vec(kind: ScalarKind, size: number): string {
  return spellType(scalarOrVectorType(kind, size));
}

/** The components of a direction, offset or gradient: a coordinate without its layer. */
export function axes(image: ImageType): number {
  return AXES[image.dimension];
}

export function coordinateSize(image: ImageType): number {
  return axes(image) + (image.arrayed ? 1 : 0);
}

export function hasLevels({ dimension, multisampled }: ImageType): boolean {
  return dimension !== "Rect" && dimension !== "Buffer" && !multisampled;
}

/** The types that coordinates can have: a sampler of 16-bit floats also takes those. */
export function addressKinds(image: ImageType): ScalarKind[] {
  return image.scalar === "float16" ? ["float", "float16"] : ["float"];
}

/** A signature whose first parameter is the image. Parameters that are `false` are left out. */
export function imageSignature(result: string, ...parameters: (string | false)[]): string {
  return `${result}(${["any", ...parameters.filter(Boolean)].join(", ")})`;
}
