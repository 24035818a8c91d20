import { unplugin, type Unplugin } from "./compiling.js";

const xshade: Unplugin["webpack"] = unplugin.webpack;
export default xshade;
