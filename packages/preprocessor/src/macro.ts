/** Macros, and the directives that make and remove them. */
import { defineWarning, NO_POSITION, type Position } from "@x/diagnostics";
import * as messages from "./messages.js";
import { lexFragment, rejectExtra, relaxable, requireFeature, type State } from "./state.js";
import { spell, type Token } from "./token.js";

export interface Macro {
  readonly name: string;
  readonly definedAt: Position;
  /** The ids of the parameters' names, with their indices. Null for an object-like macro. */
  readonly parameters: ReadonlyMap<number, number> | null;
  readonly variadic: boolean;
  /** Null for `__LINE__`, `__FILE__` and `__COUNTER__`, whose values depend on where they stand. */
  readonly body: readonly Token[] | null;
  readonly pastes: boolean;
  /** Whether its replacement is being rescanned. */
  active: boolean;
}

interface ParameterList {
  readonly parameters: Map<number, number>;
  readonly variadic: boolean;
  /** The index of the body's first token. */
  readonly end: number;
}

function createMacro(
  name: string,
  definedAt: Position,
  list: ParameterList | null,
  body: Token[] | null,
): Macro {
  return {
    name,
    definedAt,
    parameters: list?.parameters ?? null,
    variadic: list?.variadic ?? false,
    body,
    pastes: body?.some((token) => token.kind === "##") ?? false,
    active: false,
  };
}

function predefinedMacro(state: State, name: string): Macro | null {
  const isCounter = name === "__COUNTER__" && state.dialect.clang;
  if (name === "__LINE__" || name === "__FILE__" || isCounter)
    return createMacro(name, NO_POSITION, null, null);
  const text = state.dialect.predefined(name);
  if (text === null) return null;
  // Its tokens are not the shader's, so they count against no limit.
  const { tokensLeft } = state;
  const body = lexFragment(state, text);
  state.tokensLeft = tokensLeft;
  return createMacro(name, NO_POSITION, null, body);
}

function setMacro({ macros }: State, id: number, macro: Macro | null): void {
  // Filling the gap keeps the array dense.
  while (macros.length < id) macros[macros.length] = undefined;
  macros[id] = macro;
}

/** The macro that an identifier names. Predefined ones are made when they are first met. */
export function findMacro(state: State, name: Token): Macro | null {
  state.lookups?.set(name.id, name);
  let macro = name.id < state.macros.length ? state.macros[name.id] : undefined;
  if (macro === undefined) {
    macro = predefinedMacro(state, name.text);
    setMacro(state, name.id, macro);
  }
  return macro;
}

/** The first operand of a directive, which must be a name. */
export function macroName(state: State, directive: Token, name: Token | undefined): Token | null {
  if (name?.kind === "identifier") return name;
  state.log.report(
    messages.expectedInDirective,
    name ?? directive,
    directive.text,
    "a macro's name",
  );
  return null;
}

function checkName(state: State, name: Token): void {
  if (name.text === "defined") state.log.report(relaxable(state, messages.definedAsMacro), name);
  // The caller may define what a shader may not, as a driver does.
  else if (name.start >= 0) state.dialect.checkMacroName(state.log, name);
}

/** Reads `(a, b)`, which follows the name in `operands`. */
function readParameters(state: State, directive: Token, operands: Token[]): ParameterList | null {
  const parameters = new Map<number, number>();
  const expected = (index: number, what: string): null => {
    state.log.report(messages.expectedInDirective, operands[index] ?? directive, "define", what);
    return null;
  };
  if (operands[2]?.kind === ")") return { parameters, variadic: false, end: 3 };
  for (let index = 2; ; index += 2) {
    const token = operands.at(index);
    const variadic = token?.kind === "...";
    if (variadic) requireFeature(state, "variadic-macros", token);
    else if (token?.kind !== "identifier") return expected(index, "a parameter's name");
    const id = variadic ? state.names.read("__VA_ARGS__", 0) : token.id;
    if (parameters.has(id)) {
      state.log.report(messages.duplicateParameter, token, token.text);
      return null;
    }
    parameters.set(id, parameters.size);
    const separator = operands.at(index + 1)?.kind;
    if (separator === ")") return { parameters, variadic, end: index + 2 };
    if (separator !== "," || variadic) return expected(index + 1, variadic ? "')'" : "',' or ')'");
  }
}

function checkOperators(state: State, { body, parameters, name }: Macro): void {
  body?.forEach((token, index) => {
    if (token.kind === "##") requireFeature(state, "token-pasting", token);
    if (token.kind !== "#" || !requireFeature(state, "stringizing", token)) return;
    if (index === 1 && body[0].kind === "##") {
      state.log.report(messages.pasteWithoutOperand, body[0], name);
    } else if (parameters && !parameters.has(body.at(index + 1)?.id ?? -1)) {
      state.log.report(messages.stringizeWithoutParameter, token);
    }
  });
}

const isSpelledAs = (a: Token, b: Token): boolean => a.text === b.text && a.spaced === b.spaced;

/** Whether two compiles' macros of one name expand alike, and were defined at one place. */
export function sameMacro(a: Macro | null, b: Macro | null): boolean {
  if (!a || !b) return a === b;
  const [first, second] = [a.body ?? [], b.body ?? []];
  return (
    Math.max(a.definedAt, NO_POSITION) === Math.max(b.definedAt, NO_POSITION) &&
    a.variadic === b.variadic &&
    !a.body === !b.body &&
    first.length === second.length &&
    first.every((token, i) => token.kind === second[i].kind && isSpelledAs(token, second[i])) &&
    parameterKey(a) === parameterKey(b)
  );
}

function parameterKey({ parameters }: Macro): string {
  return parameters ? [...parameters.keys()].join() : "-";
}

function signature(macro: Macro): string {
  return `${parameterKey(macro)} ${spell(macro.body ?? [])}`;
}

export function define(state: State, directive: Token, operands: Token[]): void {
  const name = macroName(state, directive, operands.at(0));
  if (!name) return;
  checkName(state, name);
  const next = operands.at(1);
  let list: ParameterList | null = null;
  if (next?.kind === "(" && !next.spaced) {
    list = readParameters(state, directive, operands);
    if (!list) return;
  } else if (next && !next.spaced) {
    state.log.report(messages.missingSpaceAfterMacroName, next, name.text);
  }
  const macro = createMacro(name.text, name.start, list, operands.slice(list?.end ?? 1));
  checkOperators(state, macro);
  const earlier = findMacro(state, name);
  if (earlier && signature(earlier) !== signature(macro) && earlier.body) {
    const { code, format } = messages.macroRedefined;
    state.log
      .report(
        state.dialect.clang ? defineWarning(code, format) : messages.macroRedefined,
        name,
        name.text,
      )
      .note("the earlier definition", earlier.definedAt);
  }
  setMacro(state, name.id, macro);
}

export function undefine(state: State, directive: Token, operands: Token[]): void {
  const name = macroName(state, directive, operands.at(0));
  if (!name) return;
  checkName(state, name);
  rejectExtra(state, directive, operands.at(1));
  setMacro(state, name.id, null);
}
