/** Combining a texture with a sampler (GL_KHR_vulkan_glsl), and handles (GL_ARB_bindless_texture). */
import type { Where } from "@x/diagnostics";
import {
  constructNode,
  imageType,
  isIntegerKind,
  spellType,
  type Expression,
  type ImageType,
  type Type,
} from "@x/intermediate";
import { isExtensionOn, requireExtension } from "../availability.js";
import type { Context } from "../context.js";
import type { Parts } from "./aggregates.js";
import * as messages from "./messages.js";

function isHandle(type: Type): boolean {
  return type.kind === "vector" && type.rows === 2 && isIntegerKind(type.scalar);
}

/** `uvec2(image)`. */
export function isHandleOfImage(context: Context, type: Type, { values }: Parts): boolean {
  if (values.length !== 1 || values[0].type.kind !== "image") return false;
  return isHandle(type) && isExtensionOn(context, "GL_ARB_bindless_texture");
}

export function constructSampler(
  context: Context,
  type: ImageType,
  parts: Parts,
): Expression | null {
  const { values, whole } = parts;
  if (values.length === 1 && isHandle(values[0].type)) {
    requireExtension(context, ["GL_ARB_bindless_texture"], "making a sampler from a handle", whole);
    return constructNode(type, values, whole.at);
  }
  if (type.form !== "combined") {
    context.log.report(messages.notConstructible, whole, type);
    return null;
  }
  const texture = imageType({ ...type, form: "texture", shadow: false });
  const sampler = values.length === 2 ? values[1].type.kind : null;
  const isSampler = sampler === "sampler" || sampler === "samplerShadow";
  // With `autoSampledTextures` the texture was declared as a combined one.
  if (
    isSampler &&
    values[0].type === imageType({ ...type, shadow: false }) &&
    context.options.autoSampledTextures
  ) {
    values[0].type = type;
    return values[0];
  }
  if (isSampler && values[0].type === texture) {
    // As in the reference's tree, a shadow sampler makes its texture a depth texture.
    if (sampler === "samplerShadow") values[0].type = imageType({ ...texture, shadow: true });
    return constructNode(type, values, whole.at);
  }
  context.log.report(
    messages.constructorForm,
    whole,
    type,
    `a ${spellType(texture)} and a sampler`,
  );
  return null;
}

/** A combined sampler cannot be kept or passed on: it must be used where it is made. */
export function checkSamplerPlace(context: Context, value: Expression, where: Where): void {
  if (value.kind === "construct" && value.type.kind === "image" && value.args.length === 2) {
    context.log.report(messages.misplacedSampler, where);
  }
}
