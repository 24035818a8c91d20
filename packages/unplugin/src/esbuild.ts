import { unplugin, type Unplugin } from "./plugin.js";

const xshade: Unplugin["esbuild"] = unplugin.esbuild;
export default xshade;
