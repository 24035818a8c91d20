/** The methods and subscripts of HLSL's objects. A method is rows, like an intrinsic. */
import { simpleType, type Expression, type ImageType } from "@x/intermediate";
import type { Context } from "../context.js";
import { appendToStream, restartStrip } from "../entry/streams.js";
import { impliedMember } from "../expressions/access.js";
import type { Invocation } from "../expressions/calls.js";
import { convertImplicitly } from "../expressions/conversions.js";
import { isHeapElement, readHeap } from "../expressions/heaps.js";
import { invalid, isInvalid, refuse, type Site } from "../expressions/site.js";
import { callRows, refuseRows } from "../intrinsics/index.js";
import { fixed, type Row } from "../intrinsics/rows.js";
import { spellType } from "../types/spell.js";
import { byteAddressMethod } from "./byte-address-buffers.js";
import { dimensionsMethod, loadMethod, subpassLoadMethod, texelAt } from "./loading.js";
import { noMipLevels } from "./messages.js";
import { rayQueryMethod } from "./ray-queries.js";
import { samplePositionMethod } from "./sample-positions.js";
import { samplingMethod } from "./sampling.js";
import { bufferElement, structuredBufferMethod } from "./structured-buffers.js";
import { hasMipLevels } from "./texels.js";

function textureMethod(texture: Expression, image: ImageType, name: string): Row | Row[] | null {
  switch (name) {
    case "Load":
      return loadMethod(texture, image);
    case "SubpassLoad":
      return subpassLoadMethod(texture, image);
    case "GetDimensions":
      return image.form === "subpass" ? null : dimensionsMethod(texture, image);
    case "GetSamplePosition":
      return image.multisampled ? samplePositionMethod(texture) : null;
    default:
      return samplingMethod(image, name);
  }
}

function streamMethod(stream: Expression, name: string): Row | null {
  if (name === "Append") {
    return fixed("void(any)", ({ context, where, at }, [written]) => {
      const vertex = convertImplicitly(context, written, stream.type, where);
      return isInvalid(vertex) ? vertex : appendToStream(context, stream, vertex, at);
    });
  }
  return name === "RestartStrip"
    ? fixed("void()", (site) => restartStrip(site.context, stream, site.at))
    : null;
}

export function methodRows(context: Context, object: Expression, name: string): Row | Row[] | null {
  const { type } = object;
  if (object.kind === "symbol" && context.streams.has(object.variable))
    return streamMethod(object, name);
  if (type.kind === "image") return textureMethod(object, type, name);
  if (type.kind === "rayQuery") return rayQueryMethod(object, name);
  if (type.kind === "reference" && name === "Get")
    return fixed("any()", (site) => impliedMember(context, object, 0, site.at));
  const info = context.objects.get(type);
  if (info?.kind === "structuredBuffer") return structuredBufferMethod(object, info, name);
  return info?.kind === "byteAddressBuffer" ? byteAddressMethod(object, info, name) : null;
}

/** An element of `SamplerDescriptorHeap` is the kind of sampler that the method takes. */
function withTypedSampler(site: Site, call: Invocation): Invocation {
  const [first, ...rest] = call.args;
  const type = simpleType(call.name.includes("Cmp") ? "samplerShadow" : "sampler");
  return first && isHeapElement(site.context, first.type, type)
    ? { ...call, args: [readHeap(site, first, type), ...rest] }
    : call;
}

/** Null when the object has no built-in method of that name. */
export function callObjectMethod(
  site: Site,
  object: Expression,
  call: Invocation,
): Expression | null {
  const rows = methodRows(site.context, object, call.name);
  if (!rows) return null;
  const typed =
    site.context.expressions.untypedHeapElements.size > 0 ? withTypedSampler(site, call) : call;
  return callRows(site, rows, typed) ?? refuseRows(site, rows, call);
}

/** Null when `object[index]` is not a texel or an element of a buffer. */
export function indexObject(site: Site, object: Expression, index: Expression): Expression | null {
  const { type } = object;
  if (type.kind === "image") {
    return type.form === "subpass" || type.dimension === "Cube"
      ? null
      : texelAt(site, object, type, index, null);
  }
  return site.context.objects.get(type)?.kind === "structuredBuffer"
    ? bufferElement(site, object, index)
    : null;
}

/** `texture.mips[level][index]` and `texture.sample[level][index]`. */
export function indexTextureLevel(
  site: Site,
  texture: Expression,
  level: Expression,
  index: Expression,
): Expression {
  const { type } = texture;
  if (type.kind !== "image" || isInvalid(level) || isInvalid(index)) return invalid(site.at);
  if (type.multisampled || (hasMipLevels(type) && type.dimension !== "Cube"))
    return texelAt(site, texture, type, index, level);
  return refuse(site, noMipLevels, spellType(site.context, type));
}
