// What the apps' bundles share. They are made from the stages' source, and so need no other build.

/** See packages/preprocessor/rollup.config.js. */
export const smallDecoder = {
  name: "small-decoder",
  resolveId: {
    filter: { id: /^@exodus\/bytes\/encoding-browser\.js$/ },
    async handler(id, importer) {
      return (await this.resolve(id, importer)).id.replace(/\.js$/, ".browser.js");
    },
  },
  // Rolldown keeps these unused exports, and reading the globals loads all of Node's streams.
  transform: {
    filter: { id: /encoding-browser\.browser\.js$/ },
    handler: (code) => code.replaceAll(", TextDecoderStream, TextEncoderStream", ""),
  },
};

export const fromSource = {
  platform: "node",
  resolve: { conditionNames: ["@x/source", "node", "import"], mainFields: ["module", "main"] },
  transform: { target: "es2022" },
  optimization: { inlineConst: { mode: "all" } },
  checks: { pluginTimings: false },
};
