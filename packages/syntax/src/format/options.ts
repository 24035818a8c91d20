export interface FormatOptions {
  /** The columns of one level of indentation. The default is 4. */
  indentSize?: number;
  useTabs?: boolean;
  /** Longer lines are broken where they can be. The default is 100; `Infinity` breaks none. */
  lineWidth?: number;
  /** Where the `{` of a block goes. The default is "same-line". */
  braces?: "same-line" | "next-line";
  /** The default is that of the text's first line. */
  lineEnd?: "\n" | "\r\n" | "\r";
}

/** What the formatter needs to know of a language. It reads tokens, so that any text will do. */
export interface FormatLanguage {
  /** Names that take arguments in angle brackets. */
  readonly generic: RegExp;
  /** Names that make a cast when they stand alone in parentheses. */
  readonly type: RegExp;
}

export interface Style extends Required<FormatOptions>, FormatLanguage {
  /** Whether each token must stay on its line, because the text asks for `__LINE__`. */
  readonly keepLines: boolean;
}
