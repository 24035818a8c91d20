import { defineError, defineWarning } from "@x/diagnostics";

export const unknownIdentifier = /* @__PURE__ */ defineError(
  "unknown-identifier",
  (name: string) => `'${name}' is not declared in this scope`,
);
export const notAValue = /* @__PURE__ */ defineError(
  "not-a-value",
  (name: string) => `'${name}' is not a variable, so it has no value`,
);
export const noObject = /* @__PURE__ */ defineError(
  "no-object",
  (name: string) => `'${name}' needs an object, and is used outside a method of one`,
);
export const literalTooLarge = /* @__PURE__ */ defineError(
  "literal-too-large",
  (text: string) => `${text} does not fit in 64 bits`,
);
export const badLiteral = /* @__PURE__ */ defineError(
  "bad-literal",
  (text: string) => `${text} is not a literal that HLSL has`,
);
export const misplacedList = /* @__PURE__ */ defineError(
  "misplaced-list",
  () => "a braced list can only initialize a variable or be assigned to one",
);
export const noConversion = /* @__PURE__ */ defineError(
  "no-conversion",
  (from: string, to: string) => `'${from}' does not convert to '${to}'`,
);
export const noCast = /* @__PURE__ */ defineError(
  "no-cast",
  (from: string, to: string) => `'${from}' cannot be cast to '${to}'`,
);
export const conditionNotScalar = /* @__PURE__ */ defineError(
  "condition-not-scalar",
  (type: string) => `a condition must be one number or boolean, not '${type}'`,
);
export const shortCircuitNotScalar = /* @__PURE__ */ defineError(
  "short-circuit-not-scalar",
  (operator: string, replacement: string) =>
    `since HLSL 2021, '${operator}' takes scalar conditions; call ${replacement}() for vectors and matrices`,
);
export const badOperand = /* @__PURE__ */ defineError(
  "bad-operand",
  (operator: string, type: string) => `'${operator}' cannot be applied to '${type}'`,
);
export const badOperands = /* @__PURE__ */ defineError(
  "bad-operands",
  (operator: string, left: string, right: string) =>
    `'${operator}' cannot be applied to '${left}' and '${right}'`,
);
export const notWritable = /* @__PURE__ */ defineError(
  "not-writable",
  (what: string) => `${what} cannot be written to`,
);
export const notConstructible = /* @__PURE__ */ defineError(
  "not-constructible",
  (type: string) => `'${type}' has no constructor`,
);
export const badConstructorArgument = /* @__PURE__ */ defineError(
  "bad-constructor-argument",
  (type: string, argument: string) => `'${type}' cannot be constructed from '${argument}'`,
);
export const wrongComponentCount = /* @__PURE__ */ defineError(
  "wrong-component-count",
  (type: string, needed: number, given: number) =>
    `'${type}' is constructed from ${needed} values, not ${given}`,
);
export const noSuchMember = /* @__PURE__ */ defineError(
  "no-such-member",
  (type: string, name: string) => `'${type}' has no member '${name}'`,
);
export const badSwizzle = /* @__PURE__ */ defineError(
  "bad-swizzle",
  (type: string, name: string) => `'.${name}' does not select one to four components of '${type}'`,
);
export const notIndexable = /* @__PURE__ */ defineError(
  "not-indexable",
  (type: string) => `'${type}' cannot be indexed`,
);
export const badIndex = /* @__PURE__ */ defineError(
  "bad-index",
  (type: string) => `an index must be one number, not '${type}'`,
);
export const indexOutOfRange = /* @__PURE__ */ defineError(
  "index-out-of-range",
  (index: number, type: string) => `index ${index} is outside '${type}'`,
);
export const undefinedElement = /* @__PURE__ */ defineWarning(
  "undefined-element",
  (index: number, type: string) =>
    `index ${index} is outside '${type}', so the element is undefined`,
);
export const notCallable = /* @__PURE__ */ defineError(
  "not-callable",
  (type: string) => `a value of type '${type}' cannot be called`,
);
export const unknownFunction = /* @__PURE__ */ defineError(
  "unknown-function",
  (name: string) => `no function '${name}' is declared`,
);
export const noMatchingOverload = /* @__PURE__ */ defineError(
  "no-matching-overload",
  (name: string, types: string) => `no form of '${name}' takes the arguments (${types})`,
);
export const ambiguousCall = /* @__PURE__ */ defineError(
  "ambiguous-call",
  (name: string, types: string) => `several forms of '${name}' fit (${types}) equally well`,
);
export const noSize = /* @__PURE__ */ defineError(
  "no-size",
  (type: string) => `'${type}' has no size in bytes`,
);
export const unsupportedFeature = /* @__PURE__ */ defineError(
  "unsupported-expression",
  (what: string) => `${what} is not supported`,
);
export const untypedHeapElement = /* @__PURE__ */ defineError(
  "untyped-heap-element",
  () => "an element of a descriptor heap must be assigned, passed or cast to a resource's type",
);
export const truncatedValue = /* @__PURE__ */ defineWarning(
  "truncated-value",
  (from: string, to: string) => `'${from}' loses components as it becomes '${to}'`,
);
export const truncated = /* @__PURE__ */ defineWarning(
  "truncated-operand",
  (name: string) => `the sizes of the operands of '${name}' differ, so the larger is cut down`,
);
