export { link, linkUnit, type LinkResult } from "./link.js";
export type { BindingShift, LinkOptions, ResourceClass } from "./options.js";
export type { ReflectionListOptions } from "./reflection/database.js";
export { listReflection } from "./reflection/listing.js";
export { convertClipSpace, type ClipSpaceConversion } from "./clip-space.js";
export { describeWebGl, type WebGlLayout } from "./webgl/layout.js";
export { linkWebGl } from "./webgl/link.js";
