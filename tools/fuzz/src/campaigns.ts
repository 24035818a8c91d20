/** The kinds of input. Each makes one trial from its number, and nothing else. */
import { writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { main } from "@x/cli";
import { compile, compileToWgsl, type CompileOptions } from "@x/compiler";
import { checkSource, FULL_TOOLCHAIN } from "@x/compiler/internal";
import { serialize } from "@x/intermediate";
import { disassemble, listing, reflect } from "@x/spirv";
import { optimize } from "@x/spirv-opt";
import { generateProgram } from "./generate/program.js";
import { mutateSource } from "./mutate-source.js";
import { mutateIntermediate, mutateSpirv } from "./mutate-stored.js";
import type { Random } from "./random.js";
import type { Seed } from "./seeds.js";

export interface Trial {
  /** A name for the input, if it has to be saved. */
  readonly file: string;
  readonly input: string | Uint32Array;
  readonly options: CompileOptions;
  /** Whether glslang must give the same module. */
  readonly comparable?: true;
  /** The same trial on another text, where the input can be reduced. */
  readonly on?: (source: string) => Trial;
  /** Gives the module to validate, if there is one. Throws on a fault. */
  run(): Uint32Array | null;
}

export interface Supplies {
  readonly seeds: readonly Seed[];
  /** Those that compile. */
  readonly sound: readonly Seed[];
  readonly scratch: string;
}

export type Campaign = (supplies: Supplies, random: Random, index: number) => Trial;

export const CUTS_PER_SHADER = 50;

const VARIANTS: readonly CompileOptions[] = [
  {},
  {},
  { optimize: "performance" },
  { optimize: "size" },
  { nonSemantic: "source" },
];

function compileTrial(seed: Seed, input: string, options: CompileOptions, toWgsl: boolean): Trial {
  const run = (): Uint32Array | null => {
    const { ok, spirv, diagnostics } = compile(input, options);
    if (ok === diagnostics.some(({ severity }) => severity === "error")) {
      throw new Error("the verdict and the diagnostics disagree");
    }
    if (ok && toWgsl && options.target !== "none") compileToWgsl(input, options);
    return spirv.length > 0 ? spirv : null;
  };
  const on = (other: string): Trial => compileTrial(seed, other, options, toWgsl);
  return { file: basename(seed.file), input, options, on, run };
}

const source: Campaign = ({ seeds, sound }, random) => {
  const seed = random.pick(random.oneIn(4) ? seeds : sound);
  const options = { ...seed.options, ...random.pick(VARIANTS) };
  return compileTrial(seed, mutateSource(seed.source, random), options, random.oneIn(3));
};

const truncated: Campaign = ({ seeds }, _, index) => {
  const seed = seeds[Math.floor(index / CUTS_PER_SHADER) % seeds.length];
  const length = Math.floor((seed.source.length * (index % CUTS_PER_SHADER)) / CUTS_PER_SHADER);
  return compileTrial(seed, seed.source.slice(0, length), seed.options, false);
};

const generated: Campaign = (_, random) => {
  const input = generateProgram(random);
  const options: CompileOptions = { stage: "compute", target: "vulkan1.2" };
  const run = (): Uint32Array => {
    const { ok, spirv, diagnostics } = compile(input, options);
    if (!ok) throw new Error(`refused: ${diagnostics[0].message}`);
    const { error } = optimize(spirv);
    if (error) throw new Error(`not optimized: ${error}`);
    compileToWgsl(input, options);
    return spirv;
  };
  return { file: "generated.comp", input, options, comparable: true, run };
};

/** An edited unit may mean nothing, so its module is not validated. */
const intermediate: Campaign = ({ sound, scratch }, random) => {
  const seed = random.pick(sound);
  const { unit } = checkSource(seed.source, seed.options, FULL_TOOLCHAIN);
  const input = mutateIntermediate(serialize(unit ?? []), random.oneIn(10), random);
  const flags = random.pick([["-H"], ["-i"], ["-Os"], ["-q"], ["--wgsl"]]);
  const run = (): null => {
    const [file, silent] = [join(scratch, "unit.xir"), { write: () => true }];
    writeFileSync(file, input);
    const args = ["-V", "--aml", "--amb", ...flags, file, "-o", join(scratch, "unit.out")];
    void main(args, { stdout: silent, stderr: silent });
    return null;
  };
  return { file: `${basename(seed.file)}.xir`, input, options: seed.options, run };
};

const spirv: Campaign = ({ sound }, random) => {
  const seed = random.pick(sound);
  const input = mutateSpirv(seed.spirv ?? new Uint32Array(), random);
  const run = (): null => {
    for (const read of [listing, disassemble, reflect, optimize]) read(input);
    return null;
  };
  return { file: `${basename(seed.file)}.spv`, input, options: {}, run };
};

export const CAMPAIGNS = { source, truncated, generated, intermediate, spirv };
export type CampaignName = keyof typeof CAMPAIGNS;
