/** Finds the `#define` lines of a file. */
import type { SourceFile } from "@x/diagnostics";
import type { Declaration } from "./languages/language.js";
import { condense, endOf, type Token } from "./text/tokens.js";

export interface Macro {
  readonly declaration: Declaration;
  /** The token of its name. */
  readonly token: Token;
  /** The words of its replacement, other than its parameters. */
  readonly body: Token[];
}

function readMacro(file: SourceFile, [hash, , token, ...rest]: Token[]): Macro {
  const hasParameters = rest[0]?.text === "(" && rest[0].offset === endOf(token);
  const bodyStart = hasParameters ? rest.findIndex(({ text }) => text === ")") + 1 : 0;
  const parameters = new Set(rest.slice(0, bodyStart).map(({ text }) => text));
  const end = endOf(rest.at(-1) ?? token);
  const span = {
    start: file.base + hash.offset,
    end: file.base + end,
    at: file.base + token.offset,
  };
  const label = condense(file.text.slice(hash.offset, end));
  return {
    declaration: { name: token.text, kind: "macro", label, span, children: [] },
    token,
    body: rest.filter(({ kind, text }) => kind === "word" && !parameters.has(text)),
  };
}

/** `tokens` are the file's, without comments. */
export function macrosOf(file: SourceFile, tokens: readonly Token[]): Macro[] {
  const lines: Token[][] = [];
  for (const token of tokens) {
    if (token.directive === token.offset) lines.push([]);
    if (token.directive >= 0) lines[lines.length - 1].push(token);
  }
  return lines
    .filter(([, directive, name]) => directive?.text === "define" && name?.kind === "word")
    .map((line) => readMacro(file, line));
}
