/** Splits a text as it is written, broken or not. Only white space lies between its lexemes. */

export interface Lexeme {
  /** A directive is one lexeme, with its comments and continued lines. */
  readonly kind: "word" | "number" | "string" | "comment" | "directive" | "mark";
  readonly text: string;
  readonly start: number;
  readonly end: number;
  /** How many lines end between it and the lexeme before. */
  readonly breaks: number;
}

function createPatterns(): Record<Lexeme["kind"], RegExp> {
  const comment = String.raw`//(?:\\\r?\n|[^\r\n])*|/\*[^]*?(?:\*/|$)`;
  const string = String.raw`"(?:\\[^]|[^"\\\r\n])*"?`;
  return {
    word: /\w+/y,
    // `1.#INF` is HLSL's.
    number: /0[xX]\w*|\d*\.?(?:#INF)?\d*(?:[eE][+-]?\d+)?\w*/y,
    string: new RegExp(String.raw`${string}|'(?:\\.\w*|[^'\\\r\n])'|'`, "y"),
    comment: new RegExp(comment, "y"),
    directive: new RegExp(
      String.raw`(?:[ \t]*(?:[^\s"/\\]+|${comment}|${string}|\\\r?\n|\S))+`,
      "y",
    ),
    mark: /\.\.\.|<<=?|>>=?|\+\+|--|&&|\|\||\^\^|::|##|[-+*/%&|^<>=!]=|\\\r?\n|[^]/uy,
  };
}

const PATTERNS = /* @__PURE__ */ createPatterns();

function kindAt(text: string, at: number, startsLine: boolean): Lexeme["kind"] {
  const first = text[at];
  const next = text[at + 1];
  if ((first >= "a" && first <= "z") || (first >= "A" && first <= "Z") || first === "_")
    return "word";
  if ((first >= "0" && first <= "9") || (first === "." && next >= "0" && next <= "9"))
    return "number";
  if (first === "/" && (next === "/" || next === "*")) return "comment";
  if (first === '"' || first === "'") return "string";
  return first === "#" && startsLine ? "directive" : "mark";
}

/** `base` is added to each offset. A backslash that continues a line of code is a mark. */
export function scan(text: string, base = 0, directives = true): Lexeme[] {
  const lexemes: Lexeme[] = [];
  let breaks = 0;
  let startsLine = directives;
  for (let at = 0; at < text.length;) {
    const code = text.charCodeAt(at);
    if (code === 10 || (code === 13 && text[at + 1] !== "\n")) {
      breaks++;
      startsLine = directives;
    }
    if (code === 32 || (code >= 9 && code <= 13) || code === 0xfeff) {
      at++;
      continue;
    }
    const kind = kindAt(text, at, startsLine);
    const pattern = PATTERNS[kind];
    pattern.lastIndex = at;
    pattern.test(text);
    const end = pattern.lastIndex;
    lexemes.push({ kind, text: text.slice(at, end), start: base + at, end: base + end, breaks });
    startsLine &&= kind === "comment";
    breaks = 0;
    at = end;
  }
  return lexemes;
}

export function isCode({ kind }: Pick<Lexeme, "kind">): boolean {
  return kind !== "comment" && kind !== "directive";
}

export function isContinuation({ text }: Lexeme): boolean {
  return text.length > 1 && text[0] === "\\";
}

/** The lexemes that a compiler reads in a part of a text. In a directive, the first is the `#`. */
export function codeIn({ text, start }: { text: string; start: number }): Lexeme[] {
  return scan(text, start, false).filter(
    (item) => item.kind !== "comment" && !isContinuation(item),
  );
}

/** "define", "ifdef", and so on. */
export function directiveName(text: string): string {
  return /^#(?:[ \t]|\\\r?\n|\/\*[^]*?\*\/)*(\w*)/.exec(text)?.[1] ?? "";
}

export interface MacroDefinition {
  readonly name: Lexeme;
  /** Null for a macro without parentheses. */
  readonly parameters: readonly string[] | null;
  readonly body: readonly Lexeme[];
}

export function macroDefinedBy(directive: { text: string; start: number }): MacroDefinition | null {
  if (directiveName(directive.text) !== "define") return null;
  const [, , name, ...rest] = codeIn(directive);
  if (name?.kind !== "word") return null;
  if (rest[0]?.text !== "(" || rest[0].start > name.end)
    return { name, parameters: null, body: rest };
  const bodyStart = rest.findIndex(({ text }) => text === ")") + 1;
  const words = rest.slice(0, bodyStart).filter(({ kind }) => kind === "word");
  return { name, parameters: words.map(({ text }) => text), body: rest.slice(bodyStart) };
}

const JOINED = /^(?:\+\+|--|&&|\|\||\^\^|<<|>>|::|##|\/[/*]|[-+*/%&|^<>=!]=|[\w.]\w|\d\.|\.\.)$/;

/** Whether two lexemes would be read otherwise with no space between them. */
export function wouldJoin(left: string, right: string): boolean {
  if (left === "." || right === ".") return /^\.?\d/.test(left === "." ? right : left);
  // To a preprocessor that follows C, `0xE+1` is one number.
  if ((right[0] === "+" || right[0] === "-") && /^0x\w*e$/i.test(left)) return true;
  return JOINED.test(left[left.length - 1] + right[0]);
}

/** By custom a macro's name has no small letter. */
export function looksLikeMacro(name: string): boolean {
  return /^_*[A-Z][A-Z\d_]+$/.test(name);
}
