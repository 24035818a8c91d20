/** Decides how a file is read, from its name, its text and the settings. */
import { classifyFile } from "@x/compiler/internal";
import { STAGES, type Language, type Stage, type TargetName } from "@x/intermediate";
import type { Settings } from "./settings.js";
import { withoutComments } from "./text/tokens.js";

export interface Profile {
  readonly language: Language;
  /** Undefined where nothing tells it. */
  readonly stage: Stage | undefined;
  readonly target: TargetName;
  /** Whether it is meant to be included, and so may use what its includers declare. */
  readonly header: boolean;
}

/** Words that only one stage has. The first that is found decides. */
const GLSL_STAGE_SIGNS: readonly [Stage, RegExp][] = [
  ["task", /\bEmitMeshTasksEXT\b/],
  ["mesh", /\bmax_primitives\b/],
  ["compute", /\blocal_size_[xyz]/],
  ["geometry", /\bmax_vertices\b/],
  ["tessellation-evaluation", /\bgl_TessCoord\b/],
  ["tessellation-control", /\bgl_out\b/],
  ["vertex", /\b(gl_Position|attribute)\b/],
];

const VULKAN_SIGNS = new RegExp(
  [
    /\blayout\s*\([^)]*\b(set\s*=|push_constant|constant_id|local_size_[xyz]_id|buffer_reference)/,
    /\b(gl_VertexIndex|gl_InstanceIndex|[iu]?subpassInput(MS)?)\b/,
    /\buniform\s+(\w+p\s+)?([iu]?texture(\dD|Cube|Buffer)\w*|sampler|samplerShadow)\s/,
    /\bGL_(EXT|NV|KHR)_(ray_|nonuniform|scalar_block|buffer_reference|samplerless|multiview)/,
    /\bGL_(EXT|NV|KHR)_(debug_printf|spirv_|cooperative|shader_subgroup|memory_scope)/,
    /\bGL_EXT_mesh_shader/,
  ]
    .map(({ source }) => source)
    .join("|"),
);

/** These stages exist for Vulkan alone. */
const RAY_STAGES = /^(ray-generation|intersection|any-hit|closest-hit|miss|callable)$/;
const HLSL_ENTRY_SIGNS =
  /\)\s*:\s*\w+\s*\{|:\s*SV_\w+\s*[,)]|\[\s*(numthreads|shader|maxvertexcount)\b/i;
/** A function that takes or returns a structure with semantics is known only by its name. */
const HLSL_ENTRY_NAMES = /\w\s+(\w*(main|Main)\w*|[VPGHDC]S\w*|\w+[VPGHDC]S|vert|frag)\s*\(/;
const NEWEST_VULKAN = "vulkan1.4";

/** glslc's `#pragma shader_stage(vertex)`. */
function stageOfPragma(code: string): Stage | undefined {
  const written = /#\s*pragma\s+shader_stage\s*\(\s*(\w+)/.exec(code)?.[1];
  const name =
    { tesscontrol: "tessellation-control", tesseval: "tessellation-evaluation" }[written ?? ""] ??
    written;
  return STAGES.find((stage) => stage === name);
}

export function isForVulkan(text: string): boolean {
  return VULKAN_SIGNS.test(withoutComments(text));
}

function glslProfile(code: string, given: Stage | undefined, settings: Settings): Profile {
  const hasVersion = /#\s*version\b/.test(code);
  const header = !/\bvoid\s+main\b/.test(code) && !(given && hasVersion);
  const guess = () => GLSL_STAGE_SIGNS.find(([, sign]) => sign.test(code))?.[0] ?? "fragment";
  const stage = given ?? settings.stage ?? (header ? undefined : guess());
  const vulkan = VULKAN_SIGNS.test(code) || RAY_STAGES.test(stage ?? "");
  return {
    language: "glsl",
    stage,
    target: settings.target ?? (vulkan ? NEWEST_VULKAN : "none"),
    header,
  };
}

function hlslProfile(
  path: string,
  code: string,
  given: Stage | undefined,
  settings: Settings,
): Profile {
  const hasEntry = HLSL_ENTRY_SIGNS.test(code) || HLSL_ENTRY_NAMES.test(code);
  const header = /\.(hlsli|fxh|h)$/i.test(path) || !(given ?? hasEntry);
  return {
    language: "hlsl",
    stage: given ?? settings.stage,
    target: settings.target ?? NEWEST_VULKAN,
    header,
  };
}

/** `languageId` is the editor's word for the language, if the file is open. */
export function profileOf(
  path: string,
  text: string,
  languageId: string | undefined,
  settings: Settings,
): Profile {
  const named = classifyFile(path);
  const code = withoutComments(text);
  const stage = stageOfPragma(code) ?? named.stage;
  const hlsl = named.language
    ? named.language === "hlsl"
    : languageId === "hlsl" || /\.(hlsli|fxh?)$/i.test(path);
  return hlsl ? hlslProfile(path, code, stage, settings) : glslProfile(code, stage, settings);
}

/** The profile of a shader whose signs of Vulkan are all in its includes. */
export function forVulkan(profile: Profile): Profile {
  return { ...profile, target: NEWEST_VULKAN };
}
