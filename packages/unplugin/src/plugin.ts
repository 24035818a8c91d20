/** The plugin, in the form that unplugin turns into each bundler's own. */
import { resolve } from "node:path";
import { createUnplugin, type UnpluginFactory, type UnpluginInstance } from "unplugin";
import { trackIncludes } from "./files.js";
import { ROLLUP_HOOKS, viteHooks, type Failures } from "./hosts.js";
import { sourcesOf, toMessage } from "./messages.js";
import { writeModule } from "./module.js";
import { parseId, SHADER_ID } from "./request.js";
import { buildShader } from "./shader.js";
import type { Options } from "./types.js";

export type Unplugin = UnpluginInstance<Options | undefined, false>;

const factory: UnpluginFactory<Options | undefined, false> = (options = {}, meta) => {
  const { compile, includeFolders, exclude } = options;
  const showsFrames = meta.framework === "vite" || meta.framework === "rollup";
  const failures: Failures = new Map();
  return {
    name: "xshade",
    enforce: "pre",
    rollup: ROLLUP_HOOKS,
    vite: viteHooks(failures),
    transform: {
      filter: { id: { include: SHADER_ID, exclude } },
      handler(text, id) {
        const { file, form } = parseId(id);
        const includes = trackIncludes(includeFolders);
        const { fields, diagnostics } = buildShader(text, form, {
          ...(typeof compile === "function" ? compile(file) : compile),
          file,
          include: includes.resolver,
        });

        // After an error, a file that appears where one was missed may mend it.
        for (const [path, included] of includes.texts)
          if (included !== undefined || !fields) this.addWatchFile(path);
        if (fields) failures.delete(id);
        else failures.set(id, new Set([resolve(file), ...includes.texts.keys()]));

        const sources = sourcesOf(file, text, includes);
        const errors = diagnostics.filter(({ severity }) => severity === "error");
        for (const warning of diagnostics.filter(({ severity }) => severity === "warning"))
          this.warn(toMessage([warning], sources, showsFrames));
        if (errors.length > 0) this.error(toMessage(errors, sources, showsFrames));

        // In webpack and esbuild `error` returns, and the build goes on to its other modules.
        const code = writeModule(fields ?? {});
        return { code, map: { version: 3, names: [], sources: [], mappings: "" } };
      },
    },
  };
};

export const unplugin: Unplugin = createUnplugin(factory);
