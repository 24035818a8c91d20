import { defineError, defineWarning } from "@x/diagnostics";
import type { Feature } from "./dialect.js";

export const unexpectedCharacter = /* @__PURE__ */ defineError(
  "unexpected-character",
  (character: string) => `${character} cannot stand outside a comment`,
);
export const unmarkedUtf16 = /* @__PURE__ */ defineError(
  "unmarked-utf-16",
  () =>
    "this text has NUL between its characters, as UTF-16 does when it is read as UTF-8; save the file as UTF-8, or as UTF-16 with a byte-order mark",
);
export const lookAlikeCharacter = /* @__PURE__ */ defineError(
  "look-alike-character",
  (name: string, code: string, meant: string) => `this is ${name} (${code}); write ${meant}`,
);
export const strayHash = /* @__PURE__ */ defineError(
  "stray-hash",
  () => "'#' starts a directive, and must come first on its line",
);
export const unterminatedComment = /* @__PURE__ */ defineError(
  "unterminated-comment",
  () => "this comment has no closing '*/'",
);
export const unterminatedString = /* @__PURE__ */ defineError(
  "unterminated-string",
  () => "this quote is not closed on its line",
);
export const unknownEscape = /* @__PURE__ */ defineError(
  "unknown-escape",
  (escape: string) => `'${escape}' is not an escape sequence`,
);
export const continuedComment = /* @__PURE__ */ defineWarning(
  "continued-comment",
  (continues: boolean) =>
    `this '\\' ${continues ? "makes" : "would in a later version make"} the next line part of the comment`,
);
export const legacyEncoding = /* @__PURE__ */ defineError(
  "legacy-encoding",
  () =>
    "this file is not UTF-8, and this comment's last byte reads as a '\\' that hides the next line: save it as UTF-8",
);
export const missingHexDigits = /* @__PURE__ */ defineError(
  "missing-hex-digits",
  (text: string) => `'${text}' has no hexadecimal digits`,
);
export const missingExponent = /* @__PURE__ */ defineError(
  "missing-exponent",
  (text: string) => `the exponent of '${text}' has no digits`,
);
export const floatWithoutPoint = /* @__PURE__ */ defineError(
  "float-without-point",
  (text: string) => `'${text}' needs a decimal point or an exponent to be a float`,
);
export const badOctalDigit = /* @__PURE__ */ defineError(
  "bad-octal-digit",
  (text: string) => `'${text}' starts with 0, so it is octal and cannot have the digits 8 and 9`,
);

const FEATURE_NAMES: Record<Feature, string> = {
  "line-continuation": "continuing a line with '\\'",
  "token-pasting": "pasting tokens with '##'",
  stringizing: "making a string with '#'",
  "variadic-macros": "a macro with '...'",
  "empty-argument": "calling a macro of one parameter with nothing",
  include: "#include",
  "file-names": "a file's name in #line",
  "warning-directive": "#warning",
  "conditional-operator": "'?:' in a directive",
  "undefined-in-condition": "an undefined name in a directive's expression",
  "defined-from-macro": "a 'defined' that comes from a macro",
  "directive-in-arguments": "a directive inside the arguments of a macro",
};

export const featureMissing = /* @__PURE__ */ defineError(
  "preprocessor-feature",
  (feature: Feature) => `${FEATURE_NAMES[feature]} is not allowed in this shader`,
);
export const undefinedInCondition = /* @__PURE__ */ defineError(
  "preprocessor-feature",
  (name: string) => `'${name}' is not defined, and in ESSL a condition must not name such a macro`,
);
export const unknownDirective = /* @__PURE__ */ defineError(
  "unknown-directive",
  (name: string) => `'#${name}' is not a directive`,
);
export const extraTokens = /* @__PURE__ */ defineError(
  "extra-directive-tokens",
  (directive: string) => `#${directive} should end before this`,
);
export const expectedInDirective = /* @__PURE__ */ defineError(
  "malformed-directive",
  (directive: string, expected: string) => `#${directive} needs ${expected} here`,
);
export const errorDirective = /* @__PURE__ */ defineError(
  "error-directive",
  (text: string) => `#error ${text}`,
);
export const warningDirective = /* @__PURE__ */ defineWarning(
  "warning-directive",
  (text: string) => `#warning ${text}`,
);
export const unmatchedConditional = /* @__PURE__ */ defineError(
  "unmatched-conditional",
  (directive: string) => `#${directive} has no #if before it`,
);
export const branchAfterElse = /* @__PURE__ */ defineError(
  "branch-after-else",
  (directive: string) => `#${directive} cannot come after #else`,
);
export const missingEndif = /* @__PURE__ */ defineError(
  "missing-endif",
  (directive: string) => `this #${directive} has no #endif`,
);
export const divisionByZero = /* @__PURE__ */ defineError(
  "directive-division-by-zero",
  (directive: string) => `the expression of #${directive} divides by zero`,
);
export const includeNotFound = /* @__PURE__ */ defineError(
  "include-not-found",
  (name: string) => `the file '${name}' cannot be found`,
);
export const includeSkipped = /* @__PURE__ */ defineWarning(
  "include-skipped",
  (name: string) => `'${name}' is left out, because there is no 'include' option to find it`,
);
export const definedAsMacro = /* @__PURE__ */ defineError(
  "defined-as-macro",
  () => "'defined' is an operator, and cannot be a macro's name",
);
export const duplicateParameter = /* @__PURE__ */ defineError(
  "duplicate-macro-parameter",
  (name: string) => `the macro already has a parameter '${name}'`,
);
export const macroRedefined = /* @__PURE__ */ defineError(
  "macro-redefined",
  (name: string) => `the macro '${name}' already has another definition`,
);
export const missingSpaceAfterMacroName = /* @__PURE__ */ defineWarning(
  "macro-name-without-space",
  (name: string) => `a space should follow the macro's name '${name}'`,
);
export const stringizeWithoutParameter = /* @__PURE__ */ defineError(
  "stringize-without-parameter",
  () => "'#' in a macro must be followed by a parameter",
);
export const pasteWithoutOperand = /* @__PURE__ */ defineError(
  "paste-without-operand",
  (name: string) => `'##' needs a token on each side in the macro '${name}'`,
);
export const invalidPaste = /* @__PURE__ */ defineError(
  "invalid-paste",
  (left: string, right: string) => `pasting '${left}' and '${right}' does not give one token`,
);
export const unterminatedCall = /* @__PURE__ */ defineError(
  "unterminated-macro-call",
  (name: string) => `the arguments of the macro '${name}' have no closing ')'`,
);
export const wrongArgumentCount = /* @__PURE__ */ defineError(
  "macro-argument-count",
  (name: string, expected: number, given: number) =>
    `the macro '${name}' takes ${expected} argument${expected === 1 ? "" : "s"}, not ${given}`,
);
