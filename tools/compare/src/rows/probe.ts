/** A probe is a small shader whose rows each take one line, so that an error names its row. */
import type { Stage } from "@x/intermediate";
import type { Availability } from "./tables.js";

export interface Row {
  readonly declarations?: string;
  readonly statements?: string;
}

export type Version = "460" | "320 es";
export const VERSIONS: readonly Version[] = ["460", "320 es"];

/** "any" is any of Vulkan's. */
export type TargetChoice = "any" | "spirv1.4" | "vulkan1.3" | "opengl";

export interface Probe {
  readonly name: string;
  readonly stage: Stage;
  readonly version: string;
  /** Those of the stage and of the types that the rows name are added. */
  readonly extensions: readonly string[];
  readonly rows: readonly Row[];
  /** Lines that come before the rows. */
  readonly preamble?: readonly string[];
  readonly target?: TargetChoice;
}

/** By stage: the file's suffix, and the layout that it cannot do without. */
export const STAGE_FILES: Record<Stage, readonly [suffix: string, layout?: string]> = {
  vertex: ["vert"],
  "tessellation-control": ["tesc", "layout(vertices = 3) out;"],
  "tessellation-evaluation": ["tese", "layout(triangles) in;"],
  geometry: ["geom", "layout(triangles) in; layout(points, max_vertices = 3) out;"],
  fragment: ["frag"],
  compute: ["comp", "layout(local_size_x = 4, local_size_y = 2) in;"],
  "ray-generation": ["rgen"],
  intersection: ["rint"],
  "any-hit": ["rahit"],
  "closest-hit": ["rchit"],
  miss: ["rmiss"],
  callable: ["rcall"],
  task: ["task", "layout(local_size_x = 4, local_size_y = 2) in;"],
  mesh: [
    "mesh",
    "layout(local_size_x = 4, local_size_y = 2) in; layout(triangles, max_vertices = 3, max_primitives = 2) out;",
  ],
};

const TYPE_EXTENSIONS: readonly (readonly [RegExp, ...string[]])[] = [
  [
    /\b(u?int|float)(8|16|64)_t|\b[iuf](8|16|64)(vec|mat)/,
    "GL_EXT_shader_explicit_arithmetic_types",
  ],
  [/\bf16(sampler|image|texture|subpass)/, "GL_AMD_gpu_shader_half_float_fetch"],
  [/\b[iu]64image/, "GL_EXT_shader_image_int64"],
  [/bfloat16_t|bf16vec/, "GL_EXT_bfloat16"],
  ...["e5m2", "e4m3", "e2m1", "e2m3", "e3m2", "ue8m0", "mxint8"].map(
    (format) => [new RegExp(`\\bf(loat)?${format}`), `GL_EXT_float_${format}`] as const,
  ),
  [/\bvector</, "GL_EXT_long_vector"],
  [/\bcoopvecNV/, "GL_NV_cooperative_vector"],
  [/\bcoopmat</, "GL_KHR_cooperative_matrix", "GL_KHR_memory_scope_semantics"],
  [/\bfcoopmatNV/, "GL_NV_cooperative_matrix", "GL_KHR_memory_scope_semantics"],
  [/\btensorARM/, "GL_ARM_tensors"],
  [/\brayQueryEXT/, "GL_EXT_ray_query"],
  [/\bhitObject(Attribute)?NV/, "GL_NV_shader_invocation_reorder"],
  [/\bhitObject(Attribute)?EXT/, "GL_EXT_shader_invocation_reorder"],
  [/\bbuffer_reference/, "GL_EXT_buffer_reference"],
  [/\bnonuniformEXT/, "GL_EXT_nonuniform_qualifier"],
  [/\bscalar\b/, "GL_EXT_scalar_block_layout"],
];

function extensionsOf({ stage, extensions }: Probe, text: string): string[] {
  const [suffix] = STAGE_FILES[stage];
  const feature = suffix.startsWith("r")
    ? "ray_tracing"
    : /task|mesh/.test(suffix) && "mesh_shader";
  const ofStage = feature && !extensions.includes(`GL_NV_${feature}`) ? [`GL_EXT_${feature}`] : [];
  const ofTypes = TYPE_EXTENSIONS.flatMap(([pattern, ...names]) =>
    pattern.test(text) ? names : [],
  );
  return [...new Set([...ofStage, ...extensions, ...ofTypes])];
}

/** The text, and the line of the first row. `$` in a row stands for its number. */
export function writeProbe(probe: Probe): { source: string; firstLine: number } {
  const { preamble = [] } = probe;
  const rows = probe.rows.map(({ declarations = "", statements = "" }, i) =>
    `${declarations} void row$() { ${statements} }`.replaceAll("$", String(i)),
  );
  const head = [
    `#version ${probe.version}`,
    ...extensionsOf(probe, [...preamble, ...rows].join()).map(
      (name) => `#extension ${name} : enable`,
    ),
    probe.version.endsWith("es") ? "precision mediump float;" : "",
    STAGE_FILES[probe.stage][1] ?? "",
    ...preamble,
  ];
  const main = `void main() { ${rows.map((_, i) => `row${i}();`).join(" ")} }`;
  return { source: [...head, ...rows, main, ""].join("\n"), firstLine: head.length + 1 };
}

/** Each way to have a feature in a version: with no extension, or with one. */
export function waysToHave(row: Availability, version: Version): string[][] {
  const es = version !== "460";
  const [own, other] = es ? [row.es, row.desktop] : [row.desktop, row.es];
  if (row.api === "notSpirv" || (es ? row.esEnd : row.desktopEnd) !== undefined) return [];
  if (own !== undefined || (other === undefined && !row.extensions)) return [[]];
  const isReachable = (es ? row.esFloor : row.desktopFloor) !== Infinity;
  return isReachable ? (row.extensions ?? []).map((name) => [name]) : [];
}
