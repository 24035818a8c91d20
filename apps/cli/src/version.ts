import manifest from "../package.json" with { type: "json" };

export const VERSION: string = manifest.version;

/** The release of glslang whose output we match, in the form that build scripts parse. */
export const REFERENCE_VERSION = "11:16.6.0";
