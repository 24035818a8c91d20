/** The layout qualifiers that describe a whole stage. */
import type { Modes, Stage } from "@x/intermediate";
import { NEVER, type Availability } from "../../availability.js";
import type { Extension } from "../../extensions.js";
import type { ValueRange } from "./layout-ids.js";

export interface ModeRow extends Availability, ValueRange {
  /** In lower case. A name may have a row for each stage and direction. */
  readonly name: string;
  /** What it is written on: `layout(...) in;`, `layout(...) out;`, or a built-in variable. */
  readonly on: "in" | "out" | "nothing" | `gl_${string}`;
  readonly mode: keyof Modes;
  /** What the mode is set to. Without this, the qualifier takes a number. */
  readonly value?: string | true;
}

type Columns = Availability & ValueRange;

export const BLEND_EQUATIONS = [
  "multiply",
  "screen",
  "overlay",
  "darken",
  "lighten",
  "colordodge",
  "colorburn",
  "hardlight",
  "softlight",
  "difference",
  "exclusion",
  "hsl_hue",
  "hsl_saturation",
  "hsl_color",
  "hsl_luminosity",
  "all_equations",
].map((name) => `blend_support_${name}`);

/** One row for each word, which is also the mode's value. */
function words(
  names: readonly string[],
  on: ModeRow["on"],
  mode: keyof Modes,
  columns: Columns,
): ModeRow[] {
  return names.map((name) => ({ name, on, mode, value: name, ...columns }));
}

function flag(name: string, on: ModeRow["on"], mode: keyof Modes, columns: Columns): ModeRow {
  return { name, on, mode, value: true, ...columns };
}

function count(name: string, on: ModeRow["on"], mode: keyof Modes, columns: Columns): ModeRow {
  return { name, on, mode, ...columns };
}

function primitiveRows(): ModeRow[] {
  const geometry: Columns = { stages: ["geometry"] };
  const evaluation: Columns = { stages: ["tessellation-evaluation"] };
  const mesh: Columns = { stages: ["mesh"] };
  const spacings = ["equal_spacing", "fractional_even_spacing", "fractional_odd_spacing"];
  return [
    ...words(
      ["points", "lines", "lines_adjacency", "triangles", "triangles_adjacency"],
      "in",
      "inputPrimitive",
      geometry,
    ),
    ...words(["points", "line_strip", "triangle_strip"], "out", "outputPrimitive", geometry),
    count("max_vertices", "out", "vertices", {
      ...geometry,
      max: (limits) => limits.MaxGeometryOutputVertices,
    }),
    count("invocations", "in", "invocations", {
      ...geometry,
      min: 1,
      desktop: 400,
      es: 310,
      extensions: ["GL_ARB_gpu_shader5", "GL_NV_gpu_shader5"],
    }),
    count("vertices", "out", "vertices", {
      stages: ["tessellation-control"],
      min: 1,
      max: (limits) => limits.MaxPatchVertices,
    }),
    ...words(["triangles", "quads", "isolines"], "in", "inputPrimitive", evaluation),
    ...words(spacings, "in", "vertexSpacing", evaluation),
    ...words(["cw", "ccw"], "in", "vertexOrder", evaluation),
    flag("point_mode", "in", "pointMode", evaluation),
    ...words(["points", "lines", "triangles"], "out", "outputPrimitive", mesh),
    count("max_vertices", "out", "vertices", {
      ...mesh,
      extensions: ["GL_EXT_mesh_shader"],
      min: 1,
      max: (limits) => limits.MaxMeshOutputVerticesEXT,
    }),
    count("max_vertices", "out", "vertices", {
      ...mesh,
      extensions: ["GL_NV_mesh_shader"],
      max: (limits) => limits.MaxMeshOutputVerticesNV,
    }),
    count("max_primitives", "out", "primitives", {
      ...mesh,
      extensions: ["GL_EXT_mesh_shader"],
      min: 1,
      max: (limits) => limits.MaxMeshOutputPrimitivesEXT,
    }),
    count("max_primitives", "out", "primitives", {
      ...mesh,
      extensions: ["GL_NV_mesh_shader"],
      max: (limits) => limits.MaxMeshOutputPrimitivesNV,
    }),
    count("num_views", "in", "numViews", {
      stages: ["vertex"],
      min: 1,
      extensions: ["GL_OVR_multiview", "GL_OVR_multiview2"],
    }),
  ];
}

function fragment(...extensions: Extension[]): Columns {
  return { stages: ["fragment"], extensions };
}

function fragmentRows(): ModeRow[] {
  const conventions = {
    ...fragment("GL_ARB_fragment_coord_conventions"),
    desktop: 150,
    esFloor: NEVER,
  };
  const earlyAndLate = fragment("GL_AMD_shader_early_and_late_fragment_tests");
  const tileImage = fragment("GL_EXT_shader_tile_image");
  const interlock = fragment("GL_ARB_fragment_shader_interlock");
  const orders = (unit: string): string[] => [
    `${unit}_interlock_ordered`,
    `${unit}_interlock_unordered`,
  ];
  const stencils = ["unchanged", "greater", "less"].flatMap((test) => [
    `stencil_ref_${test}_front_amd`,
    `stencil_ref_${test}_back_amd`,
  ]);
  return [
    flag("origin_upper_left", "gl_FragCoord", "originUpperLeft", conventions),
    flag("pixel_center_integer", "gl_FragCoord", "pixelCenterInteger", {
      ...conventions,
      api: "notVulkan",
    }),
    ...words(
      ["depth_any", "depth_greater", "depth_less", "depth_unchanged"],
      "gl_FragDepth",
      "depth",
      { ...fragment("GL_ARB_conservative_depth", "GL_EXT_conservative_depth"), desktop: 420 },
    ),
    ...words(stencils, "gl_FragStencilRefARB", "stencil", earlyAndLate),
    flag(
      "override_coverage",
      "gl_SampleMask",
      "overrideCoverage",
      fragment("GL_NV_sample_mask_override_coverage"),
    ),
    flag("early_fragment_tests", "in", "earlyFragmentTests", {
      ...fragment("GL_ARB_shader_image_load_store"),
      desktop: 420,
      es: 310,
    }),
    flag("early_and_late_fragment_tests_amd", "in", "earlyAndLateFragmentTests", earlyAndLate),
    flag(
      "post_depth_coverage",
      "in",
      "postDepthCoverage",
      fragment("GL_ARB_post_depth_coverage", "GL_EXT_post_depth_coverage"),
    ),
    flag(
      "non_coherent_color_attachment_readext",
      "in",
      "nonCoherentColorAttachmentRead",
      tileImage,
    ),
    flag(
      "non_coherent_depth_attachment_readext",
      "in",
      "nonCoherentDepthAttachmentRead",
      tileImage,
    ),
    flag(
      "non_coherent_stencil_attachment_readext",
      "in",
      "nonCoherentStencilAttachmentRead",
      tileImage,
    ),
    ...words([...orders("pixel"), ...orders("sample")], "in", "interlock", interlock),
    ...words(orders("shading_rate"), "in", "interlock", fragment("GL_NV_shading_rate_image")),
    ...words(BLEND_EQUATIONS, "out", "blendEquations", {
      ...fragment("GL_KHR_blend_equation_advanced"),
      es: 320,
    }),
    flag("full_quads", "in", "fullQuads", fragment("GL_EXT_shader_quad_control")),
  ];
}

function workgroupRows(): ModeRow[] {
  const stages: Stage[] = ["compute", "task", "mesh"];
  const tiles: Columns = { stages: ["compute"], extensions: ["GL_QCOM_tile_shading"] };
  return [
    ...(["X", "Y", "Z"] as const).flatMap((axis) => {
      const letter = axis.toLowerCase();
      const size: Columns = {
        min: 1,
        desktop: 430,
        es: 310,
        extensions: ["GL_ARB_compute_shader"],
      };
      const meshSize = (stage: "Task" | "Mesh", vendor: "EXT" | "NV"): ModeRow =>
        count(`local_size_${letter}`, "in", `localSize${axis}`, {
          min: 1,
          stages: [stage === "Task" ? "task" : "mesh"],
          extensions: [`GL_${vendor}_mesh_shader`],
          max: (limits) => limits[`Max${stage}WorkGroupSize${axis}_${vendor}`],
        });
      return [
        count(`local_size_${letter}`, "in", `localSize${axis}`, {
          ...size,
          stages: ["compute"],
          max: (limits) => limits[`MaxComputeWorkGroupSize${axis}`],
        }),
        meshSize("Task", "EXT"),
        meshSize("Task", "NV"),
        meshSize("Mesh", "EXT"),
        meshSize("Mesh", "NV"),
        count(`local_size_${letter}_id`, "in", `localSize${axis}Id`, { stages, api: "spirv" }),
        count(`shading_rate_${letter}qcom`, "in", `tileShadingRate${axis}`, {
          ...tiles,
          min: 1,
          powerOfTwo: axis === "Z" ? undefined : true,
        }),
      ];
    }),
    ...(["NV", "KHR"] as const).flatMap((vendor) =>
      ["quads", "linear"].map((value): ModeRow => ({
        name: `derivative_group_${value}${vendor.toLowerCase()}`,
        on: "in",
        mode: "derivativeGroup",
        value,
        stages: vendor === "NV" ? ["compute"] : stages,
        extensions: [`GL_${vendor}_compute_shader_derivatives`],
      })),
    ),
    flag("non_coherent_attachment_readqcom", "in", "nonCoherentTileAttachmentRead", {
      ...tiles,
      stages: ["fragment"],
    }),
    flag("quad_derivatives", "in", "quadDerivatives", {
      stages: ["fragment", "compute"],
      extensions: ["GL_EXT_shader_quad_control"],
    }),
    flag("primitive_culling", "nothing", "primitiveCulling", {
      extensions: ["GL_EXT_ray_flags_primitive_culling"],
    }),
  ];
}

const rowsByName = new Map<string, ModeRow[]>();

export function modeRows(): ReadonlyMap<string, readonly ModeRow[]> {
  if (rowsByName.size > 0) return rowsByName;
  for (const row of [...primitiveRows(), ...fragmentRows(), ...workgroupRows()]) {
    rowsByName.set(row.name, [...(rowsByName.get(row.name) ?? []), row]);
  }
  return rowsByName;
}

/** Where the qualifier belongs, as a message says it. */
export function modePlace(name: string, { on }: ModeRow): string {
  if (on.startsWith("gl_")) return `on ${on}`;
  return `as in 'layout(${name})${on === "nothing" ? "" : ` ${on}`};'`;
}
