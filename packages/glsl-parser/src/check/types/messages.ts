/** Diagnostics about type specifiers. */
import { defineError } from "@x/diagnostics";

export const unknownType = /* @__PURE__ */ defineError(
  "unknown-type",
  (name: string) => `'${name}' is not the name of a type`,
);
export const invalidArraySize = /* @__PURE__ */ defineError(
  "invalid-array-size",
  (need: string) => `the size of an array must be ${need}`,
);
export const missingArraySize = /* @__PURE__ */ defineError(
  "missing-array-size",
  (place: string) => `${place} needs an explicit size`,
);
export const duplicateMember = /* @__PURE__ */ defineError(
  "duplicate-member",
  (name: string) => `there is already a member named '${name}'`,
);
export const nestedDefinition = /* @__PURE__ */ defineError(
  "nested-struct-definition",
  (place: string) => `a structure cannot be defined inside ${place}`,
);
export const voidObject = /* @__PURE__ */ defineError(
  "void-object",
  (name: string) => `'${name}' cannot have the type void`,
);
export const misplacedType = /* @__PURE__ */ defineError(
  "misplaced-type",
  (place: string, what: string) => `${place} cannot be or contain ${what}`,
);
export const wrongTypeParameters = /* @__PURE__ */ defineError(
  "wrong-type-parameters",
  (name: string, form: string) => `'${name}' takes ${form}`,
);
export const invalidTypeParameter = /* @__PURE__ */ defineError(
  "invalid-type-parameter",
  (what: string, need: string) => `${what} must be ${need}`,
);
