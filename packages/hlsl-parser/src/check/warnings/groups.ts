/** The names under which DXC, and before it FXC, know our warnings. */

const GROUPS: Readonly<Record<string, readonly string[]>> = {
  conversion: ["truncated-value", "truncated-operand"],
  "return-type": ["missing-return", "undefined-result"],
  "parameter-usage": ["unwritten-output"],
  uninitialized: ["read-before-write", "uninitialized-constant"],
  "array-bounds": ["undefined-element"],
  "ignored-attributes": ["unknown-attribute"],
  "unknown-attributes": ["unknown-attribute"],
  "vk-ignored-features": ["ignored-initializer"],
  "extra-tokens": ["extra-directive-tokens"],
  "#warnings": ["warning-directive"],
  3206: ["truncated-value", "truncated-operand"],
  3578: ["unwritten-output"],
  4000: ["read-before-write"],
};

/** The codes of the warnings that `-Wno-NAME` or a pragma means. A code means itself. */
export function warningCodes(name: string): readonly string[] {
  return Object.hasOwn(GROUPS, name) ? GROUPS[name] : [name];
}
