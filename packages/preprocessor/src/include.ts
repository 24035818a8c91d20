/** `#include`. Files come from the caller's resolver, and from nowhere else. */
import { addSourceFile, LIMITS, type Position } from "@x/diagnostics";
import { decode } from "./decode.js";
import { expandOperands } from "./expand.js";
import { Lexer } from "./lexer.js";
import * as messages from "./messages.js";
import type { IncludeResolver } from "./options.js";
import { reportInvalid } from "./output.js";
import { admitFile, halt, rejectExtra, requireFeature, type State } from "./state.js";
import { spell, type Token } from "./token.js";

/** The name with its quotes or angle brackets. It may come from a macro. */
function headerName(state: State, directive: Token, operands: Token[]): string | null {
  const tokens =
    operands[0]?.kind === "identifier" ? expandOperands(state, operands, false) : operands;
  const first = tokens.at(0);
  if (first?.kind === "string") {
    rejectExtra(state, directive, tokens.at(1));
    return first.text;
  }
  if (first?.kind === "<" && tokens.at(-1)?.kind === ">") return spell(tokens);
  if (first?.kind === "invalid") reportInvalid(state, first);
  else
    state.log.report(messages.expectedInDirective, first ?? directive, "include", "a file's name");
  return null;
}

/** `header` has its quotes or angle brackets. */
export function findHeader(
  { input, log, options, suspended }: State,
  header: string,
): ReturnType<IncludeResolver> {
  const includers = [...suspended, input].map(
    ({ file }) => (file && file.includedAt >= 0 ? file : log.sources.files[0]).name,
  );
  return options.include?.(header.slice(1, -1).replaceAll("\\", "/"), {
    from: includers[suspended.length],
    system: header[0] === "<",
    depth: includers.length,
    includers,
  });
}

/** A path with `/` between its parts, and without `.` or a `..` that can be taken out. */
export function normalPath(path: string): string {
  const parts: string[] = [];
  for (const part of path.split(/[\\/]+/)) {
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else if (part !== ".") parts.push(part);
  }
  return parts.join("/");
}

export function include(
  state: State,
  directive: Token,
  operands: Token[],
  lineEnd: Position,
): void {
  const { log, suspended } = state;
  const allowed = requireFeature(state, "include", directive);
  const header = headerName(state, directive, operands);
  if (header === null) return;
  if (suspended.length >= LIMITS.includeDepth.max) halt(state, "includeDepth", directive);
  if (++state.includeCount > LIMITS.includeCount.max) halt(state, "includeCount", directive);
  if (!allowed) return;
  const name = header.slice(1, -1).replaceAll("\\", "/");
  const found = findHeader(state, header);
  if (!state.options.include && state.dialect.snippet) {
    return void log.report(messages.includeSkipped, directive, name);
  }
  if (!found) return void log.report(messages.includeNotFound, directive, name);
  const path = normalPath(found.file);
  // The resolver has not seen the main file, which is therefore known by its path.
  const isMain = path === normalPath(log.sources.files[0].name);
  const identity = isMain ? path : (found.identity ?? path);
  if (state.includedOnce.has(identity)) return;
  state.identities.set(found.file, identity);
  const file = addSourceFile(
    log.sources,
    found.file,
    decode(found.text),
    Math.max(directive.start, 0),
    state.options.shared?.gapBeforeInclude(state),
  );
  admitFile(state, file, directive);
  state.listing?.line(
    state,
    directive.start,
    file.base,
    1 - state.dialect.lineOffset(),
    `"${file.name}"`,
  );
  suspended.push(state.input);
  const lexer = new Lexer(state, file.text, file.base);
  state.input = { lexer, file, conditionals: [], resumeAt: lineEnd };
}

/** Returns to the input that the current one interrupted. False at the end of the main file. */
export function leaveInput(state: State): boolean {
  const outer = state.suspended.pop();
  if (!outer) return false;
  const { resumeAt } = state.input;
  state.input = outer;
  state.listing?.resume(state, resumeAt);
  return true;
}
