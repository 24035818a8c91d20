import type { Position } from "@x/diagnostics";
import { hasMembers, type Signature, type Type } from "@x/intermediate";

export interface Declared {
  readonly name: string;
  readonly at: Position;
  readonly type: Type;
}

/** Where a checker notes what it learns about nodes of a syntax tree, for editors and other tools. */
export interface Recorder {
  /** By expression. */
  readonly types: { set(node: object, type: Type): void };
  /** By call: the overload that it chose, if the shader declares it. */
  readonly callees: Map<object, Signature>;
  /** The variables and types that the shader declares. */
  readonly declared: Declared[];
}

/** A recorder that answers for any node. */
export interface Records extends Recorder {
  readonly types: Map<object, Type>;
}

export function createRecorder(): Records {
  return { types: new Map(), callees: new Map(), declared: [] };
}

/** The types of all that was declared, with the fields, by position and name: `12 color`. */
export function declaredTypes({ declared }: Recorder): Map<string, Type> {
  const all = new Set(declared);
  for (let { type } of all) {
    while (type.kind === "array") type = type.element;
    if (hasMembers(type)) for (const member of type.members) all.add(member);
  }
  return new Map(Array.from(all, ({ at, name, type }) => [`${at} ${name}`, type]));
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
