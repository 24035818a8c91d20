/** `@x/compiler/environments`: for tools that run a front end themselves, or fetch three.js. */
export { checkInEnvironment, type Attempt } from "./environments/check.js";
export type * from "./environments/environment.js";
export { extendEnvironment, resolveEnvironment } from "./environments/presets.js";
export { likelyStage } from "./environments/readings.js";
export { threeEnvironment } from "./environments/three.js";
export { isWhole } from "./environments/whole.js";
