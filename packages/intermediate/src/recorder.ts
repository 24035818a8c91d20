import type { Signature } from "./tree/symbols.js";
import type { Type } from "./types/type.js";

/** What a checker learns about nodes of a syntax tree, kept for editors and other tools. */
export interface Recorder {
  /** By expression. */
  readonly types: Map<object, Type>;
  /** By call: the overload that it chose, if the shader declares it. */
  readonly callees: Map<object, Signature>;
}

export function createRecorder(): Recorder {
  return { types: new Map(), callees: new Map() };
}

/** The type of an expression, with its name as the shader's author would write it. */
export interface ExpressionType {
  readonly type: Type;
  readonly name: string;
}
