/** Texel lookup functions (8.9.2), with their sparse and clamped forms, and vendors' lookups. */
import {
  BOOL,
  samplingForm,
  spellType,
  type BuiltinOperation,
  type ImageType,
  type SamplingForm,
  type ScalarKind,
} from "@x/intermediate";
import type { Availability } from "../../../availability.js";
import { requireExtension } from "../../availability.js";
import { DERIVATIVE_STAGES, extension } from "../columns.js";
import { reportArgument } from "../operands.js";
import { affixed, type CallSite, type Overloads, type Row, sharing } from "../row.js";
import {
  addressKinds,
  axes,
  coordinateSize,
  hasLevels,
  imageSignature,
  vec,
} from "./image-shapes.js";
import { checkSamplerless, checkTexelOffset, imageOf } from "./texture-rules.js";

/** The shadow samplers whose coordinate and reference fill a `vec4`, or more. */
function isWideShadow(image: ImageType): boolean {
  return image.shadow && coordinateSize(image) >= 3;
}

function isDefined(image: ImageType, form: SamplingForm): boolean {
  const { dimension, multisampled, shadow } = image;
  if (image.form !== "combined" && !(image.form === "texture" && form.fetch)) return false;
  if (form.fetch ? shadow || dimension === "Cube" : multisampled || dimension === "Buffer")
    return false;
  if (form.proj && (dimension === "Cube" || image.arrayed)) return false;
  if (form.offset && (dimension === "Cube" || dimension === "Buffer" || multisampled)) return false;
  if (form.lod && (!hasLevels(image) || (form.sparse && isWideShadow(image)))) return false;
  if (form.sparse && (dimension === "1D" || dimension === "Buffer")) return false;
  return image.external === "none" || !(form.lod || form.grad || form.offset);
}

/** The ways to write the coordinate, with the depth reference where it is an argument of its own. */
function coordinateForms(image: ImageType, form: SamplingForm, kind: ScalarKind): string[][] {
  const size = coordinateSize(image);
  const divisor = form.proj ? 1 : 0;
  if (form.fetch) return [[vec("int", size)]];
  if (!image.shadow) {
    return (form.proj && size < 3 ? [size + 1, 4] : [size + divisor]).map((n) => [vec(kind, n)]);
  }
  // The reference is the third component even of a 1D lookup, and is never a 16-bit float.
  const padded = Math.max(size, 2) + divisor;
  return [
    padded === 4 || kind === "float16" ? [vec(kind, padded), "float"] : [vec(kind, padded + 1)],
  ];
}

function needsShadowLod(image: ImageType, form: SamplingForm, bias: boolean): boolean {
  return isWideShadow(image) && (form.lod || (bias && image.arrayed));
}

function overloadsAt(
  image: ImageType,
  form: SamplingForm,
  kind: ScalarKind,
  coordinate: string[],
): Overloads[] {
  const texel = vec(image.scalar, image.shadow ? 1 : 4);
  const [scalar, gradient] = [vec(kind, 1), vec(kind, axes(image))];
  const beforeOffset = [
    ...coordinate,
    form.lod && scalar,
    form.fetch && (hasLevels(image) || image.multisampled) && "int",
    form.grad && gradient,
    form.grad && gradient,
  ].filter((parameter) => parameter !== false);
  const overload = (bias: boolean): Overloads => ({
    sig: imageSignature(
      form.sparse ? "int" : texel,
      ...beforeOffset,
      form.offset && vec("int", axes(image)),
      form.clamp && scalar,
      form.sparse && `out ${texel}`,
      bias && scalar,
    ),
    check(site) {
      checkSamplerless(site);
      if (form.offset) checkTexelOffset(site, beforeOffset.length + 1);
      if (
        needsShadowLod(image, form, bias) ||
        ((site.context.es || site.context.version < 430) &&
          site.op === "textureOffset" &&
          isWideShadow(image))
      ) {
        const what = `this form of '${site.name}' on '${spellType(image)}'`;
        requireExtension(site.context, ["GL_EXT_texture_shadow_lod"], what, site.span);
      }
    },
  });
  const implicit = !form.lod && !form.grad && !form.fetch;
  const biased =
    implicit &&
    hasLevels(image) &&
    !(needsShadowLod(image, form, true) && (form.sparse || form.clamp));
  return biased
    ? [overload(false), { ...overload(true), stages: DERIVATIVE_STAGES }]
    : [overload(false)];
}

function lookups(image: ImageType, op: BuiltinOperation): Overloads[] {
  const form = samplingForm(op);
  if (!isDefined(image, form)) return [];
  return (form.fetch ? (["float"] as const) : addressKinds(image)).flatMap((kind) =>
    coordinateForms(image, form, kind).flatMap((coordinate) =>
      overloadsAt(image, form, kind, coordinate),
    ),
  );
}

function lookupRow(names: string, columns: Availability): Row {
  return { names, derive: lookups, texel: true, ...columns };
}

function checkFootprint(site: CallSite): void {
  const index = site.args.findIndex(({ type }) => type === BOOL) + 1;
  const { type } = site.args[index];
  const wanted = `gl_TextureFootprint${imageOf(site).dimension}NV`;
  if (type.kind === "struct" && type.name === wanted) return;
  reportArgument(site, index, `a ${wanted}`);
}

function footprintRows(): Row[] {
  const forms = (name: string, middle: string, bias: boolean, dimensions: number[]): Row[] =>
    dimensions.map((n) => {
      const parameters = `sampler${n}D, vec${n}, ${middle}int, bool, out any${bias ? ", float?" : ""}`;
      return { names: `textureFootprint${name}NV`, sig: `bool(${parameters})` };
    });
  return sharing(
    { ...extension("GL_NV_shader_texture_footprint", 450, 320), check: checkFootprint },
    [
      ...forms("", "", true, [2, 3]),
      ...forms("Clamp", "float, ", true, [2, 3]),
      ...forms("Lod", "float, ", false, [2, 3]),
      ...forms("Grad", "vec2, vec2, ", false, [2]),
      ...forms("GradClamp", "vec2, vec2, float, ", false, [2]),
    ],
  );
}

function fragmentMaskFetch(image: ImageType, op: BuiltinOperation): Overloads[] {
  const { form, multisampled, scalar } = image;
  if (!multisampled || (form !== "combined" && form !== "subpass") || scalar === "float16")
    return [];
  const coordinate = form === "combined" && vec("int", coordinateSize(image));
  const mask = op === "fragmentMaskFetchAMD";
  return [{ sig: imageSignature(mask ? "uint" : vec(scalar, 4), coordinate, !mask && "uint") }];
}

function imageProcessingRows(): Row[] {
  const blockMatch = "vec4(sampler2D, uvec2, sampler2D, uvec2, uvec2)";
  return [
    ...sharing(extension("GL_QCOM_image_processing", 140, 310), [
      { names: "textureWeightedQCOM", sig: "vec4(sampler2D, vec2, sampler2DArray)" },
      { names: "textureWeightedQCOM", sig: "vec4(sampler2D, vec2, sampler1DArray)" },
      { names: "textureBoxFilterQCOM", sig: "vec4(sampler2D, vec2, vec2)" },
      { names: affixed("textureBlockMatch", "SAD SSD", "QCOM"), sig: blockMatch },
    ]),
    {
      names: affixed("textureBlockMatch", "WindowSAD WindowSSD GatherSAD GatherSSD", "QCOM"),
      sig: blockMatch,
      ...extension("GL_QCOM_image_processing2", 140, 310),
    },
  ];
}

export function samplingRows(): Row[] {
  const sparse = extension("GL_ARB_sparse_texture2", 450);
  const clamp = extension("GL_ARB_sparse_texture_clamp", 450);
  const forms =
    "Proj Lod Offset ProjOffset LodOffset ProjLod ProjLodOffset Grad GradOffset ProjGrad ProjGradOffset";
  return [
    lookupRow(`texture texelFetch texelFetchOffset ${affixed("texture", forms)}`, {
      desktop: 130,
      es: 300,
    }),
    lookupRow(affixed("sparse", "Texture TexelFetch TexelFetchOffset", "ARB"), sparse),
    lookupRow(affixed("sparseTexture", "Lod Offset LodOffset Grad GradOffset", "ARB"), sparse),
    lookupRow(affixed("", "texture textureOffset sparseTexture sparseTextureOffset", "ClampARB"), {
      ...clamp,
      stages: DERIVATIVE_STAGES,
    }),
    lookupRow(
      affixed(
        "",
        "textureGrad textureGradOffset sparseTextureGrad sparseTextureGradOffset",
        "ClampARB",
      ),
      clamp,
    ),
    {
      names: "sparseTexelsResidentARB",
      sig: "bool(int)",
      ...sparse,
      extensions: ["GL_ARB_sparse_texture2", "GL_ARB_sparse_texture_clamp"],
    },
    {
      names: "fragmentMaskFetchAMD fragmentFetchAMD",
      derive: fragmentMaskFetch,
      texel: true,
      ...extension("GL_AMD_shader_fragment_mask", 450),
    },
    ...footprintRows(),
    ...imageProcessingRows(),
  ];
}
