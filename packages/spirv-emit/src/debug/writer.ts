import type { Position } from "@x/diagnostics";
import type { FunctionDefinition, Variable } from "@x/intermediate";
import type { DeclaredFunction } from "../context.js";

/** What the emitter tells a kind of debug information as it goes. Each takes what it needs. */
export interface DebugWriter {
  /** Writes what must precede the next instruction of a function. */
  beforeInstruction(): void;
  markPosition?(at: Position): void;
  /** Called with the function's code current, before anything is in its body. */
  declareFunction(declared: DeclaredFunction, definition: FunctionDefinition): void;
  beginBody?(declared: DeclaredFunction): void;
  /** A variable or a constant of a function comes into scope. */
  declareLocal?(variable: Variable): void;
  enterScope?(at: Position): void;
  leaveScope?(): void;
  finish?(): void;
}
