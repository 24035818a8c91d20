// The decoder's build for browsers is a few lines over the platform's TextDecoder, which Node has too.
// It is copied in, because an import would give Node users the whole library, with all its tables.
import { nodeResolve } from "@rollup/plugin-node-resolve";
import library from "../../config/rollup.js";

export default {
  ...library,
  external: (id) => !id.startsWith("@exodus/bytes") && library.external(id),
  // It reads `TextDecoderStream` and never uses it, which would load Node's streams.
  treeshake: { ...library.treeshake, propertyReadSideEffects: false },
  plugins: [nodeResolve({ browser: true, resolveOnly: ["@exodus/bytes"] }), ...library.plugins],
};
