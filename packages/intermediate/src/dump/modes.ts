/** The lines of the tree dump that come before the tree. */
import type { Modes } from "../modes.js";
import type { Stage } from "../stage.js";
import type { Unit } from "../unit.js";

/** A line, or something false where the mode is not set. */
type Line = string | false | undefined;

function workgroupLines(modes: Modes): Line[] {
  const sizes = [modes.localSizeX, modes.localSizeY, modes.localSizeZ];
  const ids = [modes.localSizeXId, modes.localSizeYId, modes.localSizeZId];
  return [
    `local_size = (${sizes.map((size) => size ?? 1).join(", ")})`,
    ids.some((id) => id !== undefined) &&
      `local_size ids = (${ids.map((id) => id ?? -1).join(", ")})`,
  ];
}

function computeLines(modes: Modes): Line[] {
  const rate = [modes.tileShadingRateX, modes.tileShadingRateY, modes.tileShadingRateZ];
  return [
    ...workgroupLines(modes),
    modes.nonCoherentTileAttachmentRead && "using non_coherent_attachment_readQCOM",
    rate.some((size) => size !== undefined) &&
      `shading_rateQCOM = (${rate.map((size) => size ?? 0).join(", ")})`,
  ];
}

const STAGE_LINES: Partial<Record<Stage, (modes: Modes) => Line[]>> = {
  "tessellation-control": (modes) => [
    `vertices = ${modes.vertices ?? -1}`,
    modes.inputPrimitive && `input primitive = ${modes.inputPrimitive}`,
    modes.vertexSpacing && `vertex spacing = ${modes.vertexSpacing}`,
    modes.vertexOrder && `triangle order = ${modes.vertexOrder}`,
  ],
  "tessellation-evaluation": (modes) => [
    `input primitive = ${modes.inputPrimitive ?? "none"}`,
    `vertex spacing = ${modes.vertexSpacing ?? "none"}`,
    `triangle order = ${modes.vertexOrder ?? "none"}`,
    modes.pointMode && "using point mode",
  ],
  geometry: (modes) => [
    `invocations = ${modes.invocations ?? -1}`,
    `max_vertices = ${modes.vertices ?? -1}`,
    `input primitive = ${modes.inputPrimitive ?? "none"}`,
    `output primitive = ${modes.outputPrimitive ?? "none"}`,
  ],
  fragment: (modes) => [
    modes.pixelCenterInteger && "gl_FragCoord pixel center is integer",
    modes.originUpperLeft && "gl_FragCoord origin is upper left",
    modes.earlyFragmentTests && "using early_fragment_tests",
    modes.postDepthCoverage && "using post_depth_coverage",
    modes.nonCoherentColorAttachmentRead && "using non_coherent_color_attachment_readEXT",
    modes.nonCoherentDepthAttachmentRead && "using non_coherent_depth_attachment_readEXT",
    modes.nonCoherentStencilAttachmentRead && "using non_coherent_stencil_attachment_readEXT",
    modes.nonCoherentTileAttachmentRead && "using non_coherent_attachment_readQCOM",
    modes.depth && `using ${modes.depth}`,
    modes.blendEquations && `using ${modes.blendEquations}`,
    modes.interlock && `interlock ordering = ${modes.interlock}`,
  ],
  compute: computeLines,
  task: workgroupLines,
  mesh: (modes) => [
    `max_vertices = ${modes.vertices ?? -1}`,
    `max_primitives = ${modes.primitives ?? -1}`,
    `output primitive = ${modes.outputPrimitive ?? "none"}`,
    ...workgroupLines(modes),
  ],
};

export function headerLines({ version, extensions, stage, modes }: Unit): string[] {
  const lines: Line[] = [
    `Shader version: ${version}`,
    ...extensions.map((name) => `Requested ${name}`),
    modes.transformFeedback && "in xfb mode",
    modes.subgroupUniformControlFlow && "subgroup_uniform_control_flow",
    modes.maximalReconvergence && "maximally_reconverges",
    ...(STAGE_LINES[stage]?.(modes) ?? []),
  ];
  return lines.filter((line) => typeof line === "string");
}
