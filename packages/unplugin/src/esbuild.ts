import { unplugin, type Unplugin } from "./compiling.js";

const xshade: Unplugin["esbuild"] = unplugin.esbuild;
export default xshade;
