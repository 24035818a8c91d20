/** `@x/unplugin/glsl`: shaders as strings, in place of vite-plugin-glsl. */
import { createFilter } from "@rollup/pluginutils";
import type { UnpluginInstance } from "unplugin";
import { createPlugin } from "./plugin.js";
import { splitId } from "./request.js";
import { buildString } from "./text/string.js";
import type { GlslOptions } from "./types.js";

type Unplugin = UnpluginInstance<GlslOptions | undefined, false>;

const SHADER_FILES = /\.(glsl|wgsl|vert|frag|vs|fs)$/;

const unplugin = createPlugin<GlslOptions>({
  name: "xshade-glsl",
  claims({ include = SHADER_FILES }) {
    const isIncluded = createFilter(include);
    return (id) => {
      const { file, query } = splitId(id);
      return query === "" && isIncluded(file);
    };
  },
  async build({ shader, files }, options) {
    const { text, diagnostics } = await buildString(shader, files, options);
    return { value: text, diagnostics };
  },
});

export type { GlslOptions };
export const rollup: Unplugin["rollup"] = unplugin.rollup;
export const webpack: Unplugin["webpack"] = unplugin.webpack;
export const esbuild: Unplugin["esbuild"] = unplugin.esbuild;
const glsl: Unplugin["vite"] = unplugin.vite;
export default glsl;
