export { assignWebGlInterface } from "./webgl/assign.js";
export { convertClipSpace, type ClipSpaceConversion } from "./webgl/clip-space.js";
export { describeWebGl, type WebGlLayout } from "./webgl/layout.js";
export { retarget } from "./webgl/retarget.js";
