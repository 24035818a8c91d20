/** From the text of a project file to its settings. It is JSON, with comments and trailing commas. */
import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import {
  findMismatch,
  pathText,
  profileOptions,
  type Mismatch,
  type Path,
} from "@x/compiler/internal";
import { decode, type SourceText } from "@x/preprocessor";
import {
  findNodeAtLocation,
  getNodeValue,
  parseTree,
  printParseErrorCode,
  type ParseError,
} from "jsonc-parser";
import { projectSchema, type Entry, type ProjectConfig } from "./config.js";

export interface Project {
  /** An absolute path. */
  readonly file: string;
  /** The folder that its paths start from. */
  readonly root: string;
  readonly config: ProjectConfig;
}

/** A mistake in a project file. The message starts with the file, the line and the column. */
export class ProjectError extends Error {
  override readonly name = "ProjectError";
  readonly file: string;
  readonly line: number;
  readonly column: number;

  constructor(file: string, textBefore: string, problem: string) {
    const lines = textBefore.split(/\r\n?|\n/);
    const column = lines[lines.length - 1].length + 1;
    super(`${file}:${lines.length}:${column}: ${problem}`);
    this.file = file;
    this.line = lines.length;
    this.column = column;
  }
}

function hasProfile({ profile, entryPoints = {} }: Entry): boolean {
  return profile !== undefined || Object.values(entryPoints).some(profileOptions);
}

/** What the schema cannot say. */
function* entryMismatches(entry: Entry, path: Path): Generator<Mismatch> {
  const { files, shaderMake, profile, entryPoints = {}, permutations = [] } = entry;
  if ((files === undefined) === (shaderMake === undefined))
    yield { path, problem: "needs either 'files' or 'shaderMake'" };
  for (const name of ["entryPoints", "permutations", "suffix"] as const)
    if (shaderMake && entry[name])
      yield { path: [...path, name], problem: "does not apply to 'shaderMake'" };
  if (entry.flags && (shaderMake || hasProfile(entry)))
    yield { path: [...path, "flags"], problem: "must be 'dxcFlags' for a shader with a profile" };
  for (const word of [profile, ...Object.values(entryPoints)])
    if (word?.includes("_") && !profileOptions(word))
      yield { path, problem: `has '${word}', which is no profile for SPIR-V` };
  for (const [name, values] of [permutations].flat().flatMap((table) => Object.entries(table)))
    if (values.length === 0)
      yield { path: [...path, "permutations"], problem: `gives '${name}' no value` };
}

function configMismatch(config: unknown): Mismatch | undefined {
  const mismatch = findMismatch(config, projectSchema());
  if (mismatch) return mismatch;
  const { profile, shaders = [] } = config as ProjectConfig;
  if (profile && !profileOptions(profile))
    return { path: ["profile"], problem: "is no profile for SPIR-V" };
  return shaders.flatMap((entry, i) => [...entryMismatches(entry, ["shaders", i])]).at(0);
}

const inWords = (code: string): string => code.replace(/(?<=.)[A-Z]/g, " $&").toLowerCase();

/** Throws a `ProjectError` at the first mistake. */
export function parseProject(source: SourceText, file: string): Project {
  const text = decode(source);
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const error = errors.at(0);
  if (error) {
    const problem = `this is not JSON: ${inWords(printParseErrorCode(error.error))}`;
    throw new ProjectError(file, text.slice(0, error.offset), problem);
  }
  const config: unknown = tree ? getNodeValue(tree) : {};
  const mismatch = configMismatch(config);
  if (!mismatch)
    return { file: resolve(file), root: dirname(resolve(file)), config: config as ProjectConfig };
  const { path, problem } = mismatch;
  const offset = tree && findNodeAtLocation(tree, path)?.offset;
  throw new ProjectError(file, text.slice(0, offset), `${pathText(path) || "the file"} ${problem}`);
}

export function readProject(file: string): Project {
  let bytes: Uint8Array;
  try {
    bytes = readFileSync(file);
  } catch (error) {
    throw new ProjectError(file, "", `cannot be read (${(error as NodeJS.ErrnoException).code})`);
  }
  return parseProject(bytes, file);
}
