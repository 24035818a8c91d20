/** The instructions of NonSemantic.Shader.DebugInfo.100, whose operands are all ids. */
import type { Position } from "@x/diagnostics";
import type { Type } from "@x/intermediate";
import { DebugInfo, Op } from "@x/spirv/encoding";
import type { Context } from "../context.js";
import {
  addExtension,
  addGlobal,
  constantUint,
  type Id,
  instructionSet,
  internGlobal,
  newId,
  SPIRV_1_6,
  stringId,
  typeVoid,
  write,
} from "../module/index.js";
import { sourceLine } from "./lines.js";
import { sourceLanguage, splitText } from "./source.js";

const SET = "NonSemantic.Shader.DebugInfo.";
const FORMAT_VERSION = 1;
const DWARF_VERSION = 4;

export interface DebugState {
  readonly context: Context;
  readonly set: Id;
  readonly sources: Map<string, Id>;
  readonly types: Map<Type, Id>;
  unit: Id;
}

/** A global instruction that exists once for its operands. */
export function describe(state: DebugState, instruction: number, operands: readonly Id[] = []): Id {
  const { context, set } = state;
  return internGlobal(context, Op.ExtInst, typeVoid(context), [set, instruction, ...operands]);
}

/** A global instruction with an identity of its own, as a scope or a variable has. */
export function describeDistinct(
  state: DebugState,
  instruction: number,
  operands: readonly Id[],
): Id {
  const { context, set } = state;
  return addGlobal(context, Op.ExtInst, typeVoid(context), [set, instruction, ...operands]);
}

export function describeInBody(
  state: DebugState,
  instruction: number,
  operands: readonly Id[],
): void {
  const { context, set } = state;
  if (!context.code.live) return;
  const words = [set, instruction, ...operands];
  write(context.code.body, Op.ExtInst, typeVoid(context).id, newId(context), words);
}

export function number({ context }: DebugState, value: number): Id {
  return constantUint(context, value);
}

export function text({ context }: DebugState, value: string): Id {
  return stringId(context, splitText(value)[0]);
}

export function sourceId(state: DebugState, name: string): Id {
  let id = state.sources.get(name);
  if (id) return id;
  const { unit, options } = state.context;
  const file = options.nonSemantic === "source" && unit.sources.files.find((f) => f.name === name);
  const pieces = file ? splitText(file.text).map((piece) => stringId(state.context, piece)) : [];
  id = describeDistinct(state, DebugInfo.DebugSource, [text(state, name), ...pieces.slice(0, 1)]);
  for (const piece of pieces.slice(1))
    describeDistinct(state, DebugInfo.DebugSourceContinued, [piece]);
  state.sources.set(name, id);
  return id;
}

/** The operands Source, Line and Column. After `#line`, a column would not be that line's. */
export function placeOperands(state: DebugState, at: Position): Id[] {
  const { file, line, column, isRenumbered } = sourceLine(state.context, at);
  return [sourceId(state, file), number(state, line), number(state, isRenumbered ? 0 : column)];
}

/** More debuggers know version 100, so only a module that needs the later one names it. */
export function requireVersion101({ context: { instructionSets }, set }: DebugState): void {
  instructionSets.delete(`${SET}100`);
  instructionSets.set(`${SET}101`, set);
}

export function createDebugState(context: Context): DebugState {
  addExtension(context, "SPV_KHR_non_semantic_info", SPIRV_1_6);
  const set = instructionSet(context, `${SET}100`);
  const state: DebugState = { context, set, sources: new Map(), types: new Map(), unit: 0 };
  const [main] = context.unit.sources.files.map(({ name }) => sourceId(state, name));
  state.unit = describeDistinct(state, DebugInfo.DebugCompilationUnit, [
    number(state, FORMAT_VERSION),
    number(state, DWARF_VERSION),
    main,
    number(state, sourceLanguage(context.unit)),
  ]);
  return state;
}
