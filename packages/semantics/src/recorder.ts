import type { Signature, Type } from "@x/intermediate";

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

/** What may follow the dot after an expression, other than a swizzle. */
export interface Members {
  readonly fields: { readonly name: string; readonly type: string }[];
  /** A prototype for each overload: `int length()`. */
  readonly methods: string[];
}

/** What a shader can use without declaring it. */
export interface Builtins {
  /** A prototype for each overload: `float dot(vec2, vec2)`. */
  readonly functions: string[];
  readonly variables: string[];
  readonly types: string[];
  readonly keywords: string[];
}
