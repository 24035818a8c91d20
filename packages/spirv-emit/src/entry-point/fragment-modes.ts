/** The execution modes of a fragment shader. */
import type { Modes } from "@x/intermediate";
import { Capability, ExecutionMode } from "@x/spirv/encoding";
import type { Context } from "../context.js";
import { addCapability, addExtension } from "../module/index.js";
import type { AddMode } from "./execution-modes.js";

const DEPTH_MODES: Partial<Record<NonNullable<Modes["depth"]>, number>> = {
  depth_greater: ExecutionMode.DepthGreater,
  depth_less: ExecutionMode.DepthLess,
  depth_unchanged: ExecutionMode.DepthUnchanged,
};

const STENCIL_MODES: Partial<Record<string, number>> = {
  stencil_ref_unchanged_front_amd: ExecutionMode.StencilRefUnchangedFrontAMD,
  stencil_ref_greater_front_amd: ExecutionMode.StencilRefGreaterFrontAMD,
  stencil_ref_less_front_amd: ExecutionMode.StencilRefLessFrontAMD,
  stencil_ref_unchanged_back_amd: ExecutionMode.StencilRefUnchangedBackAMD,
  stencil_ref_greater_back_amd: ExecutionMode.StencilRefGreaterBackAMD,
  stencil_ref_less_back_amd: ExecutionMode.StencilRefLessBackAMD,
};

const PIXEL = Capability.FragmentShaderPixelInterlockEXT;
const SAMPLE = Capability.FragmentShaderSampleInterlockEXT;
const SHADING_RATE = Capability.FragmentShaderShadingRateInterlockEXT;

const INTERLOCKS = {
  pixel_interlock_ordered: [ExecutionMode.PixelInterlockOrderedEXT, PIXEL],
  pixel_interlock_unordered: [ExecutionMode.PixelInterlockUnorderedEXT, PIXEL],
  sample_interlock_ordered: [ExecutionMode.SampleInterlockOrderedEXT, SAMPLE],
  sample_interlock_unordered: [ExecutionMode.SampleInterlockUnorderedEXT, SAMPLE],
  shading_rate_interlock_ordered: [ExecutionMode.ShadingRateInterlockOrderedEXT, SHADING_RATE],
  shading_rate_interlock_unordered: [ExecutionMode.ShadingRateInterlockUnorderedEXT, SHADING_RATE],
} as const;

const TILE_READS = [
  [
    "nonCoherentColorAttachmentRead",
    ExecutionMode.NonCoherentColorAttachmentReadEXT,
    Capability.TileImageColorReadAccessEXT,
  ],
  [
    "nonCoherentDepthAttachmentRead",
    ExecutionMode.NonCoherentDepthAttachmentReadEXT,
    Capability.TileImageDepthReadAccessEXT,
  ],
  [
    "nonCoherentStencilAttachmentRead",
    ExecutionMode.NonCoherentStencilAttachmentReadEXT,
    Capability.TileImageStencilReadAccessEXT,
  ],
] as const;

export function addFragmentModes(context: Context, add: AddMode): void {
  const { modes } = context.unit;
  addCapability(context, Capability.Shader);
  if (modes.pixelCenterInteger) add(ExecutionMode.PixelCenterInteger);
  add(modes.originUpperLeft ? ExecutionMode.OriginUpperLeft : ExecutionMode.OriginLowerLeft);
  if (modes.earlyFragmentTests) add(ExecutionMode.EarlyFragmentTests);
  if (modes.earlyAndLateFragmentTests) {
    add(ExecutionMode.EarlyAndLateFragmentTestsAMD);
    addExtension(context, "SPV_AMD_shader_early_and_late_fragment_tests");
  }
  if (modes.postDepthCoverage) {
    add(ExecutionMode.PostDepthCoverage);
    addCapability(context, Capability.SampleMaskPostDepthCoverage);
  }
  for (const [field, mode, capability] of TILE_READS) {
    if (!modes[field]) continue;
    add(mode);
    addCapability(context, capability);
  }
  if (modes.nonCoherentTileAttachmentRead) {
    add(ExecutionMode.NonCoherentTileAttachmentReadQCOM);
    addCapability(context, Capability.TileShadingQCOM);
  }
  if (modes.depthReplacing) add(ExecutionMode.DepthReplacing);
  if (modes.stencilReplacing) add(ExecutionMode.StencilRefReplacingEXT);
  const depth = modes.depth && DEPTH_MODES[modes.depth];
  if (depth) add(depth);
  const stencil = modes.stencil && STENCIL_MODES[modes.stencil];
  if (typeof stencil === "number") {
    add(stencil);
    addCapability(context, Capability.StencilExportEXT);
  }
  if (modes.interlock) {
    const [mode, capability] = INTERLOCKS[modes.interlock];
    add(mode);
    addCapability(context, capability);
  }
}
