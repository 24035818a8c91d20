/** From the page's settings to the compiler's options. */
import type { CompileOptions, Environment } from "@x/compiler";
import { threeEnvironment } from "@x/compiler/environments";
import type { Reading, Settings } from "../shader.js";

let three: Environment | undefined;

/** The text of three.js is large, so only a shader that has a `<chunk>` waits for it. */
export async function loadChunks(source: string): Promise<void> {
  if (/#\s*include\s*</.test(source))
    three ??= threeEnvironment((await import("three?raw")).default);
}

/** Direct3D numbers b, t, s and u apart. In one set they would meet, and WGSL would move them. */
const REGISTERS_APART: CompileOptions = {
  hlslRegisterClasses: true,
  bindingShifts: [
    { resource: "texture", base: 16 },
    { resource: "sampler", base: 32 },
    { resource: "unordered-access", base: 48 },
  ],
};

function languageOptions({ language, environment, dialect }: Reading): CompileOptions {
  if (language === "hlsl")
    return dialect === "glslang"
      ? { ...REGISTERS_APART, dx9: true }
      : { ...REGISTERS_APART, hlslVersion: dialect };
  if (environment === "vulkan") return {};
  if (environment === "opengl")
    return { relaxedVulkan: true, autoMapBindings: true, autoMapLocations: true };
  return { environment: environment === "three" ? (three ?? "three") : environment };
}

function parseDefines(text = ""): Record<string, string> {
  const pairs = text.matchAll(/(?:-D)?([A-Za-z_]\w*)(?:=(\S*))?/g);
  return Object.fromEntries(Array.from(pairs, ([, name, value = "1"]) => [name, value]));
}

export function optionsOf(reading: Reading, { optimize, defines }: Settings): CompileOptions {
  const { language, stage, entryPoint, target } = reading;
  return {
    file: "shader",
    language,
    stage,
    entryPoint,
    target,
    defines: parseDefines(defines),
    optimize: optimize ? "performance" : undefined,
    preserveBindings: true,
    ...languageOptions(reading),
  };
}
