/** Finds included files where glslc does, and spells their paths as it does: depfiles and messages show them. */
import type { IncludeResolver } from "@x/preprocessor";
import { readIncluded, realPathOf } from "../files/read.js";

const ABSOLUTE = /^(\/|[a-z]:\/)/i;

const withSlashes = (path: string): string => path.replaceAll("\\", "/");

/** The folder is kept as it was typed, and "" is the current one. */
function below(folder: string, name: string): string {
  return folder === "" || folder.endsWith("/") ? folder + name : `${folder}/${name}`;
}

function folderOf(file: string): string {
  const end = withSlashes(file).lastIndexOf("/");
  return end === 0 ? "/" : file.slice(0, Math.max(end, 0));
}

/** Adds each file that is found to `found`. */
export function glslcIncludes(
  includeFolders: readonly string[],
  found: Map<string, Uint8Array>,
): IncludeResolver {
  return (written, { from, system }) => {
    const name = withSlashes(written);
    const folders = system ? includeFolders : [folderOf(from), ...includeFolders];
    for (const folder of ABSOLUTE.test(name) ? [""] : folders) {
      const file = below(withSlashes(folder), name);
      const text = found.get(file) ?? readIncluded(file);
      if (!text) continue;
      found.set(file, text);
      return { file, text, identity: realPathOf(file) };
    }
    return undefined;
  };
}
