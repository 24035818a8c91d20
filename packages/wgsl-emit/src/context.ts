/** The state of emitting one stage. */
import type { Position } from "@x/diagnostics";
import type { StructType, Unit, Variable } from "@x/intermediate";
import type { Usage } from "./analysis/usage.js";
import type { Place } from "./expressions/place.js";
import type { BindingPlan } from "./globals/bindings.js";
import type { Opaque } from "./globals/opaque.js";
import type { Stored } from "./memory/stored.js";
import type { WgslBinding } from "./module.js";
import type { Names } from "./names.js";

/** What the stages of a program must agree on. */
export interface Pipeline {
  readonly bindings: BindingPlan;
  /** The `@interpolate` attribute of each fragment input, by location. */
  readonly interpolations: Map<number, string>;
}

export interface Context {
  readonly unit: Unit;
  readonly usage: Usage;
  readonly pipeline: Pipeline;
  readonly names: Names;

  // The module's text, in the order that it is printed.
  readonly structures: string[];
  readonly globals: string[];
  readonly helpers: string[];

  readonly bindings: WgslBinding[];
  /** By mangled name. */
  readonly functionNames: Map<string, string>;
  /** The names of module-scope things that are made once, by a key that says what they are. */
  readonly made: Map<string, string>;
  readonly structureNames: Map<string, { type: StructType; name: string }[]>;
  readonly storedTypes: Map<object, Map<string, Stored>>;
  readonly places: Map<Variable | string, Place>;
  readonly opaques: Map<Variable | string, Opaque>;

  /** The lines of the innermost block. Expressions add what must run before them. */
  block: string[];
  depth: number;
  /** The locals of the current function that have no declaration node. */
  hoisted: string[];
  /** The node being emitted, for a refusal. */
  at: Position;
}

/** Something that WebGPU lacks. The message completes "WebGPU has no". */
export class Lacking extends Error {
  readonly at: Position;

  constructor(what: string, at: Position) {
    super(what);
    this.at = at;
  }
}

export function lacking(context: Context, what: string, at = context.at): never {
  throw new Lacking(what, at < 0 ? context.at : at);
}

/** Declares something at module scope the first time that `key` is asked for. */
export function once(
  context: Context,
  key: string,
  wanted: string,
  declare: (name: string) => void,
): string {
  let name = context.made.get(key);
  if (name === undefined) {
    context.made.set(key, (name = context.names.global(wanted)));
    declare(name);
  }
  return name;
}

/** `define` gives the function from its parameter list on. */
export function helper(
  context: Context,
  key: string,
  wanted: string,
  define: () => string,
): string {
  return once(context, key, wanted, (name) => {
    const definition = define();
    context.helpers.push(`fn ${name}${definition}`);
  });
}
