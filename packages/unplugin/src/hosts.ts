/** What Rollup and Vite need beyond the shared hook. */
import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import type { UnpluginOptions } from "unplugin";
import { parseId, SHADER_ID } from "./request.js";

/** For each shader that has errors now, the paths where an edit could mend it. */
export type Failures = Map<string, ReadonlySet<string>>;

const hasQuery = (id: string): boolean => SHADER_ID.test(id) && parseId(id).file !== id;

/** Rollup alone takes a query for a part of the file's name. */
export const ROLLUP_HOOKS: UnpluginOptions["rollup"] = {
  async resolveId(id, importer) {
    if (!hasQuery(id)) return null;
    const { file, form } = parseId(id);
    const resolved = await this.resolve(file, importer);
    return resolved && { ...resolved, id: `${resolved.id}?${form}` };
  },
  load(id) {
    if (!hasQuery(id)) return null;
    const { file } = parseId(id);
    this.addWatchFile(file);
    return readFile(file, "utf8");
  },
};

/** Vite links a module to its watched files only when the module compiles. */
export function viteHooks(failures: Failures): UnpluginOptions["vite"] {
  return {
    hotUpdate({ file, modules }) {
      const { moduleGraph, hot } = this.environment;
      const waiting = [...failures]
        .filter(([, paths]) => paths.has(resolve(file)))
        .flatMap(([id]) => moduleGraph.getModuleById(id) ?? []);
      // A module that never compiled has kept the page from starting, so nothing there can update.
      if (waiting.some(({ isSelfAccepting }) => isSelfAccepting === undefined))
        hot.send({ type: "full-reload" });
      return waiting.length > 0 ? [...new Set([...modules, ...waiting])] : undefined;
    },
  };
}
