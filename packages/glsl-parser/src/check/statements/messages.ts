/** Diagnostics about statements. */
import { defineError, defineWarning } from "@x/diagnostics";
import { spellType, type Type } from "@x/intermediate";

export const misplacedJump = /* @__PURE__ */ defineError(
  "misplaced-jump",
  (keyword: string, place: string) => `'${keyword}' must be inside ${place}`,
);
export const returnMismatch = /* @__PURE__ */ defineError(
  "return-mismatch",
  (name: string, needed: Type, given: Type) =>
    `'${name}' returns ${spellType(needed)}, not ${spellType(given)}`,
);
export const returnValueInVoid = /* @__PURE__ */ defineError(
  "return-value-in-void",
  (name: string) => `'${name}' returns void, so 'return' takes no value`,
);
export const misplacedLabel = /* @__PURE__ */ defineError(
  "misplaced-label",
  () => "a label must be directly inside the braces of a switch",
);
export const repeatedLabel = /* @__PURE__ */ defineError(
  "repeated-label",
  (label: string) => `this switch already has '${label}:'`,
);
export const statementBeforeLabel = /* @__PURE__ */ defineError(
  "statement-before-label",
  () => "a switch must start with a label",
);
export const trailingLabel = /* @__PURE__ */ defineError(
  "trailing-label",
  () => "the last label of a switch needs a statement, such as 'break;'",
);
export const idleLabel = /* @__PURE__ */ defineWarning(
  "idle-label",
  () => "the last label of this switch has no statement",
);
export const switchType = /* @__PURE__ */ defineError(
  "switch-type",
  (selector: Type, label: Type) =>
    `a label of type ${spellType(label)} does not fit a switch on ${spellType(selector)}`,
);
export const limitedLoop = /* @__PURE__ */ defineError(
  "limited-loop",
  (limit: string, rule: string) => `without ${limit}, ${rule}`,
);
export const ignoredAttribute = /* @__PURE__ */ defineWarning(
  "ignored-attribute",
  (name: string, subject: string) =>
    `[[${name}]] is ignored: it does not apply to ${subject} in this form`,
);
export const attributeValue = /* @__PURE__ */ defineError(
  "attribute-value",
  (name: string, least: number) => `the argument of [[${name}]] must be at least ${least}`,
);
