/** What each bundler needs beyond the shared hook. */
import { resolve } from "node:path";
import type { UnpluginOptions } from "unplugin";
import { isInstalled } from "./confine.js";
import { readText } from "./files.js";
import { PROGRAM_IMPORT, resolveProgram, splitId } from "./request.js";

/** What the hooks of one plugin share. */
export interface Host {
  /** The bundler's root folder, once it has said. */
  root: string;
  /** For each shader that has errors now, the paths where an edit could mend it. */
  readonly failures: Map<string, ReadonlySet<string>>;
  /** Whether the imports of this file are the plugin's to resolve. */
  readonly serves: (importer: string) => boolean;
  readonly claims: (id: string) => boolean;
}

type RollupHooks = NonNullable<UnpluginOptions["rollup"]>;
type ViteHooks = NonNullable<UnpluginOptions["vite"]>;

export function rollupHooks({ claims, serves }: Host): RollupHooks {
  return {
    async resolveId(id, importer) {
      if (!serves(importer ?? "")) return null;
      const find = async (file: string, query: string) => {
        const resolved = await this.resolve(file, importer);
        return resolved ? { ...resolved, id: splitId(resolved.id).file + query } : undefined;
      };
      const { file, query } = splitId(id);
      // Rollup alone takes a query for a part of the file's name.
      return query && claims(id) ? find(file, `?${query}`) : resolveProgram(id, find);
    },
    // A bundler reads only UTF-8.
    load(id) {
      const { file } = splitId(id);
      if (!claims(id)) return null;
      this.addWatchFile(file);
      return readText(file);
    },
  };
}

/** Vite builds workers and dependencies apart, without the project's plugins. `copy` makes one for them. */
export function viteHooks(
  host: Host,
  copy: (bundler: "rollup" | "esbuild", serves: Host["serves"]) => unknown,
): ViteHooks {
  let isServing = false;
  return {
    config(config) {
      host.root = resolve(config.root ?? ".");
      const hasRolldown = "rolldownVersion" in (this?.meta ?? {});
      // The search for dependencies runs these on the project's own files too.
      const optimizeDeps = hasRolldown
        ? { rolldownOptions: { plugins: [copy("rollup", isInstalled)] } }
        : { esbuildOptions: { plugins: [copy("esbuild", isInstalled)] } };
      return {
        worker: { plugins: () => [copy("rollup", host.serves)] },
        optimizeDeps,
      } as typeof config;
    },
    configResolved({ root, command }) {
      host.root = root;
      isServing = command === "serve";
    },
    resolveId: {
      filter: { id: PROGRAM_IMPORT },
      handler(id, importer) {
        return resolveProgram(id, async (file, query) => {
          const resolved = await this.resolve(file, importer);
          return resolved ? splitId(resolved.id).file + query : undefined;
        });
      },
    },
    // The server reads files itself, and so keeps to its `server.fs` rules.
    load: (id) => (!isServing && host.claims(id) ? readText(splitId(id).file) : null),
    // Vite links a module to its watched files only when the module compiles.
    hotUpdate({ file, modules }) {
      const { moduleGraph, hot } = this.environment;
      const waiting = [...host.failures]
        .filter(([, paths]) => paths.has(resolve(file)))
        .flatMap(([id]) => moduleGraph.getModuleById(id) ?? []);
      // A module that never compiled has kept the page from starting, so nothing there can update.
      if (waiting.some(({ isSelfAccepting }) => isSelfAccepting === undefined))
        hot.send({ type: "full-reload" });
      return waiting.length > 0 ? [...new Set([...modules, ...waiting])] : undefined;
    },
  };
}

export function esbuildHooks(host: Host): UnpluginOptions["esbuild"] {
  return {
    setup(build) {
      host.root = build.initialOptions.absWorkingDir ?? host.root;
      build.onResolve(
        { filter: PROGRAM_IMPORT },
        ({ path: specifier, importer, resolveDir, kind }) =>
          resolveProgram(specifier, async (file, suffix) => {
            if (!host.serves(importer)) return undefined;
            const { path } = await build.resolve(file, { resolveDir, kind });
            return path ? { path, suffix } : undefined;
          }),
      );
    },
  };
}

export function webpackHook(host: Host): UnpluginOptions["webpack"] {
  return (compiler) => {
    host.root = compiler.context;
    compiler.hooks.normalModuleFactory.tap("xshade", (factory) => {
      factory.hooks.beforeResolve.tapPromise("xshade", async (data) => {
        const find = (file: string, query: string): Promise<string | undefined> =>
          new Promise((done) => {
            factory
              .getResolver("normal")
              .resolve({}, data.context, file, {}, (error) =>
                done(error ? undefined : file + query),
              );
          });
        data.request = (await resolveProgram(data.request, find)) ?? data.request;
      });
    });
  };
}
