/** Which imports are shaders, and which form each asks for. */
import { STAGE_SUFFIXES } from "@x/compiler/internal";

const FORMS = ["spirv", "wgsl", "source"] as const;
export type Form = (typeof FORMS)[number];

export interface Request {
  readonly file: string;
  readonly form: Form;
  /** The file is a fragment shader, to be linked with its vertex shader. */
  readonly isProgram: boolean;
}

const COMPILED = new RegExp(`\\.(${Object.values(STAGE_SUFFIXES).join("|")}|glsl|hlsl)$`);
/** Other languages have these suffixes too, so they are ours only with a query. */
const ON_REQUEST = /\.(vs|fs|wgsl)$/;
/** What Vite's server adds to any import. */
const NEUTRAL = /^(import|[vt]=\w+)$/;

/** The path, and the words of the query that the user wrote. */
export function splitId(id: string): { file: string; query: string } {
  const [file, query = ""] = id.split("?", 2);
  const words = query.split("&").filter((word) => !NEUTRAL.test(word));
  return { file, query: words.join("&") };
}

/** Any other query, such as Vite's `?raw` and `?url`, is left to the bundler. */
export function parseId(id: string): Request | undefined {
  const { file, query } = splitId(id);
  if (file.includes("\0") || !(COMPILED.test(file) || (query && ON_REQUEST.test(file)))) return;
  const form = FORMS.find((name) => [name, `${name}-program`].includes(query || "spirv"));
  return form && { file, form, isProgram: query.endsWith("-program") };
}

/** The suffixes of a vertex shader and of its fragment shader. */
export const PAIRS = [
  [".vert", ".frag"],
  [".vert.glsl", ".frag.glsl"],
  [".vert.hlsl", ".frag.hlsl"],
  [".vs", ".fs"],
] as const;

export const PROGRAM_IMPORT = /\.((?:spirv|wgsl|source)-program)$/;

/** `./lit.wgsl-program` stands for `./lit.frag?wgsl-program`. `find` is the bundler's own search. */
export async function resolveProgram<Found>(
  specifier: string,
  find: (file: string, query: string) => Promise<Found | undefined>,
): Promise<Found | undefined> {
  const match = PROGRAM_IMPORT.exec(specifier);
  if (!match) return undefined;
  for (const [, suffix] of PAIRS) {
    const found = await find(specifier.slice(0, match.index) + suffix, `?${match[1]}`);
    if (found) return found;
  }
  return undefined;
}
