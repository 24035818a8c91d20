/** Diagnostics about qualifiers. */
import { defineError, defineWarning } from "@x/diagnostics";

export const misplacedQualifier = /* @__PURE__ */ defineError(
  "misplaced-qualifier",
  (word: string, place: string) => `'${word}' cannot be used on ${place}`,
);
export const qualifierNeeds = /* @__PURE__ */ defineError(
  "qualifier-needs",
  (word: string, need: string) => `'${word}' can only be used ${need}`,
);
export const missingQualifier = /* @__PURE__ */ defineError(
  "missing-qualifier",
  (what: string, qualifier: string) => `${what} needs ${qualifier}`,
);
export const ignoredQualifier = /* @__PURE__ */ defineWarning(
  "ignored-qualifier",
  (word: string, place: string) => `'${word}' has no effect on ${place}`,
);
export const repeatedQualifier = /* @__PURE__ */ defineError(
  "repeated-qualifier",
  (word: string) => `'${word}' is written twice`,
);
export const conflictingQualifiers = /* @__PURE__ */ defineError(
  "conflicting-qualifiers",
  (word: string, other: string) => `'${word}' cannot be combined with '${other}'`,
);
export const qualifierOrder = /* @__PURE__ */ defineError(
  "qualifier-order",
  (word: string, other: string) => `'${word}' must come before '${other}' in this version`,
);
export const deprecatedQualifier = /* @__PURE__ */ defineWarning(
  "deprecated-qualifier",
  (word: string) => `'${word}' is deprecated since GLSL 130; use 'in' or 'out'`,
);
export const subroutines = /* @__PURE__ */ defineError(
  "subroutines-unsupported",
  () => "subroutines are not supported",
);
export const unknownLayout = /* @__PURE__ */ defineError(
  "unknown-layout-qualifier",
  (name: string) => `'${name}' is not a layout qualifier`,
);
export const invalidLayoutValue = /* @__PURE__ */ defineError(
  "invalid-layout-value",
  (name: string, need: string) => `the layout qualifier '${name}' takes ${need}`,
);
export const missingPrecision = /* @__PURE__ */ defineError(
  "missing-precision",
  (type: string) => `'${type}' has no default precision here`,
);
export const assumedPrecision = /* @__PURE__ */ defineWarning(
  "assumed-precision",
  (type: string) => `'${type}' has no default precision here; mediump is assumed`,
);
export const invalidPrecisionStatement = /* @__PURE__ */ defineError(
  "invalid-precision-statement",
  (type: string) =>
    `a default precision is for 'float', 'int' or an opaque type, not for '${type}'`,
);
export const invalidSpirvArgument = /* @__PURE__ */ defineError(
  "invalid-spirv-argument",
  (what: string, need: string) => `${what} must be ${need}`,
);
