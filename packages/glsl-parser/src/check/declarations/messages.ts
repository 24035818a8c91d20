/** Diagnostics about declarations. */
import { defineError, defineWarning } from "@x/diagnostics";

export const missingInitializer = /* @__PURE__ */ defineError(
  "missing-initializer",
  (name: string) => `the constant '${name}' needs an initializer`,
);
export const forbiddenInitializer = /* @__PURE__ */ defineError(
  "forbidden-initializer",
  (what: string) => `${what} cannot have an initializer`,
);
export const ignoredInitializer = /* @__PURE__ */ defineWarning(
  "ignored-initializer",
  (name: string) => `Vulkan has no default values: the initializer of '${name}' is ignored`,
);
export const initializerMismatch = /* @__PURE__ */ defineError(
  "initializer-mismatch",
  (name: string, wanted: string, given: string) =>
    `'${name}' has the type '${wanted}', and cannot be initialized with '${given}'`,
);
export const nonConstantInitializer = /* @__PURE__ */ defineError(
  "non-constant-initializer",
  (name: string) => `the initializer of '${name}' must be a constant expression`,
);
export const invalidNullInitializer = /* @__PURE__ */ defineError(
  "invalid-null-initializer",
  (what: string) => `'{}' cannot initialize ${what}`,
);
export const mustBeArray = /* @__PURE__ */ defineError(
  "interface-must-be-array",
  (name: string, place: string) =>
    `'${name}' must be an array, because ${place} has an element for each vertex or primitive`,
);
export const wrongInterfaceSize = /* @__PURE__ */ defineError(
  "wrong-interface-size",
  (name: string, size: number, wanted: number, cause: string) =>
    `'${name}' has ${size} elements, but ${cause} gives it ${wanted}`,
);
export const looseDeclaration = /* @__PURE__ */ defineError(
  "must-be-in-block",
  (what: string) => `${what} must be a member of a block`,
);
export const misplacedOpaque = /* @__PURE__ */ defineError(
  "misplaced-opaque-type",
  (type: string, places: string) => `'${type}' can only be the type of ${places}`,
);
export const wrongImageFormat = /* @__PURE__ */ defineError(
  "wrong-image-format",
  (format: string, type: string) => `the format '${format}' does not fit the texels of '${type}'`,
);
export const overlap = /* @__PURE__ */ defineError(
  "overlapping-layout",
  (what: string) => `${what} is already taken`,
);
export const mismatchedAlias = /* @__PURE__ */ defineError(
  "mismatched-location-alias",
  (location: number) =>
    `the variables that share location ${location} must have the same component type and interpolation`,
);
export const layoutOutOfRange = /* @__PURE__ */ defineError(
  "layout-out-of-range",
  (what: string, limit: string, max: number) => `${what} must be less than ${max} (${limit})`,
);
export const misalignedLayout = /* @__PURE__ */ defineError(
  "misaligned-layout",
  (name: string, value: number, multiple: number) =>
    `'${name} = ${value}' must be a multiple of ${multiple} here`,
);
export const componentOverflow = /* @__PURE__ */ defineError(
  "component-overflow",
  (type: string, component: number) =>
    `'${type}' does not fit in a location from component ${component} on`,
);
export const smallReferenceAlignment = /* @__PURE__ */ defineError(
  "small-reference-alignment",
  (least: number) =>
    `'buffer_reference_align' must be at least ${least}, the size of the block's largest scalar`,
);
export const contradictsBlock = /* @__PURE__ */ defineError(
  "member-contradicts-block",
  (what: string) => `the ${what} of a member must be that of its block`,
);
export const partialLocations = /* @__PURE__ */ defineError(
  "partial-member-locations",
  () => "a block without a location needs one on every member, or on none",
);
export const conflictingMode = /* @__PURE__ */ defineError(
  "conflicting-layout",
  (name: string, earlier: string | number | true) =>
    `'${name}' contradicts an earlier declaration, which gave ${earlier}`,
);
export const invalidDerivativeGroup = /* @__PURE__ */ defineError(
  "invalid-derivative-group",
  (need: string) => `derivatives in this stage need ${need}`,
);
export const reusedBlockName = /* @__PURE__ */ defineError(
  "reused-block-name",
  (name: string, storage: string) => `there is already a '${storage}' block named '${name}'`,
);
export const invalidRedeclaration = /* @__PURE__ */ defineError(
  "invalid-redeclaration",
  (name: string, rule: string) => `a redeclaration of '${name}' ${rule}`,
);
export const unknownBuiltInBlock = /* @__PURE__ */ defineError(
  "unknown-built-in-block",
  (what: string) => `this stage has no built-in block ${what} to redeclare`,
);
export const undeclaredVariable = /* @__PURE__ */ defineError(
  "qualified-name-undeclared",
  (name: string) => `'${name}' is not a declared variable, so it cannot be qualified`,
);

export const conditionType = /* @__PURE__ */ defineError(
  "condition-variable-type",
  (type: string) => `a variable that is a loop's condition must be a 'bool', not '${type}'`,
);

export const unliftedMember = /* @__PURE__ */ defineError(
  "opaque-member-access",
  () =>
    "under relaxed Vulkan rules, a sampler in a structure must be reached from a uniform or a parameter, with constant indices",
);
export const tooManyOpaqueMembers = /* @__PURE__ */ defineError(
  "too-many-opaque-members",
  (name: string, max: number) => `'${name}' holds more than ${max} samplers or images`,
);
