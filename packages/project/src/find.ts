/** `@x/project/find`: an entry of its own, so that a caller loads the rest only when there is a file. */
import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

export const PROJECT_FILE = "xshade.json";

/** The nearest project file, in this folder or above it. */
export function findProjectFile(start: string): string | undefined {
  for (let folder = resolve(start); ; folder = dirname(folder)) {
    const path = join(folder, PROJECT_FILE);
    if (existsSync(path)) return path;
    if (folder === dirname(folder)) return undefined;
  }
}
