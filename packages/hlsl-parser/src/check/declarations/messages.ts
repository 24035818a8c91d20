import { defineError, defineWarning } from "@x/diagnostics";

export const unknownAttribute = /* @__PURE__ */ defineWarning(
  "unknown-attribute",
  (name: string) => `the attribute '${name}' is not known, and is ignored`,
);
export const badAttribute = /* @__PURE__ */ defineError(
  "bad-attribute",
  (name: string, expected: string) => `the attribute '${name}' takes ${expected}`,
);
export const unknownLayout = /* @__PURE__ */ defineError(
  "unknown-layout",
  (name: string) => `'${name}' is not a layout qualifier`,
);
export const badRegister = /* @__PURE__ */ defineError(
  "bad-register",
  (text: string, expected: string) => `'${text}' is not ${expected}`,
);
export const unknownRegisterClass = /* @__PURE__ */ defineWarning(
  "unknown-register-class",
  (text: string) => `the register '${text}' is of no known class, and is ignored`,
);
export const ignoredInitializer = /* @__PURE__ */ defineWarning(
  "ignored-initializer",
  (name: string) => `the initializer of '${name}' is ignored`,
);
export const uninitializedConstant = /* @__PURE__ */ defineWarning(
  "uninitialized-constant",
  (name: string) => `the constant '${name}' has no initializer, so it is zero`,
);
export const initializerCount = /* @__PURE__ */ defineError(
  "initializer-count",
  (type: string, needed: number, given: number) =>
    `'${type}' takes ${needed} values, but the list has ${given}`,
);
export const badInitializerList = /* @__PURE__ */ defineError(
  "bad-initializer-list",
  (type: string) => `this list cannot initialize '${type}'`,
);
export const badSpecializationConstant = /* @__PURE__ */ defineError(
  "bad-specialization-constant",
  (name: string) =>
    `'${name}' has a constant id, so it must be a scalar with a constant initializer`,
);
export const duplicateConstantId = /* @__PURE__ */ defineError(
  "duplicate-constant-id",
  (id: number) => `another specialization constant has the id ${id}`,
);
export const defaultNotConstant = /* @__PURE__ */ defineError(
  "default-not-constant",
  (name: string) => `the default value of '${name}' must be a constant`,
);
export const missingDefault = /* @__PURE__ */ defineError(
  "missing-default",
  (name: string) => `'${name}' follows a parameter with a default value, so it needs one too`,
);
export const returnTypeMismatch = /* @__PURE__ */ defineError(
  "return-type-mismatch",
  (name: string) => `'${name}' was declared with the same parameters and another return type`,
);
export const neverReturns = /* @__PURE__ */ defineError(
  "never-returns",
  (name: string) => `'${name}' must return a value, but never does`,
);
export const undefinedResult = /* @__PURE__ */ defineWarning(
  "undefined-result",
  (name: string) => `'${name}' never returns a value, so its result is undefined`,
);
export const assertionFailed = /* @__PURE__ */ defineError(
  "assertion-failed",
  (message: string) => `the static assertion fails${message && `: ${message}`}`,
);

export const notDeducible = /* @__PURE__ */ defineError(
  "not-deducible",
  (name: string) => `'${name}' is 'auto', so it needs one expression to take its type from`,
);

export const constantOrUniform = /* @__PURE__ */ defineWarning(
  "constant-or-uniform",
  (name: string) =>
    `'${name}' is a constant here, but a uniform for Direct3D; declare it 'static const'`,
);

export const undefinedType = /* @__PURE__ */ defineError(
  "undefined-type",
  () => "this 'vk::ext_type' is not defined: call the function that has its 'vk::ext_type_def'",
);
