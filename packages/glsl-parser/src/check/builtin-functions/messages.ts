/** Diagnostics about calls of built-in functions. */
import { defineError } from "@x/diagnostics";

export const argumentNotConstant = /* @__PURE__ */ defineError(
  "argument-not-constant",
  (name: string, position: number) =>
    `argument ${position} of '${name}' must be a constant expression`,
);
export const argumentSpecialized = /* @__PURE__ */ defineError(
  "argument-specialized",
  (name: string, position: number) =>
    `argument ${position} of '${name}' cannot depend on a specialization constant`,
);
export const wrongArgument = /* @__PURE__ */ defineError(
  "invalid-builtin-argument",
  (name: string, position: number, wanted: string) =>
    `argument ${position} of '${name}' must be ${wanted}`,
);
export const offsetOutOfRange = /* @__PURE__ */ defineError(
  "texel-offset-out-of-range",
  (offset: number, least: number, most: number) =>
    `the texel offset ${offset} is outside the range ${least} to ${most}`,
);
export const imageAccess = /* @__PURE__ */ defineError(
  "image-access",
  (name: string, verb: string, qualifier: string) =>
    `'${name}' ${verb} its first argument, which is declared '${qualifier}'`,
);
export const atomicImageFormat = /* @__PURE__ */ defineError(
  "atomic-image-format",
  (name: string, format: string) => `'${name}' needs an image declared with the format '${format}'`,
);
export const notSharedMemory = /* @__PURE__ */ defineError(
  "not-shared-memory",
  (name: string) => `'${name}' works only on part of a buffer block or of a shared variable`,
);
export const memorySemantics = /* @__PURE__ */ defineError(
  "invalid-memory-semantics",
  (name: string, rule: string) => `invalid memory semantics for '${name}': ${rule}`,
);
export const misplacedCall = /* @__PURE__ */ defineError(
  "misplaced-call",
  (name: string, place: string) => `'${name}' cannot be called ${place}`,
);
export const notInterpolant = /* @__PURE__ */ defineError(
  "not-an-interpolant",
  (name: string) => `'${name}' can only interpolate an input of the shader, or part of one`,
);
export const noDerivativeGroup = /* @__PURE__ */ defineError(
  "no-derivative-group",
  (name: string) =>
    `in this stage '${name}' needs an earlier 'layout(derivative_group_quadsKHR) in;' or its linear form`,
);
export const spirvTooOld = /* @__PURE__ */ defineError(
  "builtin-needs-newer-spirv",
  (name: string, version: string) => `'${name}' needs SPIR-V ${version} or later`,
);
export const noVariableAtLocation = /* @__PURE__ */ defineError(
  "no-variable-at-location",
  (keyword: string, location: number) =>
    `no '${keyword}' variable is declared with 'layout(location = ${location})'`,
);
export const wrongCallback = /* @__PURE__ */ defineError(
  "invalid-callback",
  (callback: string, name: string, wanted: string) =>
    `'${callback}' cannot be passed to '${name}': it must ${wanted}`,
);
