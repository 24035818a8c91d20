/** What a project file may say. schema.json is generated from this file, with its comments. */
import type { CompileOptions } from "@x/compiler";
import {
  either,
  fields,
  listOf,
  optionSchemas,
  recordOf,
  STRING,
  words,
  type Schema,
} from "@x/compiler/internal";

/** The options that JSON cannot hold, or that only a caller can know. */
const LEFT_OUT = [
  "file",
  "include",
  "inspect",
  "inPlace",
  "forWebGpu",
  "declarations",
  "deviceLimits",
  "registerBindings",
  "uniformLocations",
] as const;

export const FORMATS = ["spirv", "wgsl", "hex"] as const;
export type Format = (typeof FORMATS)[number];

/** These may stand at the top, for every shader, and in an entry, for its own. */
export interface Settings extends Omit<CompileOptions, (typeof LEFT_OUT)[number]> {
  /** Folders to search for included files, from the project file's folder. */
  includeFolders?: string[];
  /** When given, no file outside these folders can be included. */
  includeRoots?: string[];
  /** An HLSL profile such as "ps_6_6". It selects DXC's dialect and defaults. */
  profile?: string;
  /** What a build writes: SPIR-V, WGSL, or SPIR-V as numbers for a C array. */
  format?: Format;
  /** Flags of the xshade command, for the build of shaders without a profile. */
  flags?: string[];
  /** Flags of DXC, for the build of shaders with a profile. */
  dxcFlags?: string[];
}

/** The values of each macro. Null leaves it undefined. */
export type Permutations = Record<string, (string | number | null)[]>;

export interface Entry extends Settings {
  /** Files, folders or patterns, from the project file's folder. One that starts with ! excludes. */
  files?: string | string[];
  /** A configuration file of ShaderMake, in place of `files`. */
  shaderMake?: string;
  /** The profile or the stage of each entry point. Each gets a module. */
  entryPoints?: Record<string, string>;
  /** The values of some macros: each combination gets a module. A list of such tables is their union. */
  permutations?: Permutations | Permutations[];
  /** Added to the names of the outputs, to tell apart two entries for one file. */
  suffix?: string;
}

export interface ProjectConfig extends Settings {
  /** Where a build writes, from the project file's folder. */
  outDir?: string;
  /** What a build compiles. In other tools, a file takes the settings of the first entry that names it. */
  shaders?: Entry[];
}

export function projectSchema(): Schema {
  const options: Record<string, Schema> = optionSchemas();
  for (const name of LEFT_OUT) delete options[name];
  const profile: Schema = {
    type: "string",
    pattern: "^[a-z]+_\\d_(\\d+|x)$",
    title: 'a profile such as "ps_6_6"',
  };
  const settings = {
    ...options,
    includeFolders: listOf(STRING),
    includeRoots: listOf(STRING),
    profile,
    format: words(...FORMATS),
    flags: listOf(STRING),
    dxcFlags: listOf(STRING),
  };
  const permutations = recordOf(listOf(either(STRING, { type: "number" }, { type: "null" })));
  const entry = fields(
    {},
    {
      ...settings,
      files: either(STRING, listOf(STRING)),
      shaderMake: STRING,
      entryPoints: recordOf(either(profile, options.stage)),
      permutations: either(permutations, listOf(permutations)),
      suffix: { type: "string", pattern: "^[\\w.-]+$", title: "letters, digits, dots and dashes" },
    },
  );
  return fields({}, { $schema: STRING, ...settings, outDir: STRING, shaders: listOf(entry) });
}
