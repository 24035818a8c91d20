/** Fetches, stores and queries: what works on a texture without a sampler. */
import { scalarKindOf, type BuiltinCall, type ImageType } from "@x/intermediate";
import { call, infix, range, reusable, swizzled } from "../code.js";
import { lacking, type Context } from "../context.js";
import { emitValues } from "../expressions/expression.js";
import { opaqueOf, type Opaque } from "../globals/opaque.js";
import { componentsOf, typeText, vectorText } from "../types.js";
import type { Emitter, Emitters } from "./emitter.js";

export interface Texture extends Opaque {
  readonly texture: string;
  readonly type: ImageType;
  /** The coordinates of one layer. */
  readonly axes: number;
}

export function textureOf(context: Context, { args: [argument] }: BuiltinCall): Texture {
  const { type } = argument;
  const opaque = opaqueOf(context, argument);
  if (type.kind !== "image" || !opaque.texture) return lacking(context, "such use of a sampler");
  const axes = type.dimension === "1D" ? 1 : type.dimension === "2D" ? 2 : 3;
  return { ...opaque, texture: opaque.texture, type, axes };
}

/** The first `count` components of a value that has `size`. */
export function leading(code: string, size: number, count: number): string {
  return size === count ? code : swizzled(code, range(count));
}

/** A depth texture gives one float, and HLSL may ask for fewer components than a texel has. */
export function texelAs(
  context: Context,
  node: BuiltinCall,
  code: string,
  isDepth: boolean | undefined,
): string {
  const size = componentsOf(node.type);
  return isDepth && size === 1
    ? code
    : leading(isDepth ? `vec4f(${code}, 0, 0, 1)` : code, 4, size);
}

/** The coordinates, and the layer as an argument of its own. */
function texelAddress(
  context: Context,
  node: BuiltinCall,
  { type, axes }: Texture,
  code: string,
  offset?: string,
): string[] {
  const size = componentsOf(node.args[1].type);
  const signed =
    scalarKindOf(node.args[1].type) === "int"
      ? code
      : `${vectorText(context, "int", size)}(${code})`;
  const whole = type.arrayed ? reusable(context, signed) : signed;
  const coordinates = leading(whole, size, axes);
  return [
    offset ? infix(coordinates, "+", offset) : coordinates,
    ...(type.arrayed ? [swizzled(whole, [axes])] : []),
  ];
}

function emitFetch(context: Context, node: BuiltinCall): string {
  const texture = textureOf(context, node);
  if (texture.type.dimension === "Cube") lacking(context, "fetches from cube maps");
  const [coordinates, level = "0", offset] = emitValues(context, node.args.slice(1));
  const address = texelAddress(context, node, texture, coordinates, offset);
  const code = call("textureLoad", [
    texture.texture,
    ...address,
    ...(texture.type.form === "image" ? [] : [level]),
  ]);
  return texelAs(context, node, code, texture.isDepth);
}

function emitStore(context: Context, node: BuiltinCall): string {
  const texture = textureOf(context, node);
  const [coordinates, value] = emitValues(context, node.args.slice(1));
  const size = componentsOf(node.args[2].type);
  const texel =
    size === 4
      ? value
      : call(vectorText(context, texture.type.scalar, 4), [
          value,
          ...range(4 - size).map(() => "0"),
        ]);
  context.block.push(
    `${call("textureStore", [texture.texture, ...texelAddress(context, node, texture, coordinates), texel])};`,
  );
  return "";
}

function emitSize(context: Context, node: BuiltinCall): string {
  const { texture, type } = textureOf(context, node);
  const level =
    type.form === "image" || type.multisampled ? [] : emitValues(context, node.args.slice(1));
  const size = call("textureDimensions", [texture, ...level]);
  return `${typeText(context, node.type)}(${type.arrayed ? `vec3u(${size}, textureNumLayers(${texture}))` : size})`;
}

function count(name: string): Emitter {
  return (context, node) =>
    `${typeText(context, node.type)}(${name}(${textureOf(context, node).texture}))`;
}

export function imageEmitters(): Emitters {
  return {
    texelFetch: emitFetch,
    texelFetchOffset: emitFetch,
    texelAt: emitFetch,
    imageLoad: emitFetch,
    imageStore: emitStore,
    textureSize: emitSize,
    imageSize: emitSize,
    textureQueryLevels: count("textureNumLevels"),
    textureSamples: count("textureNumSamples"),
  };
}
