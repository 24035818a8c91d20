/** The shaders that mutations start from, each with options under which it compiles, if any. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { compile, type CompileOptions, type Stage } from "@x/compiler";
import { classifyFile } from "@x/compiler/internal";

export interface Seed {
  readonly file: string;
  readonly source: string;
  readonly options: CompileOptions;
  /** Null for a shader that does not compile to SPIR-V as it is. */
  readonly spirv: Uint32Array | null;
}

/** Longer shaders take more time, and find no more. */
const LONGEST_SEED = 12_000;
const HLSL_STAGES: readonly Stage[] = ["fragment", "compute", "vertex"];

function entryPointOf(source: string): string {
  const defined = Array.from(source.matchAll(/^\w+\s+(\w+)\s*\(/gm), (match) => match[1]);
  return /\bmain\b/.test(source) ? "main" : (defined.at(-1) ?? "main");
}

/** The ways to compile a file. The last one is for a shader that none of them suits. */
function guesses(file: string, source: string): CompileOptions[] {
  const { stage, language } = classifyFile(file);
  const common = { target: "vulkan1.2", autoMapLocations: true, autoMapBindings: true } as const;
  if (language === "hlsl" || /(^|[\\/])hlsl\.[^\\/]*$/.test(file)) {
    const hlsl = { ...common, language: "hlsl", entryPoint: entryPointOf(source) } as const;
    return (stage ? [stage] : HLSL_STAGES).flatMap((stage): CompileOptions[] => [
      { ...hlsl, stage },
      { ...hlsl, stage, hlslVersion: "2021" },
    ]);
  }
  return stage
    ? [
        { ...common, stage },
        { stage, target: "none" },
      ]
    : [];
}

function readSeed(file: string): Seed | null {
  const source = readFileSync(file, "latin1");
  if (source.length > LONGEST_SEED) return null;
  let seed: Seed | null = null;
  for (const options of guesses(file, source)) {
    const { spirv } = compile(source, options);
    seed = { file, source, options, spirv: spirv.length > 0 ? spirv : null };
    if (seed.spirv) break;
  }
  return seed;
}

/** Every shader under the folders, in a fixed order. */
export function readSeeds(folders: readonly string[]): Seed[] {
  return folders
    .flatMap((folder) => readdirSync(folder, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort()
    .flatMap((file) => readSeed(file) ?? []);
}
