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
  /** A macro's name, met inside that macro. It is never expanded again. */
  readonly inert: boolean;
}

/** Every token is made in this file, so that all have one shape. */
export function createToken(
  kind: TokenKind,
  text: string,
  id: number,
  start: Position,
  end: Position,
  spaced: boolean,
): Token {
  return { kind, text, id, start, end, at: start, written: start, spaced, inert: false };
}

export function withSpacing(token: Token, spaced: boolean): Token {
  if (token.spaced === spaced) return token;
  const { kind, text, id, start, end, at, written, inert } = token;
  return { kind, text, id, start, end, at, written, spaced, inert };
}

/** Another token in the place of this one. */
export function respelled(token: Token, kind: TokenKind, text: string): Token {
  const { id, start, end, at, written, spaced, inert } = token;
  return { kind, text, id, start, end, at, written, spaced, inert };
}

/** A copy of a macro's name that is never expanded. */
export function inertToken({ kind, text, id, start, end, at, written, spaced }: Token): Token {
  return { kind, text, id, start, end, at, written, spaced, inert: true };
}

/** A directive's name, with the range from its `#` to its last token. */
export function directiveToken(hash: Token, name: Token, operands: readonly Token[]): Token {
  const { start } = hash;
  const { text, at } = name;
  const { end } = operands.length > 0 ? operands[operands.length - 1] : name;
  const kind = "directive";
  return { kind, text, id: -1, start, end, at, written: start, spaced: false, inert: false };
}

/** A copy of a token, in the place of the macro call that gave it. */
export function moveToken(token: Token, { start, end, at }: Span): Token {
  const { kind, text, id, spaced } = token;
  const written = token.written >= start && token.written < end ? token.written : -1;
  return { kind, text, id, start, end, at, written, spaced, inert: false };
}

/** The range of one token: its own where it is written in a macro's argument. */
export function writtenSpan(token: Token): Span {
  const { written, at } = token;
  if (written < 0 || written === token.start) return token;
  return { start: written, end: written + token.text.length, at };
}

/** Tokens as text, with one space where there was any. */
export function spell(tokens: readonly Token[]): string {
  return tokens.map(({ text, spaced }, index) => (spaced && index > 0 ? " " : "") + text).join("");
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
