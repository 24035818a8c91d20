import { defineError, defineWarning } from "@x/diagnostics";

export const unknownVersion = /* @__PURE__ */ defineError(
  "unknown-version",
  (version: number | string) => `there is no version ${version} of GLSL or ESSL`,
);
export const wrongProfile = /* @__PURE__ */ defineError(
  "wrong-profile",
  (version: number, takes: string) => `version ${version} takes ${takes}`,
);
export const versionTooLow = /* @__PURE__ */ defineError(
  "version-too-low",
  (what: string, versions: string) => `${what} needs ${versions} or later`,
);
export const compatibilityForSpirv = /* @__PURE__ */ defineError(
  "compatibility-for-spirv",
  () => "the compatibility profile cannot be compiled to SPIR-V",
);
export const misplacedVersion = /* @__PURE__ */ defineError(
  "misplaced-version",
  () => "only comments and white space may come before #version",
);
export const versionNotOnFirstLine = /* @__PURE__ */ defineWarning(
  "version-not-on-first-line",
  () => "from ESSL 300 on, #version belongs on the first line, and WebGL refuses it elsewhere",
);
export const reservedMacroName = /* @__PURE__ */ defineError(
  "reserved-macro-name",
  (name: string, why: string) => `'${name}' cannot be defined or undefined: ${why}`,
);
export const riskyMacroName = /* @__PURE__ */ defineWarning(
  "macro-name-with-double-underscore",
  (name: string) => `'${name}' has '__', which is kept for the implementation's own macros`,
);
export const reservedWord = /* @__PURE__ */ defineError(
  "reserved-word",
  (word: string) => `'${word}' is a reserved word in this version`,
);
export const literalTooLarge = /* @__PURE__ */ defineError(
  "literal-too-large",
  (bits: number) => `this integer does not fit in ${bits} bits`,
);
export const tokenTooLong = /* @__PURE__ */ defineError(
  "token-too-long",
  (length: number) => `ESSL allows at most ${length} characters in a name or a number`,
);
