/** Rules that the calls of several families of texture functions share. */
import { isConstantExpression, type ImageType } from "@x/intermediate";
import { isExtensionOn, requireExtension } from "../../availability.js";
import * as messages from "../messages.js";
import { argumentSpan, type CallSite } from "../row.js";

export function imageOf(site: CallSite): ImageType {
  return site.args[0].type as ImageType;
}

/** Vulkan's GLSL itself allows a texture without a sampler only to fetch from a buffer. */
export function checkSamplerless(site: CallSite): void {
  const { form, dimension } = imageOf(site);
  if (form !== "texture" || (dimension === "Buffer" && site.op === "texelFetch")) return;
  const what = `'${site.name}' on a texture without a sampler`;
  requireExtension(site.context, ["GL_EXT_samplerless_texture_functions"], what, site.span);
}

export function checkOffsetRange(site: CallSite, index: number, least: number, most: number): void {
  const offset = site.args[index];
  if (offset.kind !== "constant") return;
  const outside = offset.values.find((value) => Number(value) < least || Number(value) > most);
  if (outside === undefined) return;
  const where = argumentSpan(site, index);
  site.context.log.report(messages.offsetOutOfRange, where, Number(outside), least, most);
}

export function checkTexelOffset(site: CallSite, index: number): void {
  const { context, name } = site;
  const { limits } = context;
  checkOffsetRange(site, index, limits.MinProgramTexelOffset, limits.MaxProgramTexelOffset);
  if (isConstantExpression(site.args[index])) return;
  if (isExtensionOn(context, "GL_EXT_texture_offset_non_const")) return;
  if (isExtensionOn(context, "GL_NV_gpu_shader5")) return;
  context.log
    .report(messages.argumentNotConstant, argumentSpan(site, index), name, index + 1)
    .note("'#extension GL_EXT_texture_offset_non_const : enable' allows any offset");
}
