/** Splits text as it is written, with no preprocessing, so that it works on any broken text. */

export interface Token {
  readonly kind: "word" | "comment" | "string" | "number" | "mark";
  readonly text: string;
  readonly offset: number;
  /** The offset of the `#` of the directive that it is part of, or -1. */
  readonly directive: number;
}

const KINDS = ["comment", "word", "string", "number", "mark"] as const;
/** A group for each of the kinds. Named groups would double the time that a long file takes. */
const TOKEN = new RegExp(
  [
    /(\/\/[^\r\n]*|\/\*[^]*?(?:\*\/|$))/,
    /([A-Za-z_]\w*)/,
    /("[^"\r\n]*"?)/,
    /(\d+\.\d*(?:e[+-]?\d+)?(?:[fhl]+\b)?|\.?\d\w*)/,
    /(\\\r?\n|::|[\r\n]|\S)/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gi",
);

export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  let directive = -1;
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    const { 0: spelling, index: offset } = match;
    if (spelling === "\n" || spelling === "\r") directive = -1;
    else if (spelling[0] !== "\\") {
      if (spelling === "#" && directive < 0) directive = offset;
      tokens.push({
        kind: KINDS[match.indexOf(spelling, 1) - 1],
        text: spelling,
        offset,
        directive,
      });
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
