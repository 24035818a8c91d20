/** Finds the shaders that include a file, without checking every shader of the workspace. */
import type { IncludeResolver } from "@x/preprocessor";
import { dirname, isAbsolute } from "pathe";
import { buildsFor, type HidesName } from "./other-builds.js";
import { type Files, resolverOf, type Shader } from "./shader.js";
import type { Workspace } from "./workspace.js";

const INCLUDE = /^[ \t]*#[ \t]*include\b[ \t]*(?:"([^"\r\n]*)"|<([^>\r\n]*)>)?/gm;
/** Stands for any file, where a macro or a bundler decides which one is included. */
const ANY_FILE = "*";

function remembered<T>(compute: (key: string) => T): (key: string) => T {
  const known = new Map<string, { value: T }>();
  return (key) => {
    const entry = known.get(key) ?? { value: compute(key) };
    known.set(key, entry);
    return entry.value;
  };
}

/** The real paths that a file's `#include` lines lead to, in every branch of every `#if`. */
function reachOf(files: Files, include: IncludeResolver, root: string): Set<string> {
  const reached = new Set([root]);
  const follow = (from: string, outer: readonly string[]): void => {
    const includers = [...outer, from];
    for (const [, quoted, angled] of (files.read(from) ?? "").matchAll(INCLUDE)) {
      const name = quoted ?? angled;
      const file =
        name && include(name, { from, system: !quoted, depth: includers.length, includers })?.file;
      if (!file && !angled && /^[^.]*$|\.glsl$/.test(name ?? "")) reached.add(ANY_FILE);
      if (!file || reached.has(file)) continue;
      reached.add(file);
      follow(file, includers);
    }
  };
  follow(root, []);
  return reached;
}

/**
 * Reads the shaders of the workspace, or without one those around `origin`. The result gives a
 * file's own shader and all that include it, whether they are open or not, in each build that
 * matters to `name`.
 */
export function includerSearch(
  workspace: Workspace,
  origin: Shader,
  name: string,
): (path: string) => Shader[] {
  const { roots, host } = workspace;
  const files: Files = {
    realPath: remembered((path) => workspace.files.realPath(path)),
    read: remembered((path) => workspace.files.read(path)),
  };
  const open = workspace.openDocuments().flatMap((document) => workspace.shadersIn(document));
  const folders = roots.length > 0 || !isAbsolute(origin.path) ? roots : [dirname(origin.path)];
  const closed = folders
    .flatMap((folder) => host.shadersUnder(folder))
    .filter((path) => !workspace.isOpen(files.realPath(path)))
    .map((path) => {
      const include = resolverOf(files, path, workspace.projectOf(path));
      return { path, reach: reachOf(files, include, files.realPath(path)) };
    });
  // A header's name may not tell its language, which is then that of what it includes.
  const shadersOf = remembered((path) =>
    workspace.shadersOf(path, files.read(files.realPath(path)) ?? "", origin.profile.language),
  );
  const hidesName: HidesName = (shader, from, line) => {
    const [[, quoted, angled] = []] = line.matchAll(INCLUDE);
    const included = quoted ?? angled;
    if (!included) return false;
    const include = resolverOf(files, shader.path, shader.project);
    const file = include(included, { from, system: !quoted, depth: 1 })?.file;
    if (!file || shader.includes(file)) return false;
    return [...reachOf(files, include, file)].some((path) => files.read(path)?.includes(name));
  };
  const builds = new Map<Shader, Shader[]>();
  const buildsOf = (shader: Shader): Shader[] => {
    const known = builds.get(shader) ?? buildsFor(shader, name, hidesName);
    builds.set(shader, known);
    return known;
  };
  return (wanted) => {
    const likely = closed.filter(({ reach }) => reach.has(wanted) || reach.has(ANY_FILE));
    return [...open, ...likely.flatMap(({ path }) => shadersOf(path))]
      .flatMap(buildsOf)
      .filter((shader) => shader.includes(wanted));
  };
}
