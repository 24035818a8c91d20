/** What expressions remember from one to the next. It is part of the context. */
import type { BuiltIn, Expression, Type, Variable } from "@x/intermediate";
import type { TextureVariants } from "../methods/texture-variants.js";
import type { Reachable } from "../reach.js";
import type { Place } from "./places.js";

export interface ExpressionState {
  readonly places: Map<Expression, Place>;
  readonly textureVariants: Map<Variable, TextureVariants>;
  /** The built-in inputs that intrinsics read. */
  readonly systemValues: Map<BuiltIn, Variable>;
  /** The payloads and attributes that this stage hands to others. */
  readonly handOvers: Variable[];
  readonly heapArrays: Variable[];
  /** The `ConstantBuffer<T>` or `TextureBuffer<T>` that a variable of each T was last declared as. */
  readonly copiedBuffers: Map<Type, Type>;
  /** The elements of heaps that no conversion has given a type yet. */
  readonly untypedHeapElements: Set<Expression>;
  /** The calls of built-in functions that return nothing, whatever value their last step has. */
  readonly voidCalls: Set<Expression>;
  /** The types that something `globallycoherent` has. */
  readonly coherentTypes: Set<Type>;
  /** The parameters that atomic operations work on. */
  readonly atomicParameters: Set<Variable>;
  /** The groupshared variables that are `inout` arguments, and then the parameters that take them. */
  readonly lentVariables: Set<Variable>;
  readonly awaitingReach: Map<Reachable, () => void>;
}

export function createExpressionState(): ExpressionState {
  return {
    places: new Map(),
    textureVariants: new Map(),
    systemValues: new Map(),
    handOvers: [],
    heapArrays: [],
    copiedBuffers: new Map(),
    untypedHeapElements: new Set(),
    voidCalls: new Set(),
    coherentTypes: new Set(),
    atomicParameters: new Set(),
    lentVariables: new Set(),
    awaitingReach: new Map(),
  };
}
