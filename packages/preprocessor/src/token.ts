/** The tokens that both parsers read. Keywords are the parsers' business: here they are names. */
import type { Position, Span } from "@x/diagnostics";

// prettier-ignore
export type Punctuator =
  | "(" | ")" | "[" | "]" | "{" | "}" | "." | "," | ";" | ":" | "?" | "::" | "..."
  | "+" | "-" | "*" | "/" | "%" | "<<" | ">>" | "&" | "^" | "|" | "~" | "!" | "++" | "--"
  | "<" | ">" | "<=" | ">=" | "==" | "!=" | "&&" | "^^" | "||"
  | "=" | "+=" | "-=" | "*=" | "/=" | "%=" | "<<=" | ">>=" | "&=" | "^=" | "|=";

/**
 * A parser sees punctuators, names, literals, one "directive" for each directive that the
 * preprocessor passes on, and a final "end". The other kinds stay in the preprocessor.
 */
export type TokenKind =
  | Punctuator
  | "identifier"
  | "integer"
  | "float"
  | "string"
  | "character"
  | "directive"
  | "end"
  | "#"
  | "##"
  | "newline"
  | "invalid";

/** A token that a macro gave has the range of the whole outermost call, anchored at its end. */
export interface Token extends Span {
  readonly kind: TokenKind;
  /** The spelling, with any suffix or quotes. For a directive, its name: "pragma". */
  readonly text: string;
  /** A small number, the same for identifiers of the same spelling. -1 for other tokens. */
  readonly id: number;
  /** Where it is written: `start`, or its place in a macro's argument. -1 in a macro's body. */
  readonly written: Position;
  /** Whether white space comes before it. */
  readonly spaced: boolean;
}

export interface Comment extends Span {
  kind: "comment";
  /** With its `//`, or with both delimiters. */
  text: string;
}

/** A directive as written, from its `#` to the end of its last line. */
export interface Directive extends Span {
  kind: "directive";
  /** "define", "ifdef", and so on. Empty for a lone `#`. */
  name: string;
  text: string;
}

/** Text that is kept as it is, because it cannot stand in one tree with the rest. */
export interface Unparsed extends Span {
  kind: "unparsed";
  text: string;
}
