import { unplugin, type Unplugin } from "./compiling.js";

const xshade: Unplugin["vite"] = unplugin.vite;
export default xshade;
