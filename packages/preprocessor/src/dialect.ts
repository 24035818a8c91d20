/** What a language decides about preprocessing. Its answers may change as directives are read. */
import type { Log } from "@x/diagnostics";
import { HLSL_NUMBERS, type NumberSyntax } from "./scan-number.js";
import type { Token } from "./token.js";

export type Feature =
  | "line-continuation"
  | "token-pasting"
  | "stringizing"
  | "variadic-macros"
  | "empty-argument"
  | "include"
  | "file-names"
  | "warning-directive"
  | "conditional-operator"
  | "undefined-in-condition"
  | "defined-from-macro"
  | "directive-in-arguments";

export interface Dialect {
  readonly numbers: NumberSyntax;
  /** Whether there are character literals, and `true` is 1 in a condition, as in C++. */
  readonly cTokens: boolean;
  /** FXC's ways, which are not C's: `##` takes expanded arguments, and braces protect commas. */
  readonly fxcArguments: boolean;
  /**
   * Clang's ways, which DXC has: `#if` has 64 bits, `__has_include` and `__COUNTER__` exist, and a
   * redefined macro and words after `#endif` only warn.
   */
  readonly clang?: boolean;
  /** Whether the text may be part of a shader, whose includes nobody is asked to find. */
  readonly snippet: boolean;
  /** The replacement of a predefined macro. None starts with a lower-case letter. */
  predefined(name: string): string | null;
  /** Null if the language has the feature; else what would allow it, or "" if nothing would. */
  lacks(feature: Feature): string | null;
  /** What is carried out without a word, even where the language lacks it. */
  readonly excused?: readonly Feature[];
  /** The number of the line after `#line n` is `n` plus this. */
  lineOffset(): number;
  /** Reports a name that `#define` and `#undef` may not have. */
  checkMacroName(log: Log, name: Token): void;
  /**
   * Reads a directive of the language's own, whose token has the range of its line. Returns
   * "unknown" for any other, and "pass" to put it in the token stream.
   */
  readDirective(log: Log, directive: Token, operands: Token[]): "pass" | "done" | "unknown";
}

/** HLSL has all of C's preprocessor. With `dxc` it is Clang's, and arguments follow C, not FXC. */
export function hlslDialect(macros: Readonly<Record<string, string>>, dxc = false): Dialect {
  const byName = new Map(Object.entries(macros));
  return {
    numbers: HLSL_NUMBERS,
    cTokens: true,
    snippet: false,
    fxcArguments: !dxc,
    clang: dxc,
    predefined: (name) => byName.get(name) ?? null,
    lacks: () => null,
    lineOffset: () => 0,
    checkMacroName() {},
    readDirective: (_log, { text }) => (text === "extension" ? "done" : "unknown"),
  };
}
