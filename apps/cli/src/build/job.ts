/** One module to make. Jobs are plain data, so that they can go to other threads. */
import { hash } from "node:crypto";
import type { CompileOptions } from "@x/compiler";
import type { Format, Permutation } from "@x/project";
import type { IncludeSettings } from "../files/read.js";
import type { Counterpart } from "./candidates.js";

/** How to compile, apart from the file and the permutation. Many jobs share one. */
export interface Recipe extends IncludeSettings {
  readonly options: CompileOptions;
  readonly format: Format;
  /** Whether to ask spirv-val for its opinion. */
  readonly validate: boolean;
  /** The files that list the job. If there are any, it writes reflection and a depfile too. */
  readonly manifests: readonly string[];
}

/** The build's shaders of the other stage. Many jobs share one. */
export interface Counterparts {
  readonly list: readonly Counterpart[];
  /** Whether some are missing: they have errors, or are built later and check themselves. */
  readonly isPartial: boolean;
  /** A digest of the two. */
  readonly key: string;
}

export interface Job {
  /** Paths start at the current folder. */
  readonly source: string;
  readonly output: string;
  readonly recipe: Recipe;
  readonly permutation: Permutation;
  /** The other stage, which this one is linked with. */
  readonly partner?: Job;
  /** The build has the other stage under this name, but not one of it with these macros. */
  readonly lacksPartner?: boolean;
  /** Some stage of the build has no partner, and may be drawn with this one, or is this one. */
  readonly isCompared?: boolean;
  /** Of a stage that has no partner. */
  readonly counterparts?: Counterparts;
  /** An earlier build is known to have written its outputs. */
  readonly wasWritten?: boolean;
}

export const EXTENSIONS: Record<Format, string> = { spirv: ".spv", wgsl: ".wgsl", hex: ".inc" };

export const reflectionOf = (module: string): string => `${module}.json`;

/** A module, its reflection and its depfile. */
export function withCompanions(module: string): string[] {
  return [module, reflectionOf(module), `${module}.d`];
}

/** 132 bits of SHA-256. */
export function digest(content: string | Uint8Array): string {
  return hash("sha256", content, "base64url").slice(0, 22);
}

const recipeKeys = new WeakMap<Recipe, string>();

/** All that decides the outputs, but for the contents of files. */
export function keyOf(job: Job): string {
  const { source, recipe, permutation, partner, lacksPartner, isCompared, counterparts } = job;
  let key = recipeKeys.get(recipe);
  if (!key) {
    const withMaps = (_: string, value: unknown): unknown =>
      value instanceof Map ? [...value] : value;
    recipeKeys.set(recipe, (key = digest(JSON.stringify(recipe, withMaps))));
  }
  const pairing = partner ? keyOf(partner) : lacksPartner ? "alone" : "";
  const comparing = isCompared ? ` compared ${counterparts?.key ?? ""}` : "";
  return `${key} ${JSON.stringify(permutation)} ${source} ${pairing}${comparing}`;
}

export function definitions(permutation: Permutation, sign: string): string[] {
  const defined = Object.entries(permutation).filter(([, value]) => value !== null);
  return defined.map(([name, value]) => `${name}${sign}${value}`);
}

/** Leaves room for a folder and a name within the limits of every file system. */
const LONGEST_TAG = 100;

/** `.FOG-1.TAPS-9`, or a digest where that would be no good name. Make cannot have `=` in a target. */
export function permutationTag(permutation: Permutation): string {
  const tag = definitions(permutation, "-")
    .map((part) => `.${part}`)
    .join("");
  if (tag.length <= LONGEST_TAG && /^[\w.-]*$/.test(tag)) return tag;
  return `.${hash("sha256", JSON.stringify(permutation)).slice(0, 16)}`;
}

/** What tells the job from others of its file: `PSMain, FOG=1`. */
export function variantOf({ recipe, permutation }: Job): string {
  const { entryPoint } = recipe.options;
  const named = entryPoint && recipe.manifests.length > 0 ? [entryPoint] : [];
  return [...named, ...definitions(permutation, "=")].join(", ");
}

/** How a message names the job. */
export function titleOf(job: Job): string {
  const variant = variantOf(job);
  return `'${job.source}'${variant && ` (${variant})`}`;
}
