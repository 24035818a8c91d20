/** Takes the comments and the white space out of a text, and leaves its directives working. */
import {
  codeIn,
  directiveName,
  isContinuation,
  macroDefinedBy,
  scan,
  wouldJoin,
  type Lexeme,
} from "@x/syntax";

/** Gives another spelling for a lexeme of the code. */
export type Respell = (lexeme: Lexeme) => string;

function joinAll(texts: readonly string[]): string {
  return texts
    .map((text, index) => (index > 0 && wouldJoin(texts[index - 1], text) ? ` ${text}` : text))
    .join("");
}

function compactDirective(directive: Lexeme): string {
  const name = directiveName(directive.text);
  const code = codeIn(directive);
  const texts = code.map(({ text }) => text);
  const macro = macroDefinedBy(directive);
  if (macro) {
    // Two definitions of a macro must agree in their spaces, and one may be the engine's.
    const head = joinAll(texts.slice(0, code.length - macro.body.length));
    const body = macro.body.map(({ text, start }, index) =>
      index === 0 || start > macro.body[index - 1].end ? ` ${text}` : text,
    );
    return head + body.join("");
  }
  if (/^(?:if|ifn?def|elif|else|endif|undef|version|extension)$/.test(name)) return joinAll(texts);
  // Engines find `#include <chunk>` and their own pragmas by pattern, and a path may hold `//`.
  return directive.text;
}

/** A backslash may split a word, so it goes before anything is read. */
export function spliceLines(text: string): string {
  return text.replace(/\\\r?\n/g, "");
}

/** With null, the text may be a template, and the spaces around its `{NAME}` marks stay. */
export function compact(text: string, respell: Respell | null = (lexeme) => lexeme.text): string {
  let end = 0;
  let output = "";
  let last = "";
  for (const lexeme of scan(text)) {
    if (lexeme.kind === "comment" || isContinuation(lexeme)) continue;
    if (lexeme.kind === "directive") {
      output += `${last === "" ? "" : "\n"}${compactDirective(lexeme)}\n`;
      last = "";
      continue;
    }
    const next = respell?.(lexeme) ?? lexeme.text;
    const isMark = !respell && (last === "}" || next === "{" || next === "$");
    output +=
      last !== "" && lexeme.start > end && (isMark || wouldJoin(last, next)) ? ` ${next}` : next;
    ({ end } = lexeme);
    last = next;
  }
  return output;
}
