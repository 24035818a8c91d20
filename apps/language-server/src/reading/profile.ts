/** Decides how a file is read, from its name, its text, the project file and the settings. */
import type { CompileOptions, Environment } from "@x/compiler";
import { isWhole, resolveEnvironment } from "@x/compiler/environments";
import { classifyFile } from "@x/compiler/internal";
import { resolveTarget, STAGES, type Language, type Stage } from "@x/intermediate";
import type { Project } from "../host.js";
import type { Settings } from "../settings.js";
import { withoutComments } from "../text/tokens.js";
import { guessEnvironment } from "./environment.js";
import type { Template } from "./templates.js";

export interface Profile {
  readonly language: Language;
  /** Their `stage` is undefined where nothing tells it. */
  readonly options: CompileOptions;
  /** Whether it is meant to be included, and so may use what its includers declare. */
  readonly header: boolean;
  /** Whether an includer knows better how to read it. */
  readonly includable: boolean;
  /** Whether the target and the environment are only what the text suggests. */
  readonly isGuessed: boolean;
  /** Whether it could be a web shader, whose includes a bundler resolves. */
  readonly mayBeBundled: boolean;
}

/** All that is known of a text before it is parsed. */
export interface Facts {
  readonly path: string;
  readonly text: string;
  /** The editor's word for the language, if the file is open. */
  readonly languageId: string | undefined;
  readonly settings: Settings;
  readonly project: Project;
  readonly embedded?: { readonly template: Template; readonly script: string };
  installedThree(): Environment | undefined;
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
export const NEWEST_VULKAN = "vulkan1.4";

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

/** The project's options, under the editor's. */
function givenOptions({ project, settings }: Facts): CompileOptions {
  const { stage: _, includeFolders: __, environment, defines, ...own } = settings;
  return {
    ...project.options,
    ...own,
    defines: { ...project.options.defines, ...defines },
    environment: environment === "none" ? undefined : (environment ?? project.options.environment),
  };
}

function mayBeForTheWeb({ target = "none", defaultVersion = 100 }: CompileOptions): boolean {
  return resolveTarget(target).api === "none" && /^(100|300)/.test(String(defaultVersion));
}

function environmentOf(facts: Facts, code: string, given: CompileOptions): Environment | undefined {
  const mayGuess = !facts.settings.environment && mayBeForTheWeb(given) && !VULKAN_SIGNS.test(code);
  const hasThree = (): boolean => facts.installedThree() !== undefined;
  const guess = () => guessEnvironment({ code, script: facts.embedded?.script, hasThree });
  const chosen = given.environment ?? (mayGuess ? guess() : undefined);
  if (!chosen) return undefined;
  return (chosen === "three" && facts.installedThree()) || resolveEnvironment(chosen);
}

/** A hole may hold a macro's value, or the `#version` line. */
function openToHoles(environment: Environment = { webgl: false }): Environment {
  const versions = environment.version ? [] : [{ version: 100 }, { version: "300es" }];
  return { variants: versions, ...environment, open: true };
}

function glslProfile(facts: Facts, code: string, given: CompileOptions): Profile {
  let environment = environmentOf(facts, code, given);
  const hasVersion = /#\s*version\b/.test(code);
  const header = !isWhole(code, environment) && !(given.stage && hasVersion);
  // Unless its host settles the version, a header may be for any.
  if (header && !environment?.version && !environment?.variants) environment = undefined;
  const signed = GLSL_STAGE_SIGNS.find(([, sign]) => sign.test(code))?.[0];
  const likely = environment ? signed : header ? undefined : (signed ?? "fragment");
  const stage = given.stage ?? environment?.stage ?? facts.settings.stage ?? likely;
  const vulkan = VULKAN_SIGNS.test(code) || RAY_STAGES.test(stage ?? "");
  if (!header && facts.embedded?.template.holes.length) environment = openToHoles(environment);
  const target = given.target ?? (vulkan ? NEWEST_VULKAN : "none");
  return {
    language: "glsl",
    options: { ...given, stage, target, environment },
    header,
    includable: header || !isWhole(code),
    isGuessed: !given.target && !given.environment && !vulkan,
    mayBeBundled: !vulkan && !/#\s*version\s+(?!100|300)\d/.test(code),
  };
}

function hlslProfile({ path, settings }: Facts, code: string, given: CompileOptions): Profile {
  const hasEntry = HLSL_ENTRY_SIGNS.test(code) || HLSL_ENTRY_NAMES.test(code);
  const header = /\.(hlsli|fxh|h)$/i.test(path) || !(given.stage ?? hasEntry);
  const { stage = settings.stage, target = NEWEST_VULKAN } = given;
  return {
    language: "hlsl",
    options: { ...given, stage, target, environment: undefined, webgl: undefined },
    header,
    includable: header,
    isGuessed: false,
    mayBeBundled: false,
  };
}

export function languageOf(path: string, languageId: string | undefined): Language {
  const isHlsl = languageId === "hlsl" || /\.(hlsli|fxh?)$/i.test(path);
  return classifyFile(path).language ?? (isHlsl ? "hlsl" : "glsl");
}

export function profileOf(facts: Facts): Profile {
  const { path, text, languageId, embedded } = facts;
  const code = withoutComments(text);
  const options = givenOptions(facts);
  const given = {
    ...options,
    stage: stageOfPragma(code) ?? options.stage ?? classifyFile(path).stage,
  };
  const language = embedded
    ? "glsl"
    : (options.language ??
      languageOf(path, facts.project.options.hlslVersion ? "hlsl" : languageId));
  return (language === "hlsl" ? hlslProfile : glslProfile)(facts, code, given);
}
