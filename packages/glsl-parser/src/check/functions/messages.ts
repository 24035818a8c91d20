/** Diagnostics about functions and calls. */
import { defineError } from "@x/diagnostics";
import { spellType, type Type } from "@x/intermediate";

export function callText(name: string, types: readonly Type[]): string {
  return `${name}(${types.map(spellType).join(", ")})`;
}

export const unknownFunction = /* @__PURE__ */ defineError(
  "unknown-function",
  (name: string) => `no function or type '${name}' is declared in this scope`,
);
export const notCallable = /* @__PURE__ */ defineError(
  "not-callable",
  (what: string) => `${what} is not a function`,
);
export const noOverload = /* @__PURE__ */ defineError(
  "no-overload",
  (name: string, types: readonly Type[]) => `no overload fits the call ${callText(name, types)}`,
);
export const ambiguousCall = /* @__PURE__ */ defineError(
  "ambiguous-call",
  (name: string, types: readonly Type[]) =>
    `the call ${callText(name, types)} fits several overloads equally well`,
);
export const droppedQualifier = /* @__PURE__ */ defineError(
  "dropped-memory-qualifier",
  (qualifier: string) => `this argument is '${qualifier}', so its parameter must be too`,
);
export const imageFormatMismatch = /* @__PURE__ */ defineError(
  "argument-image-format",
  () => "this argument and its parameter have different image formats",
);
export const prototypeMismatch = /* @__PURE__ */ defineError(
  "prototype-mismatch",
  (name: string, what: string) => `'${name}' was declared before with a different ${what}`,
);
export const repeatedPrototype = /* @__PURE__ */ defineError(
  "repeated-prototype",
  (name: string) => `ESSL 100 allows only one prototype of this '${name}'`,
);
export const repeatedBody = /* @__PURE__ */ defineError(
  "repeated-body",
  (name: string) => `this overload of '${name}' already has a body`,
);
export const builtinRedeclared = /* @__PURE__ */ defineError(
  "builtin-function-redeclared",
  (name: string, verb: string) => `the built-in function '${name}' cannot be ${verb} in ESSL`,
);
export const localPrototype = /* @__PURE__ */ defineError(
  "local-prototype",
  (name: string) => `'${name}' must be declared outside any function`,
);
export const entryPointSignature = /* @__PURE__ */ defineError(
  "entry-point-signature",
  (name: string) => `the entry point must be 'void ${name}()'`,
);
export const missingReturn = /* @__PURE__ */ defineError(
  "missing-return",
  (name: string, type: Type) =>
    `'${name}' must return ${spellType(type)}, but never returns a value`,
);
export const builtinOnlySyntax = /* @__PURE__ */ defineError(
  "builtin-only-syntax",
  (what: string) => `only built-in functions have ${what}`,
);
export const inliningConflict = /* @__PURE__ */ defineError(
  "inlining-conflict",
  (name: string) => `'${name}' cannot be both [[inline]] and [[noinline]]`,
);
