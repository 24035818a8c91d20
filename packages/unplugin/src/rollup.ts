import { unplugin, type Unplugin } from "./compiling.js";

const xshade: Unplugin["rollup"] = unplugin.rollup;
export default xshade;
