/** Diagnostics about names, versions and extensions. */
import { defineError, defineWarning } from "@x/diagnostics";

export const unavailableFeature = /* @__PURE__ */ defineError(
  "unavailable-feature",
  (what: string, language: string) => `${what} is not available in ${language}`,
);
export const removedFeature = /* @__PURE__ */ defineError(
  "removed-feature",
  (what: string, language: string) => `${what} was removed in ${language}`,
);
export const extensionNeeded = /* @__PURE__ */ defineError(
  "extension-needed",
  (what: string, extensions: readonly string[]) =>
    `${what} needs an extension that is off: ${extensions.join(" or ")}`,
);
export const extensionUsed = /* @__PURE__ */ defineWarning(
  "extension-used",
  (what: string, extension: string) => `${what} uses the extension ${extension}`,
);
export const wrongStage = /* @__PURE__ */ defineError(
  "wrong-stage",
  (what: string, stage: string, stages: readonly string[]) =>
    `${what} is not available in the ${stage} stage, only in: ${stages.join(", ")}`,
);
export const wrongTarget = /* @__PURE__ */ defineError(
  "wrong-target",
  (what: string, condition: string) => `${what} is only available ${condition}`,
);
export const redefinition = /* @__PURE__ */ defineError(
  "redefinition",
  (name: string) => `'${name}' is already declared in this scope`,
);
export const reservedPrefix = /* @__PURE__ */ defineError(
  "reserved-prefix",
  (name: string) => `'${name}' cannot be declared: names that start with 'gl_' are reserved`,
);
export const reservedUnderscores = /* @__PURE__ */ defineError(
  "reserved-underscores",
  (name: string) => `'${name}' cannot be declared: ESSL 100 reserves names that contain '__'`,
);
export const riskyUnderscores = /* @__PURE__ */ defineWarning(
  "double-underscore",
  (name: string) => `'${name}' contains '__', which is reserved for the implementation`,
);
export const missingStage = /* @__PURE__ */ defineError(
  "missing-stage",
  () => "the shader's stage is not known; pass the 'stage' option",
);
export const unsupportedExtension = /* @__PURE__ */ defineError(
  "unsupported-extension",
  // Build scripts probe for an extension by looking for these words.
  (name: string) => `extension not supported: ${name}`,
);
export const unknownExtension = /* @__PURE__ */ defineWarning(
  "unknown-extension",
  (name: string) => `extension not supported: ${name}; it stays off`,
);
export const allExtensions = /* @__PURE__ */ defineError(
  "all-extensions",
  (behavior: string) => `'all' takes 'warn' or 'disable', not '${behavior}'`,
);
export const conflictingExtensions = /* @__PURE__ */ defineError(
  "conflicting-extensions",
  (name: string, other: string) => `${name} cannot be used together with ${other}`,
);
export const newerSpirvNeeded = /* @__PURE__ */ defineError(
  "newer-spirv-needed",
  (what: string, version: string) => `${what} needs a target with SPIR-V ${version} or later`,
);
export const malformedPragma = /* @__PURE__ */ defineError(
  "malformed-pragma",
  (form: string) => `this pragma is written '#pragma ${form}'`,
);
export const hiddenMember = /* @__PURE__ */ defineError(
  "member-not-redeclared",
  (name: string) => `'${name}' cannot be used: the redeclaration of its block left it out`,
);
export const earlyWorkgroupSize = /* @__PURE__ */ defineError(
  "early-workgroup-size",
  () => "'gl_WorkGroupSize' is used before a 'layout(local_size_x = ...) in;' declaration",
);
export const unsizedIndexing = /* @__PURE__ */ defineError(
  "unsized-array-indexing",
  (remedy: string) => `this array has no size yet, so its index must be constant; ${remedy}`,
);
export const builtInArrayLimit = /* @__PURE__ */ defineError(
  "built-in-array-limit",
  (name: string, limit: string, max: number) => `'${name}' has at most ${max} elements (${limit})`,
);
export const looseStatement = /* @__PURE__ */ defineError(
  "statement-outside-function",
  () => "a statement must be inside a function",
);

export const localPragma = /* @__PURE__ */ defineError(
  "pragma-inside-function",
  (name: string) => `'#pragma ${name}' can only be used outside functions`,
);
export const exclusiveOutputs = /* @__PURE__ */ defineError(
  "exclusive-fragment-outputs",
  (name: string, other: string) => `a shader cannot have both '${other}' and '${name}' as outputs`,
);

export const renamedForVulkan = /* @__PURE__ */ defineError(
  "renamed-for-vulkan",
  (name: string, successor: string) =>
    `Vulkan has no '${name}': use '${successor}', or relaxed Vulkan rules (-R)`,
);

export const wrongPrimitiveIndices = /* @__PURE__ */ defineError(
  "wrong-primitive-indices",
  (name: string, primitive: string) =>
    `'${name}' cannot be used in a mesh shader that writes ${primitive}`,
);

export const builtInFunctionName = /* @__PURE__ */ defineError(
  "built-in-function-name",
  (name: string) => `'${name}' is a built-in function, so ESSL allows no global of that name`,
);
