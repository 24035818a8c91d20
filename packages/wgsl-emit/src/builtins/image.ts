/** Fetches, stores and queries: what works on a texture without a sampler. */
import {
  isNumeric,
  scalarKindOf,
  vectorType,
  withComponents,
  type BuiltinCall,
  type ScalarKind,
} from "@x/intermediate";
import { add, atRunTime, lacking, nested, reusable, type Context } from "../context.js";
import { builtInInput, resized } from "../entry-point/built-ins.js";
import { emitValue } from "../expressions/expression.js";
import { isTexelBuffer, texelBufferOf, textureOf, type Texture } from "../globals/textures.js";
import { load, store } from "../memory/access.js";
import { partOf } from "../memory/place.js";
import {
  addressOf,
  binary,
  call,
  construct,
  leading,
  literal,
  range,
  swizzle,
  type Expr,
} from "../syntax/expression.js";
import { asScalar, componentsOf, typeText, vectorText } from "../types.js";
import { rows, type Emitter } from "./emitter.js";

/** What a format lacks reads as (0, 0, 0, 1). HLSL may ask for fewer components than a texel has. */
export function texelAs(
  context: Context,
  { type }: BuiltinCall,
  value: Expr,
  scalar: ScalarKind,
  size: number,
): Expr {
  const wanted = componentsOf(type);
  const padding = range(wanted)
    .slice(size)
    .map((i) => literal(i === 3 ? 1 : 0));
  const texel =
    padding.length > 0
      ? call(vectorText(context, scalar, wanted), value, ...padding)
      : leading(value, size, wanted);
  return asScalar(context, texel, withComponents(type, scalar), scalarKindOf(type) ?? scalar);
}

function integerOperand(context: Context, { args }: BuiltinCall, index: number): Expr {
  return asScalar(context, emitValue(context, args[index]), args[index].type, "int");
}

/** The coordinates, and the layer as an argument of its own. */
function texelAddress(
  context: Context,
  node: BuiltinCall,
  { type, axes, view }: Texture,
  offset?: Expr,
): Expr[] {
  if (view === "cube" || view === "cube-array") lacking(context, "fetches from cube maps");
  const planar = type.dimension === "Cube" ? 2 : axes;
  const hasLayer = view === "2d-array";
  const value = integerOperand(context, node, 1);
  const whole = hasLayer ? reusable(context, value) : value;
  let coordinates = leading(whole, componentsOf(node.args[1].type), planar);
  if (offset) coordinates = binary(coordinates, "+", offset);
  if (planar === 1 && view !== "1d") coordinates = call("vec2i", coordinates, literal(0));
  return hasLayer ? [coordinates, swizzle(whole, [planar])] : [coordinates];
}

function emitFetch(context: Context, node: BuiltinCall): Expr {
  const { args, op } = node;
  if (isTexelBuffer(args[0])) {
    const place = partOf(
      texelBufferOf(context, args[0]),
      atRunTime(context, integerOperand(context, node, 1)),
    );
    return texelAs(
      context,
      node,
      load(context, place),
      scalarKindOf(place.type) ?? "float",
      componentsOf(place.type),
    );
  }
  const texture = textureOf(context, args[0]);
  const offset =
    op === "texelFetchOffset" ? integerOperand(context, node, args.length - 1) : undefined;
  const hasLevel = args.length > (offset ? 3 : 2);
  const level =
    texture.type.form === "image" ? [] : [hasLevel ? integerOperand(context, node, 2) : literal(0)];
  const texel = call(
    "textureLoad",
    texture.expr,
    ...texelAddress(context, node, texture, offset),
    ...level,
  );
  return texelAs(context, node, texel, texture.scalar, texture.isDepth ? 1 : 4);
}

/** An input attachment is a texture, read at the fragment's own pixel. */
function emitSubpassLoad(context: Context, node: BuiltinCall): Expr {
  const texture = textureOf(context, node.args[0]);
  const pixel = call(
    "vec2i",
    swizzle(builtInInput(context, "FragCoord", "pixel", vectorType("float", 4)), [0, 1]),
  );
  const sample = node.args.length > 1 ? integerOperand(context, node, 1) : literal(0);
  return texelAs(
    context,
    node,
    call("textureLoad", texture.expr, pixel, sample),
    texture.scalar,
    4,
  );
}

function texelCount(context: Context, { args }: BuiltinCall): Expr {
  const texels = texelBufferOf(context, args[0]);
  return texels.kind === "reference" ? call("arrayLength", addressOf(texels.expr)) : literal(0);
}

function emitStore(context: Context, node: BuiltinCall): undefined {
  const [image, , given] = node.args;
  const texture = isTexelBuffer(image) ? null : textureOf(context, image);
  const value = emitValue(context, given);
  const from = isNumeric(given.type) ? given.type : lacking(context, "texels that are not numbers");
  if (texture) {
    const texel = resized(context, value, from, vectorType(texture.scalar, 4));
    add(context, {
      kind: "call",
      call: call("textureStore", texture.expr, ...texelAddress(context, node, texture), texel),
    });
    return;
  }
  // A store outside a texel buffer does nothing, where WGSL may put it anywhere inside.
  const position = reusable(context, atRunTime(context, integerOperand(context, node, 1)));
  const place = partOf(texelBufferOf(context, image), position);
  const [body] = nested(context, () =>
    store(context, place, resized(context, value, from, isNumeric(place.type) ? place.type : from)),
  );
  add(context, {
    kind: "if",
    condition: binary(call("u32", position), "<", texelCount(context, node)),
    body,
    otherwise: [],
  });
}

function emitSize(context: Context, node: BuiltinCall): Expr {
  const result = typeText(context, node.type);
  if (isTexelBuffer(node.args[0])) return call(result, texelCount(context, node));
  const { expr, type, view, axes } = textureOf(context, node.args[0]);
  const hasLevel = type.form !== "image" && !type.multisampled && node.args.length > 1;
  const size = call(
    "textureDimensions",
    expr,
    ...(hasLevel ? [integerOperand(context, node, 1)] : []),
  );
  const parts = [axes === 1 && view !== "1d" ? swizzle(size, [0]) : size];
  const layers = call("textureNumLayers", expr);
  if (type.arrayed)
    parts.push(
      type.dimension === "Cube" && view === "2d-array" ? binary(layers, "/", literal(6)) : layers,
    );
  return call(
    result,
    type.arrayed
      ? construct(vectorText(context, "uint", componentsOf(node.type)), parts)
      : parts[0],
  );
}

function count(name: string): Emitter {
  return (context, node) => {
    const { expr, type } = textureOf(context, node.args[0]);
    const hasOne = name === "textureNumLevels" && (type.form === "image" || type.multisampled);
    return call(typeText(context, node.type), hasOne ? literal(1) : call(name, expr));
  };
}

export function imageEmitters() {
  return {
    ...rows(["texelFetch", "texelFetchOffset", "texelAt", "imageLoad"], () => emitFetch),
    ...rows(["subpassLoad", "subpassLoadMS"], () => emitSubpassLoad),
    ...rows(["textureSize", "imageSize"], () => emitSize),
    ...rows(["textureSamples", "imageSamples"], () => count("textureNumSamples")),
    imageStore: emitStore,
    textureQueryLevels: count("textureNumLevels"),
  };
}
