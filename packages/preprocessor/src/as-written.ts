/** Reads a text as written: the tokens of every branch, with no macro expanded. */
import type { Position } from "@x/diagnostics";
import { continuesConditional, opensConditional } from "./conditionals.js";
import { languageDirective } from "./directives.js";
import type { Dialect } from "./dialect.js";
import type { SourceOptions, TokenStream } from "./options.js";
import { emit } from "./output.js";
import { passDirective, readLine, State } from "./state.js";
import { directiveToken, type Directive, type Token } from "./token.js";
import { readStream } from "./tokenize.js";

export interface Range {
  readonly start: Position;
  readonly end: Position;
}

/** The text between two directives of a conditional. */
export interface Branch {
  readonly start: Position;
  end: Position;
  /** All branches of its conditional, in order. */
  readonly group: Branch[];
  /** How many more brackets it opens than it closes. */
  balance: number;
}

/** What the text holds beside its tokens. */
export interface Outline {
  readonly directives: Directive[];
  /** In order of `start`. */
  readonly branches: Branch[];
  /** The names that `#define` gives, with whether one of their definitions has parameters. */
  readonly macros: Map<string, boolean>;
}

function bracketStep({ kind }: Token): number {
  if (kind === "(" || kind === "{" || kind === "[") return 1;
  return kind === ")" || kind === "}" || kind === "]" ? -1 : 0;
}

function followConditional(
  outline: Outline,
  open: Branch[],
  directive: Directive,
  limit: Position,
): void {
  let group: Branch[] | undefined = opensConditional(directive.name) ? [] : undefined;
  const ended = continuesConditional(directive.name) ? open.pop() : undefined;
  if (ended) {
    ended.end = directive.start;
    // One branch stands for the conditional in the one around it.
    if (ended === ended.group[0] && open.length > 0) open[open.length - 1].balance += ended.balance;
    if (directive.name !== "endif") group = ended.group;
  }
  if (!group) return;
  const branch = { start: directive.end, end: limit, group, balance: 0 };
  group.push(branch);
  open.push(branch);
  outline.branches.push(branch);
}

function readDirective(
  state: State,
  hash: Token,
  outline: Outline,
  open: Branch[],
  live: boolean,
): void {
  const { lexer } = state.input;
  const { text } = state.log.sources.files[0];
  const { tokens } = readLine(lexer);
  const [name = hash, ...operands] = tokens;
  const token = directiveToken(hash, name, operands);
  const inTree = live && (name.text === "pragma" || name.text === "extension");
  if (live && name.text === "pragma") passDirective(state, "pragma", token, operands);
  else if (inTree || (live && name.text === "version")) languageDirective(state, token, operands);
  if (inTree) return;
  if (name.text === "define" && operands.length > 0) {
    const [{ text: macro }, next] = operands;
    outline.macros.set(macro, outline.macros.get(macro) || (next?.kind === "(" && !next.spaced));
  }
  const { start, end } = token;
  const directive: Directive = {
    kind: "directive",
    name: name === hash ? "" : name.text,
    text: text.slice(start, end),
    start,
    end,
    at: start,
  };
  if (live) outline.directives.push(directive);
  followConditional(outline, open, directive, text.length);
}

/** Fills the state's tokens and the outline. `omitted` ranges are in order, and give no tokens. */
function readAsWritten(state: State, outline: Outline, omitted: readonly Range[]): void {
  const { lexer } = state.input;
  const open: Branch[] = [];
  let passed = 0;
  for (let token = lexer.next(); token.kind !== "end"; token = lexer.next()) {
    while (passed < omitted.length && omitted[passed].end <= token.start) passed++;
    const live = passed === omitted.length || token.start < omitted[passed].start;
    if (token.kind === "directive") {
      readDirective(state, token, outline, open, live);
    } else if (live) {
      if (open.length > 0) open[open.length - 1].balance += bracketStep(token);
      emit(state, token);
    }
  }
}

/** Fills in `outline`, and leaves out the tokens of the `omitted` ranges. */
export function tokenizeAsWritten(
  text: string,
  options: SourceOptions,
  dialect: Dialect,
  outline: Outline,
  omitted: readonly Range[],
): TokenStream {
  const state = new State(text, options, dialect);
  return readStream(state, () => readAsWritten(state, outline, omitted));
}
