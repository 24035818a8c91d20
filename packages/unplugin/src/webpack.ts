import { unplugin, type Unplugin } from "./plugin.js";

const xshade: Unplugin["webpack"] = unplugin.webpack;
export default xshade;
