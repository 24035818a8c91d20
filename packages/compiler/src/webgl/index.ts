import type { WebGlSupport } from "../toolchain.js";
import { webglFrontEnd } from "./front-end.js";
import { layoutOf } from "./layout.js";
import { linkAndAdapt } from "./link.js";

export const webgl: WebGlSupport = { frontEnd: webglFrontEnd, link: linkAndAdapt, layoutOf };
