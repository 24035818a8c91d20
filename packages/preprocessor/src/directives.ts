/** Reads a directive's line, and hands it to the function that carries it out. */
import { suggest, type Position } from "@x/diagnostics";
import { continueConditional, openConditional } from "./conditionals.js";
import { include, normalPath } from "./include.js";
import { line } from "./line.js";
import { define, undefine } from "./macro.js";
import * as messages from "./messages.js";
import { reportInvalid } from "./output.js";
import { passDirective, readLine, requireFeature, type State } from "./state.js";
import { directiveToken, spell, type Token } from "./token.js";

type Handler = (state: State, directive: Token, operands: Token[], lineEnd: Position) => void;

function error(state: State, directive: Token, operands: Token[]): void {
  state.log.report(messages.errorDirective, directive, spell(operands));
}

function warning(state: State, directive: Token, operands: Token[]): void {
  if (!requireFeature(state, "warning-directive", directive)) return;
  state.log.report(messages.warningDirective, directive, spell(operands));
}

function pragma(state: State, directive: Token, operands: Token[]): void {
  const { file } = state.input;
  if (file && operands.length === 1 && operands[0].text === "once") {
    state.includedOnce.add(state.identities.get(file.name) ?? normalPath(file.name));
    if (!state.listing) return;
  }
  passDirective(state, "pragma", directive, operands);
}

const HANDLERS = /* @__PURE__ */ new Map<string, Handler>([
  ["define", define],
  ["undef", undefine],
  ["if", openConditional],
  ["ifdef", openConditional],
  ["ifndef", openConditional],
  ["elif", continueConditional],
  ["else", continueConditional],
  ["endif", continueConditional],
  ["include", include],
  ["line", line],
  ["error", error],
  ["warning", warning],
  ["pragma", pragma],
]);

/** `#version`, `#extension`, or a mistake. */
export function languageDirective(state: State, directive: Token, operands: Token[]): void {
  const name = directive.text;
  const outcome = state.dialect.readDirective(state.log, directive, operands);
  if (outcome === "unknown") {
    const report = state.log.report(messages.unknownDirective, directive, name);
    suggest(report, name, [...HANDLERS.keys(), "version", "extension"]);
  } else if (outcome === "pass" || state.listing) {
    passDirective(state, name, directive, operands);
  }
}

/** Carries out the directive whose `#` has just been read. */
export function runDirective(state: State, hash: Token): void {
  const { lexer } = state.input;
  lexer.inDirective = true;
  const name = lexer.next();
  const header = name.text === "include" ? lexer.headerName() : null;
  const { tokens: operands, end } = readLine(lexer);
  if (name.kind === "newline") return;
  if (name.kind === "invalid") return void reportInvalid(state, name);
  if (header) operands.unshift(header);
  const directive = directiveToken(hash, name, operands);
  const handler = HANDLERS.get(name.text) ?? languageDirective;
  handler(state, directive, operands, end);
}
