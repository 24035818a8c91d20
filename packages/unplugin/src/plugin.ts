/** What both plugins share, in the form that unplugin turns into each bundler's own. */
import { createFilter } from "@rollup/pluginutils";
import { hasErrors, type Diagnostic } from "@x/diagnostics";
import { ProjectError } from "@x/project";
import { createUnplugin, type UnpluginFactory, type UnpluginInstance } from "unplugin";
import { Files, readText, type ShaderFile } from "./files.js";
import { esbuildHooks, rollupHooks, viteHooks, webpackHook, type Host } from "./hosts.js";
import { badProjectFile, unplaced } from "./messages.js";
import { writeModule } from "./module.js";
import { toMessage } from "./report.js";
import { splitId } from "./request.js";
import { shaderOf, type Shader } from "./settings.js";
import type { GlslOptions, Options } from "./types.js";

export interface Built {
  /** The module's default export. It is not used when there are errors. */
  readonly value: object | string;
  readonly diagnostics: readonly Diagnostic[];
}

export interface Import {
  readonly id: string;
  readonly shader: Shader;
  readonly files: Files;
  /** Gives another file its own settings. */
  readonly shaderOf: (file: ShaderFile) => Shader;
}

export interface Kind<Own> {
  readonly name: string;
  readonly claims: (options: Own) => (id: string) => boolean;
  readonly build: (request: Import, options: Own) => Built | Promise<Built>;
}

/** A bundler reads any file as plain UTF-8: this finds a byte-order mark, other bytes, or an end mark. */
const UNDECODED = /[\uFEFF\uFFFD]|[^\P{Cc}\s]$/u;

/** Another plugin has done the file, as one that is listed for workers has. */
const IS_MODULE = /^export\s+(default\b|\{)/m;

function projectFailure(error: unknown): Built {
  if (!(error instanceof ProjectError)) throw error;
  const { file, line, column, message } = error;
  const start = { offset: 0, line, column };
  return {
    value: "",
    diagnostics: [{ ...unplaced(badProjectFile, message), file, start, end: start }],
  };
}

export function createPlugin<Own extends Options & Pick<GlslOptions, "watch">>(
  kind: Kind<Own>,
): UnpluginInstance<Own | undefined, false> {
  const factoryAt =
    (root: string, serves: Host["serves"]): UnpluginFactory<Own | undefined, false> =>
    (options = {} as Own, { framework }) => {
      const showsFrames = framework === "vite" || framework === "rollup";
      const [isOurs, isWanted] = [kind.claims(options), createFilter(null, options.exclude)];
      const host: Host = {
        root,
        serves,
        failures: new Map(),
        claims: (id) => isOurs(id) && isWanted(id) && isWanted(splitId(id).file),
      };

      async function build(id: string, given: string, files: Files): Promise<Built> {
        const { file } = splitId(id);
        const text = UNDECODED.test(given) ? (readText(file) ?? given) : given;
        const settle = (each: ShaderFile): Shader => shaderOf(each, files, host.root, options);
        const shader = settle(files.add(file, text));
        return kind.build({ id, shader, files, shaderOf: settle }, options);
      }

      return {
        name: kind.name,
        enforce: "pre",
        rollup: rollupHooks(host),
        vite: viteHooks(host, (bundler, own) =>
          createUnplugin(factoryAt(host.root, own))[bundler](options),
        ),
        esbuild: esbuildHooks(host),
        webpack: webpackHook(host),
        transformInclude: host.claims,
        async transform(text, id) {
          if (IS_MODULE.test(text)) return null;
          const files = new Files(host.root);
          const { value, diagnostics } = await build(id, text, files).catch(projectFailure);
          const hasFailed = hasErrors(diagnostics);

          // After an error, a file that appears where one was missed may mend it.
          const read = [...[...files.found.values()].map(({ path }) => path), ...files.settings];
          const watched = hasFailed ? [...read, ...files.missed] : read;
          if (options.watch !== false) watched.slice(1).forEach((path) => this.addWatchFile(path));
          if (hasFailed) host.failures.set(id, new Set(watched));
          else host.failures.delete(id);

          const messageOf = (list: Diagnostic[]) => toMessage(list, files, read[0], showsFrames);
          for (const warning of diagnostics.filter(({ severity }) => severity === "warning"))
            this.warn(messageOf([warning]));
          if (hasFailed)
            this.error(messageOf(diagnostics.filter(({ severity }) => severity === "error")));

          // In webpack and esbuild `error` returns, and the build goes on to its other modules.
          const code = writeModule(hasFailed ? {} : value);
          const map = { version: 3, names: [], sources: [], mappings: "" };
          // Rolldown would take a file such as a .txt for text, and quote the module again.
          return { code, map, moduleType: "js" };
        },
      };
    };
  return createUnplugin((options, meta) => factoryAt(process.cwd(), () => true)(options, meta));
}
