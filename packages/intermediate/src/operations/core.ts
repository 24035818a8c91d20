/** The built-in functions of core GLSL. */
export const CORE_OPERATIONS = {
  max: "max",
  texture: "texture",
  barrier: "Barrier",
} as const;
