/** Reads the files of one import, remembers where it looked, and names them without the machine's paths. */
import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve } from "node:path";
import { decode, type IncludeResolver } from "@x/preprocessor";
import { ancestorsOf, mayInclude, realPathOf, type Bounds } from "./confine.js";

export interface ShaderFile {
  /** A real path. */
  readonly path: string;
  /** What the compiler knows it by, and so what source maps and debug information hold. */
  readonly name: string;
  readonly text: string;
}

export interface Search extends Bounds {
  /** Where names that start with a slash are looked for. */
  readonly slashRoots: readonly string[];
  /** Added to a name where there is no file without it. */
  readonly defaultExtension: string;
}

const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile();

export function readText(path: string): string | undefined {
  try {
    return isFile(path) ? decode(readFileSync(path)) : undefined;
  } catch {
    // The missing file is reported at the line that asks for it.
    return undefined;
  }
}

export class Files {
  /** By name. */
  readonly found = new Map<string, ShaderFile>();
  /** Paths where a file was looked for in vain. */
  readonly missed = new Set<string>();
  /** The names of includes that exist, but out of bounds. */
  readonly refused = new Set<string>();
  /** Files that are read besides shaders. */
  readonly settings = new Set<string>();
  private readonly byPath = new Map<string, ShaderFile>();
  private readonly root: string;

  constructor(root: string) {
    this.root = realPathOf(root);
  }

  add(given: string, text: string): ShaderFile {
    const path = realPathOf(resolve(given));
    const file = this.byPath.get(path) ?? { path, name: this.nameFor(path), text };
    this.byPath.set(path, file);
    this.found.set(file.name, file);
    return file;
  }

  private open(path: string): ShaderFile | undefined {
    const text = this.byPath.get(realPathOf(path))?.text ?? readText(path);
    return text === undefined ? undefined : this.add(path, text);
  }

  /** `chain` is the includers, innermost first. A name in angle brackets skips their folders. */
  include(
    name: string,
    isSystem: boolean,
    chain: readonly ShaderFile[],
    search: Search,
  ): ShaderFile | undefined {
    const paths = candidates(name.replaceAll("\\", "/"), isSystem, chain, search);
    const isAllowed = (path: string): boolean => mayInclude(path, chain[0].path, search);
    const found = paths.find((path) => isFile(path) && isAllowed(path));
    if (found) return this.open(found);
    if (paths.some(isFile)) this.refused.add(name);
    for (const path of paths.filter(isAllowed)) this.missed.add(path);
    return undefined;
  }

  /** For one run of the compiler's own preprocessor. */
  resolver(search: Search): IncludeResolver {
    let chain: ShaderFile[] = [];
    return (name, { from, system }) => {
      const includer = this.found.get(from);
      if (!includer) return undefined;
      chain = chain.includes(includer)
        ? chain.slice(chain.indexOf(includer))
        : [includer, ...chain];
      const file = this.include(name, system, chain, search);
      return file && { file: file.name, text: file.text };
    };
  }

  /** Of a file outside the root, only as much of its path as tells it from the others. */
  private nameFor(path: string): string {
    const fromRoot = relative(this.root, path).replaceAll("\\", "/");
    if (!fromRoot.startsWith("../") && !isAbsolute(fromRoot)) return fromRoot;
    let name = `../${fromRoot.replace(/^.*\/node_modules\/|^.*\//, "")}`;
    while (this.found.has(name)) name = `../${name}`;
    return name;
  }
}

function candidates(
  name: string,
  isSystem: boolean,
  chain: readonly ShaderFile[],
  { includeFolders, slashRoots, defaultExtension }: Search,
): string[] {
  const near = chain.map(({ path }) => dirname(path));
  const packages = ancestorsOf(near[0]).map((folder) => join(folder, "node_modules"));
  const folders = isSystem
    ? includeFolders
    : [...near, ...includeFolders, ...(name.startsWith(".") ? [] : packages)];
  const paths = isAbsolute(name)
    ? [...slashRoots.map((root) => join(root, name)), resolve(name)]
    : folders.map((folder) => join(folder, name));
  if (isSystem) return paths;
  const hasSuffix = /\.\w+$/.test(name);
  return paths.flatMap((path) => {
    const completed = `${path}.${defaultExtension}`;
    return hasSuffix ? [path, completed] : [completed, path];
  });
}
