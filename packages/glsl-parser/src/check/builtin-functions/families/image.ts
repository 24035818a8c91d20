/** Image functions (8.12), subpass inputs (8.18) and tile images. */
import {
  isFloatKind,
  samplingForm,
  scalarBits,
  scalarType,
  type BuiltinOperation,
  type ImageType,
} from "@x/intermediate";
import { extension, FRAGMENT, promoted } from "../columns.js";
import * as messages from "../messages.js";
import { checkAccess } from "../operands.js";
import { affixed, argumentSpan, type CallSite, type Overloads, type Row, sharing } from "../row.js";
import {
  atomicParameters,
  checkAtomicOperands,
  isFloatAtomic,
  isHalfVectorAtomic,
} from "./atomic.js";
import { coordinateSize, hasLevels, imageSignature, vec } from "./image-shapes.js";
import { sizeSignature } from "./texture-query.js";
import { imageOf } from "./texture-rules.js";

/** The coordinate, and the sample if there are several. The faces of a cube count as layers. */
function address(image: ImageType): (string | false)[] {
  const size = Math.min(coordinateSize(image), 3);
  return [vec("int", size), image.multisampled && "int"];
}

function checkImageAccess(site: CallSite): void {
  checkAccess(site, !site.op.includes("Store"), !site.op.includes("Load"));
}

function loadsAndStores(image: ImageType, op: BuiltinOperation): Overloads[] {
  const { sparse, lod } = samplingForm(op);
  if (image.form !== "image" || (lod && !hasLevels(image))) return [];
  if (sparse && (image.dimension === "1D" || image.dimension === "Buffer")) return [];
  const texel = vec(image.scalar, 4);
  const place = [...address(image), lod && "int"];
  if (sparse) return [{ sig: imageSignature("int", ...place, `out ${texel}`) }];
  const store = op.includes("Store");
  return [{ sig: imageSignature(store ? "void" : texel, ...place, store && texel), texel: true }];
}

function atomicFormat(site: CallSite): string {
  const { scalar } = imageOf(site);
  const { type } = site.args[site.args.length - 1];
  if (type.kind === "vector" && type.scalar === "float16")
    return type.rows === 2 ? "rg16f" : "rgba16f";
  if (isFloatKind(scalar)) return "r32f";
  return `r${scalarBits(scalar)}${scalar.startsWith("u") ? "ui" : "i"}`;
}

function checkImageAtomic(site: CallSite): void {
  const { context, name, args } = site;
  const image = imageOf(site);
  const data = image.multisampled ? 3 : 2;
  const format = atomicFormat(site);
  checkImageAccess(site);
  // Only ESSL demands a format of the image whose floats are exchanged.
  const free = format === "r32f" && site.op === "imageAtomicExchange" && !context.es;
  if (!free && args[0].qualifier.layout.format !== format) {
    context.log.report(messages.atomicImageFormat, argumentSpan(site, 0), name, format);
  }
  const loads = site.op === "imageAtomicLoad";
  checkAtomicOperands(site, loads ? scalarType(image.scalar) : args[data].type, data);
}

function atomics(image: ImageType, op: BuiltinOperation): Overloads[] {
  if (image.form !== "image") return [];
  const word = op.slice("imageAtomic".length);
  const overload = (data: string, scopes: boolean): Overloads => ({
    sig: imageSignature(
      word === "Store" ? "void" : data,
      ...address(image),
      ...atomicParameters(word, data, scopes),
    ),
  });
  if (!isFloatKind(image.scalar)) return [overload(`highp ${vec(image.scalar, 1)}`, true)];
  return [
    ...(isFloatAtomic(word) && image.scalar === "float" ? [overload("float", true)] : []),
    ...(isHalfVectorAtomic(word) ? [overload("f16vec2", false), overload("f16vec4", false)] : []),
  ];
}

function size(es: boolean): (image: ImageType) => Overloads[] {
  return (image) => (image.form === "image" ? [{ sig: sizeSignature(image, es, false) }] : []);
}

function subpassLoads({ form, scalar, multisampled }: ImageType): Overloads[] {
  if (form !== "subpass") return [];
  return [{ sig: imageSignature(vec(scalar, 4), multisampled && "int") }];
}

function attachmentReads({ form, scalar }: ImageType): Overloads[] {
  return form === "attachment" ? [{ sig: imageSignature(vec(scalar, 4), "int?") }] : [];
}

export function imageRows(): Row[] {
  const loadStore = promoted(420, ["GL_ARB_shader_image_load_store"], 130);
  const access = { derive: loadsAndStores, check: checkImageAccess };
  const atomic = { derive: atomics, check: checkImageAtomic };
  return [
    { names: "imageLoad imageStore", ...access, ...loadStore, es: 310 },
    { names: "sparseImageLoadARB", ...access, ...extension("GL_ARB_sparse_texture2", 450) },
    {
      names: "imageLoadLodAMD imageStoreLodAMD sparseImageLoadLodAMD",
      ...access,
      ...extension("GL_AMD_shader_image_load_store_lod", 450),
    },
    {
      names: affixed("imageAtomic", "Add Min Max And Or Xor Exchange CompSwap"),
      ...atomic,
      ...promoted(420, ["GL_ARB_shader_image_load_store", "GL_OES_shader_image_atomic"], 130),
      es: 320,
      esFloor: 310,
    },
    {
      names: "imageAtomicLoad imageAtomicStore",
      ...atomic,
      ...extension("GL_KHR_memory_scope_semantics", 130, 310),
    },
    {
      names: "imageSize",
      derive: size(false),
      ...promoted(430, ["GL_ARB_shader_image_size"], 130),
    },
    { names: "imageSize", derive: size(true), es: 310 },
    {
      names: "imageSamples",
      derive: ({ form, multisampled }) =>
        form === "image" && multisampled ? [{ sig: "int(any)" }] : [],
      ...promoted(450, ["GL_ARB_shader_texture_image_samples"], 150),
    },
    { names: "subpassLoad", derive: subpassLoads, stages: FRAGMENT, api: "vulkan" },
    ...sharing(
      { ...extension("GL_EXT_shader_tile_image", 140, 310), stages: FRAGMENT, api: "vulkan" },
      [
        { names: "colorAttachmentReadEXT", derive: attachmentReads },
        { names: "depthAttachmentReadEXT", sig: "highp float(int?)" },
        { names: "stencilAttachmentReadEXT", sig: "lowp uint(int?)" },
      ],
    ),
  ];
}
