/** Diagnostics about expressions. */
import { defineError, defineWarning } from "@x/diagnostics";
import { spellType, type Type } from "@x/intermediate";

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export const unknownName = /* @__PURE__ */ defineError(
  "unknown-name",
  (name: string) => `'${name}' is not declared in this scope`,
);
export const notAValue = /* @__PURE__ */ defineError(
  "not-a-value",
  (name: string, what: string) => `'${name}' is ${what}, not a value`,
);
export const unaryOperand = /* @__PURE__ */ defineError(
  "unary-operand",
  (operator: string, type: Type) => `'${operator}' does not apply to ${spellType(type)}`,
);
export const binaryOperands = /* @__PURE__ */ defineError(
  "binary-operands",
  (operator: string, left: Type, right: Type) =>
    `'${operator}' does not apply to ${spellType(left)} and ${spellType(right)}`,
);
export const assignmentMismatch = /* @__PURE__ */ defineError(
  "assignment-mismatch",
  (from: Type, to: Type) => `${spellType(from)} cannot be assigned to ${spellType(to)}`,
);
export const conditionalMismatch = /* @__PURE__ */ defineError(
  "conditional-mismatch",
  (a: Type, b: Type) =>
    `the results of '?:' have different types: ${spellType(a)} and ${spellType(b)}`,
);
export const wholeValue = /* @__PURE__ */ defineError(
  "whole-value",
  (operator: string, what: string) => `'${operator}' cannot be applied to ${what}`,
);
export const conditionType = /* @__PURE__ */ defineError(
  "condition-type",
  (type: Type) => `a condition must be a bool, not ${spellType(type)}`,
);
export const integerNeeded = /* @__PURE__ */ defineError(
  "integer-needed",
  (what: string, type: Type) => `${what} must be an integer scalar, not ${spellType(type)}`,
);
export const constantNeeded = /* @__PURE__ */ defineError(
  "constant-needed",
  (what: string) => `${what} must be a constant expression`,
);
export const notWritable = /* @__PURE__ */ defineError(
  "not-writable",
  (what: string, reason: string) => `${what} cannot be written: ${reason}`,
);
export const notReadable = /* @__PURE__ */ defineError(
  "not-readable",
  (what: string, reason: string) => `${what} cannot be read: ${reason}`,
);
export const ignoredMemoryQualifier = /* @__PURE__ */ defineWarning(
  "ignored-memory-qualifier",
  (what: string, qualifier: string, verb: string) =>
    `${what} is declared '${qualifier}', but is ${verb} here`,
);
export const nonUniformArguments = /* @__PURE__ */ defineError(
  "nonuniform-arguments",
  () => "'nonuniformEXT' takes exactly one argument",
);
export const castType = /* @__PURE__ */ defineError(
  "cast-type",
  (type: Type) =>
    `a cast gives a scalar, a vector, a matrix or a reference, not ${spellType(type)}`,
);
export const notIndexable = /* @__PURE__ */ defineError(
  "not-indexable",
  (type: Type) => `${spellType(type)} cannot be indexed`,
);
export const indexOutOfRange = /* @__PURE__ */ defineError(
  "index-out-of-range",
  (index: number, type: Type) => `the index ${index} is outside ${spellType(type)}`,
);
export const limitedIndex = /* @__PURE__ */ defineError(
  "limited-index",
  (limit: string) => `without ${limit}, this index may only use constants and loop indices`,
);
export const unknownMember = /* @__PURE__ */ defineError(
  "unknown-member",
  (name: string, type: Type) => `${spellType(type)} has no member '${name}'`,
);
export const badSwizzle = /* @__PURE__ */ defineError(
  "bad-swizzle",
  (swizzle: string, reason: string) => `the swizzle '.${swizzle}' ${reason}`,
);
export const lengthCall = /* @__PURE__ */ defineError(
  "length-call",
  () => "'length' is a method without arguments: write '.length()'",
);
export const noLength = /* @__PURE__ */ defineError(
  "no-length",
  (type: Type) => `'.length()' does not apply to ${spellType(type)}`,
);
export const unknownLength = /* @__PURE__ */ defineError(
  "unknown-length",
  () => "'.length()' is used before the array has a size",
);
export const notConstructible = /* @__PURE__ */ defineError(
  "not-constructible",
  (type: Type) => `${spellType(type)} has no constructor`,
);
export const constructorArgument = /* @__PURE__ */ defineError(
  "constructor-argument",
  (type: Type, argument: Type) => `${spellType(type)} cannot be made from ${spellType(argument)}`,
);
export const constructorForm = /* @__PURE__ */ defineError(
  "constructor-form",
  (type: Type, form: string) => `${spellType(type)} is made from ${form}`,
);
export const partCount = /* @__PURE__ */ defineError(
  "part-count",
  (type: Type, part: string, needed: number, given: number) =>
    `${spellType(type)} needs ${counted(needed, part)}, but is given ${given}`,
);
export const unusedArgument = /* @__PURE__ */ defineError(
  "unused-argument",
  (type: Type) => `${spellType(type)} is complete before this argument`,
);
export const partMismatch = /* @__PURE__ */ defineError(
  "part-mismatch",
  (part: string, needed: Type, given: Type) =>
    `${part} must be ${spellType(needed)}, not ${spellType(given)}`,
);
export const listForSimpleType = /* @__PURE__ */ defineError(
  "list-for-simple-type",
  (type: Type) => `${spellType(type)} cannot be initialized with a list`,
);
export const misplacedSampler = /* @__PURE__ */ defineError(
  "misplaced-sampler",
  () => "a sampler constructor may only be an argument of a built-in function",
);
