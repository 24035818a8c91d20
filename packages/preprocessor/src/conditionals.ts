/** `#if` and its kin, and the skipping of the branches that they turn off. */
import { LIMITS } from "@x/diagnostics";
import { Evaluator } from "./evaluate.js";
import { expandOperands } from "./expand.js";
import { findMacro, macroName } from "./macro.js";
import * as messages from "./messages.js";
import { halt, readLine, rejectExtra, type Conditional, type State } from "./state.js";
import { directiveToken, type Token } from "./token.js";

export function opensConditional(name: string): boolean {
  return name === "if" || name === "ifdef" || name === "ifndef";
}

export function continuesConditional(name: string): boolean {
  return name === "elif" || name === "else" || name === "endif";
}

/** After an error it holds, so that the mistakes in its branch are found too. */
function holds(state: State, directive: Token, operands: Token[]): boolean {
  if (directive.text === "ifdef" || directive.text === "ifndef") {
    const name = macroName(state, directive, operands.at(0));
    if (!name) return true;
    rejectExtra(state, directive, operands.at(1));
    return (findMacro(state, name) !== null) === (directive.text === "ifdef");
  }
  const errors = state.log.errorCount;
  const expanded = expandOperands(state, operands, true);
  if (state.log.errorCount > errors) return true;
  const evaluator = new Evaluator(state, directive, expanded);
  const value = evaluator.expression();
  rejectExtra(state, directive, evaluator.next);
  return value !== 0n || evaluator.failed;
}

function open(state: State, opening: Token, taken: boolean): void {
  const depth = state.input.conditionals.push({ opening, taken, sawElse: false });
  if (depth > LIMITS.conditionalDepth.max) halt(state, "conditionalDepth", opening);
}

/** Reads `#elif`, `#else` or `#endif`. Returns whether the text after it is chosen by it. */
function branch(
  state: State,
  conditional: Conditional,
  directive: Token,
  operands: Token[],
): boolean {
  const name = directive.text;
  if (name !== "elif") rejectExtra(state, directive, operands.at(0));
  if (name === "endif") {
    state.input.conditionals.pop();
    return true;
  }
  if (conditional.sawElse) state.log.report(messages.branchAfterElse, directive, name);
  conditional.sawElse ||= name === "else";
  if (conditional.taken) return false;
  conditional.taken = name === "else" || holds(state, directive, operands);
  return conditional.taken;
}

/** Skips to the next live branch of the innermost conditional, or past its `#endif`. */
function skipBranches(state: State): void {
  const { lexer, conditionals } = state.input;
  const depth = conditionals.length;
  for (let hash = lexer.skipToDirective(); hash.kind !== "end"; hash = lexer.skipToDirective()) {
    lexer.inDirective = true;
    const name = lexer.next();
    if (opensConditional(name.text)) {
      open(state, directiveToken(hash, name, []), true);
    } else if (continuesConditional(name.text)) {
      const { tokens } = readLine(lexer);
      const outermost = conditionals.length === depth;
      const conditional = conditionals[conditionals.length - 1];
      if (branch(state, conditional, directiveToken(hash, name, tokens), tokens) && outermost)
        return;
    }
  }
  state.cutShort = true;
}

export function openConditional(state: State, directive: Token, operands: Token[]): void {
  const taken = holds(state, directive, operands);
  open(state, directive, taken);
  if (!taken) skipBranches(state);
}

/** `#elif`, `#else` or `#endif` at the end of a live branch. */
export function continueConditional(state: State, directive: Token, operands: Token[]): void {
  const conditional = state.input.conditionals.at(-1);
  if (!conditional) state.log.report(messages.unmatchedConditional, directive, directive.text);
  else if (!branch(state, conditional, directive, operands)) skipBranches(state);
}

/** At the end of a file, reports a conditional that is still open. */
export function closeConditionals(state: State, end: Token): void {
  const opening = state.input.conditionals.at(-1)?.opening;
  if (!opening) return;
  const where = { start: opening.start, end: opening.end, at: end.at };
  state.log.report(messages.missingEndif, where, opening.text);
}
