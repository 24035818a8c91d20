export { assignInterfaces, link, linkStages, linkUnit, type LinkResult } from "./link.js";
export { RESOURCE_CLASSES } from "./options.js";
export type { BindingShift, LinkOptions, ResourceClass } from "./options.js";
export type { ReflectionListOptions } from "./reflection/database.js";
export { listReflection } from "./reflection/listing.js";
export { checkTarget } from "./target/index.js";
export { mayNeedLayoutFeature } from "./target/layouts.js";
export { needsDeviceFeature } from "./target/messages.js";
