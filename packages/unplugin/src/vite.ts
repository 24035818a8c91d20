import { unplugin, type Unplugin } from "./plugin.js";

const xshade: Unplugin["vite"] = unplugin.vite;
export default xshade;
