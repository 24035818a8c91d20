import { defineError, defineWarning } from "@x/diagnostics";

export const missingStage = /* @__PURE__ */ defineError(
  "missing-stage",
  () => "the shader's stage is not known: give it to parse or to check",
);
export const unsupportedFeature = /* @__PURE__ */ defineError(
  "unsupported-feature",
  (what: string) => `${what} is not supported`,
);
export const redefinition = /* @__PURE__ */ defineError(
  "redefinition",
  (name: string) => `'${name}' is already defined in this scope`,
);
export const notDeclared = /* @__PURE__ */ defineError(
  "not-declared",
  (name: string, what: string) => `'${name}' is not ${what} that has been declared`,
);
export const integerRequired = /* @__PURE__ */ defineError(
  "integer-required",
  (what: string) => `${what} must be a constant integer`,
);
export const outOfRange = /* @__PURE__ */ defineError(
  "value-out-of-range",
  (what: string, low: number, high: number) => `${what} must be from ${low} to ${high}`,
);
export const misplaced = /* @__PURE__ */ defineError(
  "misplaced",
  (what: string, place: string) => `${what} can only be used ${place}`,
);
export const variableIndexIntoFlattened = /* @__PURE__ */ defineError(
  "flattened-index",
  (name: string) => `'${name}' is split into separate variables, so its index must be a constant`,
);
export const duplicateLabel = /* @__PURE__ */ defineError(
  "duplicate-label",
  (label: string) => `this switch already has the label '${label}'`,
);
export const statementBeforeLabel = /* @__PURE__ */ defineError(
  "statement-before-label",
  () => "a statement in a switch must follow a label",
);
export const badSelector = /* @__PURE__ */ defineError(
  "bad-selector",
  (type: string) => `a switch selects by a scalar, not by '${type}'`,
);
export const missingReturnValue = /* @__PURE__ */ defineError(
  "missing-return-value",
  (type: string) => `this function must return a value of type '${type}'`,
);
export const voidReturnValue = /* @__PURE__ */ defineError(
  "void-return-value",
  () => "a void function cannot return a value",
);
export const unknownMatrixPacking = /* @__PURE__ */ defineWarning(
  "unknown-matrix-packing",
  () => "pack_matrix takes row_major or column_major; column_major is assumed",
);
export const overlappingMembers = /* @__PURE__ */ defineError(
  "overlapping-members",
  (name: string, other: string) => `the offset of '${name}' puts it on top of '${other}'`,
);
export const unreadOverlap = /* @__PURE__ */ defineWarning(
  "unread-overlap",
  (name: string) => `'${name}' overlaps another member and is never read, so it is left out`,
);
export const misalignedMember = /* @__PURE__ */ defineError(
  "misaligned-member",
  (name: string, bytes: number) => `the offset of '${name}' must be a multiple of ${bytes}`,
);
export const unsizedMember = /* @__PURE__ */ defineError(
  "unsized-member",
  (name: string) =>
    `'${name}' has a variable index and does not end its buffer, so it needs a size`,
);
export const emptyElements = /* @__PURE__ */ defineError(
  "empty-elements",
  () => "a buffer cannot hold an array of structures that have no data",
);

export const unmappedResource = /* @__PURE__ */ defineError(
  "unmapped-resource",
  (name: string) =>
    `once registers are mapped to bindings every resource must be, but '${name}' is not`,
);

export const refusedByDxc = /* @__PURE__ */ defineError(
  "refused-by-dxc",
  (name: string, reason: string) => `'${name}' is not allowed: ${reason}`,
);
