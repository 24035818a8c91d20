/** Where includes may come from: the project, and its packages. */
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { isInside } from "@x/project";

/** The folder itself, and each one above it. */
export function ancestorsOf(folder: string): string[] {
  return folder === dirname(folder) ? [folder] : [folder, ...ancestorsOf(dirname(folder))];
}

export const realPathOf = (path: string): string =>
  existsSync(path) ? realpathSync.native(path) : path;

export const isInstalled = (path: string): boolean => path.split(/[\\/]/).includes("node_modules");

const manifestIn = (folder: string): string => join(folder, "package.json");

function isWorkspace(folder: string): boolean {
  if (existsSync(join(folder, "pnpm-workspace.yaml"))) return true;
  const manifest = manifestIn(folder);
  return existsSync(manifest) && /"workspaces"\s*:/.test(readFileSync(manifest, "utf8"));
}

/** The workspace that a folder is in, or else its package, or else the folder. */
export function projectOf(folder: string): string {
  const above = ancestorsOf(folder);
  const workspace = isInstalled(folder) ? undefined : above.find(isWorkspace);
  return workspace ?? above.find((each) => existsSync(manifestIn(each))) ?? folder;
}

/** The installed package that a path leads into, if an import from one of the folders could reach it. */
function packageOf(path: string, folders: readonly string[]): string | undefined {
  const parts = path.split(sep);
  const at = parts.lastIndexOf("node_modules");
  const owner = parts.slice(0, at).join(sep) + sep;
  if (at < 0 || !folders.some((folder) => (folder + sep).startsWith(owner))) return undefined;
  return parts.slice(0, at + (parts[at + 1]?.startsWith("@") ? 3 : 2)).join(sep);
}

export interface Bounds {
  /** The project's own folders, which an installed package cannot include from. */
  readonly project: readonly string[];
  readonly includeFolders: readonly string[];
  /** When not empty, these replace all others. */
  readonly includeRoots: readonly string[];
}

/** `includer` is a real path. Links count as where they lead. */
export function mayInclude(path: string, includer: string, bounds: Bounds): boolean {
  const real = realPathOf(path);
  const holds = (root: string | undefined): boolean => !!root && isInside(realPathOf(root), real);
  if (bounds.includeRoots.length > 0) return bounds.includeRoots.some(holds);
  return (
    (!isInstalled(includer) && bounds.project.some(holds)) ||
    bounds.includeFolders.some(holds) ||
    holds(projectOf(dirname(includer))) ||
    holds(packageOf(path, [dirname(includer), ...bounds.project]))
  );
}
