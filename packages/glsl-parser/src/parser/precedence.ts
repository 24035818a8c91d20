/** How tightly operators bind, from the table in section 5.1 of the specification. */

export const SEQUENCE = 0;
export const ASSIGNMENT = 1;
export const CONDITIONAL = 2;
export const SHIFT = 11;
export const UNARY = 14;
export const POSTFIX = 15;

// prettier-ignore
export const PRECEDENCE: ReadonlyMap<string, number> = /* @__PURE__ */ new Map<string, number>([
  ["=", 1], ["+=", 1], ["-=", 1], ["*=", 1], ["/=", 1], ["%=", 1],
  ["<<=", 1], [">>=", 1], ["&=", 1], ["^=", 1], ["|=", 1],
  ["?", 2], ["||", 3], ["^^", 4], ["&&", 5], ["|", 6], ["^", 7], ["&", 8],
  ["==", 9], ["!=", 9], ["<", 10], [">", 10], ["<=", 10], [">=", 10],
  ["<<", 11], [">>", 11], ["+", 12], ["-", 12], ["*", 13], ["/", 13], ["%", 13],
]);
