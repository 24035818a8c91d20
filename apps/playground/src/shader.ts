/** What the user edits, and what a link shares. */
import type { EnvironmentName } from "@x/compiler";
import type { Language, Stage, TargetName } from "@x/intermediate";

/** How a text is read. The page works out each of these, unless the user sets it. */
export interface Reading {
  readonly language: Language;
  readonly stage: Stage;
  /** For GLSL. "opengl" allows loose uniforms, and numbers what has no location or binding. */
  readonly environment: EnvironmentName | "vulkan" | "opengl";
  /** For HLSL: a version of DXC's language, or glslang's. */
  readonly dialect: "2021" | "2018" | "glslang";
  readonly entryPoint: string;
  readonly target: TargetName;
}

export interface Settings extends Partial<Reading> {
  readonly optimize?: boolean;
  /** As on a command line: `A B=2`. */
  readonly defines?: string;
}

export interface Shader {
  readonly source: string;
  readonly settings: Settings;
}

export type Choice = Exclude<keyof Reading, "entryPoint">;

/** The values of each setting that has a fixed list, with their labels. */
export const CHOICES: { readonly [Name in Choice]: Readonly<Record<Reading[Name], string>> } = {
  language: { glsl: "GLSL", hlsl: "HLSL" },
  stage: {
    vertex: "Vertex",
    fragment: "Fragment",
    compute: "Compute",
    geometry: "Geometry",
    "tessellation-control": "Tess. control",
    "tessellation-evaluation": "Tess. evaluation",
    task: "Task",
    mesh: "Mesh",
    "ray-generation": "Ray generation",
    intersection: "Intersection",
    "any-hit": "Any hit",
    "closest-hit": "Closest hit",
    miss: "Miss",
    callable: "Callable",
  },
  environment: {
    vulkan: "Vulkan",
    opengl: "OpenGL",
    webgl: "WebGL",
    shadertoy: "Shadertoy",
    three: "three.js",
    "gl-transitions": "gl-transitions",
  },
  dialect: { 2021: "HLSL 2021", 2018: "HLSL 2018", glslang: "glslang's" },
  target: {
    "vulkan1.0": "Vulkan 1.0",
    "vulkan1.1": "Vulkan 1.1",
    "vulkan1.2": "Vulkan 1.2",
    "vulkan1.3": "Vulkan 1.3",
    "vulkan1.4": "Vulkan 1.4",
    opengl: "OpenGL",
    none: "Check only",
  },
};

export const CHOICE_NAMES = Object.keys(CHOICES) as Choice[];

export function labelOf(name: keyof Reading, value: string): string {
  return name === "entryPoint" ? value : (CHOICES[name] as Record<string, string>)[value];
}
