/** Texture gather functions (8.9.4), with their sparse, biased and vendors' forms. */
import {
  integerValue,
  isConstantExpression,
  samplingForm,
  type BuiltinOperation,
  type ImageType,
  type SamplingForm,
  type ScalarKind,
} from "@x/intermediate";
import type { Availability } from "../../../availability.js";
import { isExtensionOn, requireExtension, requireFeature } from "../../availability.js";
import { ES_GPU_SHADER5, extension, FRAGMENT, GPU_SHADER5, promoted } from "../columns.js";
import { reportArgument } from "../operands.js";
import { affixed, type CallSite, type Overloads, type Row, sharing } from "../row.js";
import { addressKinds, coordinateSize, imageSignature, vec } from "./image-shapes.js";

/** What GL_ARB_texture_gather and ESSL 310 lack. */
function gpuShader5(es: number): Availability {
  return { ...promoted(400, [...GPU_SHADER5, ...ES_GPU_SHADER5], 130), es, esFloor: 310 };
}

function isDefined(image: ImageType, form: SamplingForm): boolean {
  const { dimension } = image;
  if (image.form !== "combined" || image.multisampled || image.external !== "none") return false;
  if (form.lod && (image.shadow || dimension === "Rect")) return false;
  if (dimension === "Cube") return !form.offset && !form.offsets;
  return dimension === "2D" || dimension === "Rect";
}

function checkComponent(site: CallSite, index: number): void {
  const component = index < site.args.length ? integerValue(site.args[index]) : null;
  if (component !== null && (component < 0 || component > 3)) {
    reportArgument(site, index, "0, 1, 2 or 3");
  }
}

function overloadsFor(image: ImageType, form: SamplingForm, kind: ScalarKind): Overloads[] {
  const texel = vec(image.scalar, 4);
  const required = [
    vec(kind, coordinateSize(image)),
    image.shadow && "float",
    form.lod && vec(kind, 1),
    form.offset && "ivec2",
    form.offsets && "ivec2[4]",
    form.sparse && `out ${texel}`,
  ].filter((parameter) => parameter !== false);
  const signature = (...optional: string[]): string =>
    imageSignature(form.sparse ? "int" : texel, ...required, ...optional);
  const component = required.length + 1;

  const check = (site: CallSite): void => {
    const { context, name, args, span } = site;
    const plain = !image.shadow && image.dimension !== "Rect" && args.length === component;
    if (!plain) requireFeature(context, gpuShader5(310), `this form of '${name}'`, span);
    if (form.offset && !isConstantExpression(args[required.indexOf("ivec2") + 1])) {
      requireFeature(context, gpuShader5(320), "an offset that is not constant", span);
    }
    if (form.offsets && !isExtensionOn(context, "GL_NV_gpu_shader5")) {
      const index = required.indexOf("ivec2[4]") + 1;
      if (args[index].kind !== "constant") reportArgument(site, index, "a constant expression");
    }
    checkComponent(site, component);
    if (args.length > component + 1) {
      requireExtension(context, ["GL_AMD_texture_gather_bias_lod"], `'${name}' with a bias`, span);
    }
  };

  if (image.shadow) return [{ sig: signature(), check }];
  const unbiased = { sig: signature("literal int?"), check };
  if (form.lod || image.dimension === "Rect") return [unbiased];
  return [unbiased, { sig: signature("literal int", vec(kind, 1)), check, stages: FRAGMENT }];
}

function gathers(image: ImageType, op: BuiltinOperation): Overloads[] {
  const form = samplingForm(op);
  if (!isDefined(image, form)) return [];
  return addressKinds(image).flatMap((kind) => overloadsFor(image, form, kind));
}

function patternGathers(image: ImageType, op: BuiltinOperation): Overloads[] {
  const form = samplingForm(op);
  if (!isDefined(image, form) || image.dimension !== "2D" || image.shadow) return [];
  const coordinate = vec("float", coordinateSize(image));
  const sig = imageSignature(
    vec(image.scalar, 4),
    coordinate,
    form.offset && "ivec2",
    "literal int?",
  );
  return [{ sig, check: (site) => checkComponent(site, form.offset ? 3 : 2) }];
}

export function gatherRows(): Row[] {
  const forms = "Gather GatherOffset GatherOffsets";
  const lodForms = "GatherLod GatherLodOffset GatherLodOffsets";
  const patterns = "4x1 V2 H2 D";
  return sharing({ texel: true }, [
    {
      names: "textureGather textureGatherOffset",
      derive: gathers,
      ...promoted(400, ["GL_ARB_texture_gather", ...GPU_SHADER5], 130),
      es: 310,
    },
    { names: "textureGatherOffsets", derive: gathers, ...gpuShader5(320) },
    {
      names: affixed("sparseTexture", forms, "ARB"),
      derive: gathers,
      ...extension("GL_ARB_sparse_texture2", 450),
    },
    {
      names: `${affixed("texture", lodForms, "AMD")} ${affixed("sparseTexture", lodForms, "AMD")}`,
      derive: gathers,
      ...extension("GL_AMD_texture_gather_bias_lod", 450),
    },
    {
      names: affixed("textureGather", `${patterns} ${affixed("", patterns, "Offset")}`, "QCOM"),
      derive: patternGathers,
      ...extension("GL_QCOM_image_processing3", 130, 310),
    },
  ]);
}
