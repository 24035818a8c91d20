export {
  projectSchema,
  type Entry,
  type Format,
  type ProjectConfig,
  type Settings,
} from "./config.js";
export { findProjectFile, PROJECT_FILE } from "./find.js";
export { installedThree, withInstalled } from "./installed.js";
export { expandPatterns, isInside, matcherOf, type Expansion } from "./patterns.js";
export { parseProject, ProjectError, readProject, type Project } from "./read.js";
export * from "./settings.js";
export * from "./variants.js";
