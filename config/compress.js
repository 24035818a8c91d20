// A rollup plugin that lets terser simplify and reorder a chunk, which a user's bundler may not do.
// It takes 1.5 kB off the gzipped compiler. Names and indentation stay, for stack traces.
import { minify } from "terser";

const OPTIONS = {
  ecma: 2022,
  module: true,
  mangle: false,
  compress: {
    passes: 2,
    lhs_constants: false,
    pure_getters: true,
    // Functions and tables compress better apart.
    hoist_funs: true,
    // A function that is moved into its caller becomes a closure, made at each call.
    inline: false,
    reduce_funcs: false,
    // Bundlers drop unused declarations one statement at a time.
    join_vars: false,
    sequences: false,
  },
  format: { beautify: true, indent_level: 2, preserve_annotations: true },
};

export function compress() {
  return { name: "compress", renderChunk: async (code) => (await minify(code, OPTIONS)).code };
}
