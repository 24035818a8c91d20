import { defineError, defineWarning } from "@x/diagnostics";

export const unknownType = /* @__PURE__ */ defineError(
  "unknown-type",
  (name: string) => `'${name}' does not name a type`,
);
export const badTypeArguments = /* @__PURE__ */ defineError(
  "bad-type-arguments",
  (name: string, expected: string) => `'${name}' takes ${expected} in angle brackets`,
);
export const badElementType = /* @__PURE__ */ defineError(
  "bad-element-type",
  (name: string, element: string) => `'${name}' cannot hold '${element}'`,
);
export const needs16BitTypes = /* @__PURE__ */ defineError(
  "needs-16-bit-types",
  (name: string) => `'${name}' needs 16-bit types to be enabled`,
);
export const incompleteType = /* @__PURE__ */ defineError(
  "incomplete-type",
  (name: string, type: string) =>
    `'${name}' cannot have the type '${type}', which has no known size`,
);
export const badBase = /* @__PURE__ */ defineError(
  "bad-base",
  (name: string) => `'${name}' is not a complete structure, so nothing can derive from it`,
);
export const integerTypeRequired = /* @__PURE__ */ defineError(
  "integer-type-required",
  (what: string, type: string) => `${what} must have an integer type, not '${type}'`,
);
export const repeatedField = /* @__PURE__ */ defineWarning(
  "repeated-field",
  (name: string) => `the structure has a member '${name}' already, which hides this one`,
);
