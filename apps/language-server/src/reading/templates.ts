/** Finds the shaders in a script: template strings that are tagged `glsl`, or follow such a comment. */
import jsTokens from "js-tokens";
import { endOf, type Token, tokenize, withoutComments } from "../text/tokens.js";

export interface Template {
  /** The script up to the closing backtick, blank but for the shader, so that offsets are the script's. */
  readonly text: string;
  readonly start: number;
  /** Where each `${...}` and each escape starts. The compiler cannot know what stands there. */
  readonly holes: readonly number[];
  /** Where the first hole is that may hold declarations, or Infinity. */
  readonly openFrom: number;
  /** False for a few statements or half a function, as is spliced into another shader. */
  readonly isCheckable: boolean;
}

type Range = [start: number, end: number];

interface Literal {
  readonly start: number;
  readonly isMarked: boolean;
  /** Each `${...}`. */
  readonly holes: Range[];
}

const SCRIPT_NAME = /\.([cm]?[jt]sx?|vue|svelte|astro|html)$/i;
const SCRIPT_LANGUAGE = /^((java|type)script(react)?|vue|svelte|astro|html)$/;
const MARK = /^(glsl|\/\*\s*glsl\s*\*\/)$/i;
const FUNCTION = /\w\s+(?!if\b)\w+\s*\([^()]*\)\s*\{/;

/** The name that stands for a hole's value. It is declared nowhere, so it has the error type. */
export const HOLE_NAME = /\bX{4,}\b/;

export function isScript(path: string, languageId = ""): boolean {
  return SCRIPT_LANGUAGE.test(languageId) || SCRIPT_NAME.test(path);
}

const blank = (text: string): string => text.replace(/[^\r\n]/g, " ");

/** Whether the token is a whole line's worth of text between statements. */
function standsAlone(text: string, tokens: Token[], index: number, alone: Set<Token>): boolean {
  const [before, token, after] = [tokens[index - 1], tokens[index], tokens[index + 1]];
  const starts =
    !before || before.directive >= 0 || alone.has(before) || /^[;{}]$/.test(before.text);
  const endsLine = !after || /[\r\n]/.test(text.slice(endOf(token), after.offset));
  return token.directive < 0 && starts && (endsLine || /^(X+|[;}]|void)$/.test(after.text));
}

function withHoles(script: string, { start, holes }: Literal, end: number): string {
  let body = "";
  for (const [from, to] of holes) {
    const name = blank(script.slice(from, to)).replace(/^ +/, ({ length }) => "X".repeat(length));
    body += script.slice(start + body.length, from) + name;
  }
  body += script.slice(start + body.length, end);
  // What touches a hole, as in `${n}.0` or `light${i}`, is part of one unknown word.
  return body.replace(/\d\w*\.\w*|\w+(\.\d\w*|\.(?!\w))?|\.\d\w*/g, (word) =>
    word.includes("XXXX") ? "X".repeat(word.length) : word,
  );
}

function toTemplate(script: string, literal: Literal, end: number): Template {
  const { start } = literal;
  const holes = literal.holes.map(([from]) => from);
  let body = withHoles(script, literal, end).replace(/\\(\r?\n|.)/g, (escape, _, at: number) => {
    if (escape === "\\\\") return " \\";
    holes.push(start + at);
    return blank(escape);
  });
  const tokens = tokenize(body).filter(({ kind }) => kind !== "comment");
  const alone = new Set<Token>();
  for (const [index, token] of tokens.entries()) {
    if (!/^X{2,}$/.test(token.text) || !standsAlone(body, tokens, index, alone)) continue;
    alone.add(token);
    body = body.slice(0, token.offset) + blank(token.text) + body.slice(endOf(token));
  }
  const code = withoutComments(body);
  const isBalanced = code.split("{").length === code.split("}").length;
  // A missing brace is a mistake to report, unless the text breaks off in the middle of a block.
  const breaksOff = !isBalanced && !(code.trimEnd().endsWith("}") && !/^\s*\}/.test(code));
  return {
    text: blank(script.slice(0, start)) + body,
    start,
    holes,
    openFrom: start + ([...alone].at(0)?.offset ?? Infinity),
    isCheckable: FUNCTION.test(code) && !breaksOff,
  };
}

/** In the order of their ends, so that a template comes before the one around it. */
export function templatesIn(script: string, path: string): Template[] {
  if (!/glsl/i.test(script)) return [];
  const templates: Template[] = [];
  const open: Literal[] = [];
  let offset = 0;
  let previous = "";
  const tokens = /\.(jsx?|tsx)$/i.test(path) ? jsTokens(script, { jsx: true }) : jsTokens(script);
  for (const { type, value } of tokens) {
    const [start, end] = [offset, (offset += value.length)];
    if (type === "TemplateHead" || type === "NoSubstitutionTemplate")
      open.push({ start: start + 1, isMarked: MARK.test(previous), holes: [] });
    const literal = open[open.length - 1];
    if (type === "TemplateMiddle" || type === "TemplateTail")
      literal.holes[literal.holes.length - 1][1] = start + 1;
    if (type === "TemplateHead" || type === "TemplateMiddle") literal.holes.push([end - 2, end]);
    if (type === "TemplateTail" || type === "NoSubstitutionTemplate") {
      open.pop();
      if (literal.isMarked && value.endsWith("`"))
        templates.push(toTemplate(script, literal, Math.max(end - 1, literal.start)));
    }
    if (value.trim()) previous = value;
  }
  return templates;
}
