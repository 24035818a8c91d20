/** What is known of the entry point and its interface, as the file is checked. */
import type { Position } from "@x/diagnostics";
import type { BuiltIn, Expression, Signature, Statement, Type, Variable } from "@x/intermediate";
import type * as syntax from "../../syntax/index.js";
import type { UserFunction } from "../symbols.js";

export type Direction = "input" | "output";

/** How a parameter or a result crosses the interface: a structure does so member by member. */
export type Port = Wire | Distance | Bundle;

export interface Wire {
  readonly kind: "wire";
  readonly variable: Variable;
}

/** A clip or cull distance, which is a run of elements in the one array of all of them. */
export interface Distance {
  readonly kind: "distance";
  readonly bank: DistanceBank;
  /** The number that ends its semantic. */
  readonly index: number;
  readonly count: number;
}

export interface DistanceBank {
  readonly variable: Variable;
  readonly members: Distance[];
  readonly vertices: number;
  /** Where each member starts. It is worked out when the array is first used. */
  offsets: Map<Distance, number> | null;
}

export interface Bundle {
  readonly kind: "bundle";
  readonly parts: Port[];
}

export interface Connection {
  readonly port: Port;
  /** Of one vertex, where there are several. */
  readonly type: Type;
  /** How many vertices or primitives it has a value for; 0 if it has one value. */
  readonly vertices: number;
}

export interface EntryPoint {
  readonly function: UserFunction;
  readonly node: syntax.FunctionDeclaration;
  /** The body of the function that the module exports, which calls it. */
  readonly body: Statement[];
  /** For each parameter, the temporary that is passed, and its inputs and outputs. */
  readonly args: Expression[];
  /** Where in `body` each input is copied. */
  readonly copyIndexes: number[];
  readonly inputs: (Connection | null)[];
  readonly outputs: (Connection | null)[];
  readonly result: Connection | null;
  readonly at: Position;
}

export interface EntryState {
  point: EntryPoint | null;
  /** By direction and meaning: an interface holds each built-in once. */
  readonly builtIns: Map<`${Direction} ${BuiltIn}`, Variable>;
  readonly distances: Map<`${Direction} ${BuiltIn}`, DistanceBank>;
  /** The inputs and outputs that are not built in, with their semantics. */
  readonly located: Map<Variable, string>;
  /** The parameters, of any function, that stand for a mesh shader's outputs, with their modifier. */
  readonly meshOutputs: Map<Variable, string>;
  /** What writes outputs may come before the entry point that declares them, so it is done last. */
  readonly pendingWrites: ((point: EntryPoint) => void)[];
  /** The functions that use a rasterizer-ordered view. */
  readonly orderedUsers: Set<Signature>;
}

export function createEntryState(): EntryState {
  return {
    point: null,
    builtIns: new Map(),
    distances: new Map(),
    located: new Map(),
    meshOutputs: new Map(),
    pendingWrites: [],
    orderedUsers: new Set(),
  };
}
