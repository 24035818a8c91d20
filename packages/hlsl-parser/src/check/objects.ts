/**
 * HLSL's objects, as the intermediate form holds them:
 *
 * - `Texture*`, `Buffer`, `RWTexture*`, `RWBuffer`, `SubpassInput*`: an image type whose form is
 *   "texture", "image" or "subpass". DX9's `sampler2D` is "combined".
 * - Structured and byte-address buffers: a block whose one member, `@data`, is an unsized array.
 * - `ConstantBuffer<T>`, `TextureBuffer<T>`: a block with the members of T.
 * - `InputPatch<T, N>`, `OutputPatch<T, N>`: an array of T.
 * - `vk::BufferPointer<T>`: a reference to a block whose one member is a T.
 * - A geometry stream of T: a parameter of type T that is in `context.streams`.
 *
 * `context.objects` has what such a type cannot say for itself.
 */
import type { Type } from "@x/intermediate";

export type ObjectInfo = BufferObject | StructTexture | RayQueryObject | OtherObject;

export interface BufferObject {
  readonly kind: "structuredBuffer" | "byteAddressBuffer";
  /** As written: `RWStructuredBuffer`. */
  readonly name: string;
  readonly element: Type;
  readonly writable: boolean;
  /** Whether its variables have an entry in `context.counters`. */
  readonly hasCounter: boolean;
}

/** A texture whose texel is a structure. Its image type is an object of its own. */
export interface StructTexture {
  readonly kind: "structTexture";
  readonly name: string;
  readonly element: Type;
}

export interface RayQueryObject {
  readonly kind: "rayQuery";
  readonly name: string;
  readonly flags: number;
}

export interface OtherObject {
  readonly kind:
    | "constantBuffer"
    | "textureBuffer"
    | "inputPatch"
    | "outputPatch"
    | "bufferPointer";
  readonly name: string;
  readonly element: Type;
}
