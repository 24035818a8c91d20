/** What a shader is compiled for. It decides predefined macros, rules and the SPIR-V version. */
export interface Target {
  /** "none" checks a shader as a driver's own GLSL compiler would, and allows no SPIR-V. */
  readonly api: "vulkan" | "opengl" | "none";
  /** 100 for Vulkan 1.0, up to 140; 450 for OpenGL. */
  readonly apiVersion: number;
  /** As in a module's header: 0x10300 is SPIR-V 1.3. 0 without an API. */
  readonly spirvVersion: number;
  /** The value of the `VULKAN` or `GL_SPIRV` macro. */
  readonly semanticsVersion: number;
  /** Relaxed Vulkan rules: loose uniforms, atomic counters, `gl_VertexID`. */
  readonly relaxed: boolean;
}

export const TARGETS = {
  none: ["none", 0, 0],
  opengl: ["opengl", 450, 0x10000],
  "vulkan1.0": ["vulkan", 100, 0x10000],
  "vulkan1.1": ["vulkan", 110, 0x10300],
  "vulkan1.2": ["vulkan", 120, 0x10500],
  "vulkan1.3": ["vulkan", 130, 0x10600],
  "vulkan1.4": ["vulkan", 140, 0x10600],
} as const;

export type TargetName = keyof typeof TARGETS;

export function isTargetName(name: string): name is TargetName {
  return Object.hasOwn(TARGETS, name);
}

export function resolveTarget(target: Target | TargetName, relaxed = false): Target {
  if (typeof target !== "string") return relaxed ? { ...target, relaxed } : target;
  const [api, apiVersion, spirvVersion] = TARGETS[target];
  return { api, apiVersion, spirvVersion, semanticsVersion: 100, relaxed };
}
