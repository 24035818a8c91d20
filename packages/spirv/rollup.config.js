// The large enumerations stay modules of their own. Folded into one file they would become frozen
// objects, which are built at import, slow to read, and opaque to the next bundler.
import library from "../../config/rollup.js";

const ENUMERATIONS = ["op", "built-in", "capability", "decoration", "execution-mode"];
const isEnumeration = (id) => ENUMERATIONS.some((name) => id === `./${name}.js`);

export default {
  ...library,
  input: {
    ...library.input,
    ...Object.fromEntries(ENUMERATIONS.map((name) => [name, `src/generated/${name}.ts`])),
  },
  external: (id) => isEnumeration(id) || library.external(id),
  makeAbsoluteExternalsRelative: false,
  output: { ...library.output, chunkFileNames: "[name].chunk.js" },
};
