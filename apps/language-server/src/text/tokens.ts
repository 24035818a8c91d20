/** Splits text as it is written, with no preprocessing, so that it works on any broken text. */

export interface Token {
  readonly kind: "word" | "comment" | "string" | "number" | "mark";
  readonly text: string;
  readonly offset: number;
  /** The offset of the `#` of the directive that it is part of, or -1. */
  readonly directive: number;
}

const TOKEN = new RegExp(
  [
    /(?<comment>\/\/[^\r\n]*|\/\*[^]*?(?:\*\/|$))/,
    /(?<word>[A-Za-z_]\w*)/,
    /(?<string>"[^"\r\n]*"?)/,
    /(?<number>\d+\.\d*(?:e[+-]?\d+)?(?:[fhl]+\b)?|\.?\d\w*)/,
    /\\\r?\n|::|[\r\n]|\S/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gi",
);
const KINDS = ["word", "comment", "string", "number"] as const;

export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  let directive = -1;
  for (const { 0: spelling, index: offset, groups } of text.matchAll(TOKEN)) {
    if (spelling === "\n" || spelling === "\r") directive = -1;
    else if (spelling[0] !== "\\") {
      if (spelling === "#" && directive < 0) directive = offset;
      const kind = KINDS.find((name) => groups?.[name]) ?? "mark";
      tokens.push({ kind, text: spelling, offset, directive });
    }
  }
  return tokens;
}

export function endOf(token: Token): number {
  return token.offset + token.text.length;
}

export function withoutComments(text: string): string {
  return text.replace(/\/\/.*|\/\*[^]*?(?:\*\/|$)/g, " ");
}

/** Text on one line, for a label. */
export function condense(text: string): string {
  return withoutComments(text)
    .replace(/(\\\r?\n|\s)+/g, " ")
    .trim();
}
