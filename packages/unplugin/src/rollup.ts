import { unplugin, type Unplugin } from "./plugin.js";

const xshade: Unplugin["rollup"] = unplugin.rollup;
export default xshade;
