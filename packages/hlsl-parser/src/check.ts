/** The checker: from a syntax tree to the intermediate form. */
export type {
  Descriptor,
  DxcOptions,
  HlslCheckOptions,
  RegisterMapping,
  RegisterShift,
  RegisterType,
} from "./check/options.js";
export { warningCodes } from "./check/warnings/groups.js";
export { check, type CheckResult } from "./check/unit.js";
export { type Analysis, analyze, type AnalyzeOptions } from "./tools/analyze.js";

export { listEntryPoints, listExports, type MarkedEntryPoint } from "./check/entry/library.js";
