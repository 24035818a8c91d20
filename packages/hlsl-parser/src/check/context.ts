/** The state of one check, which plain functions pass around. */
import { Log } from "@x/diagnostics/internal";
import type { Stage, Type, Unit, Variable } from "@x/intermediate/internal";
import { createUnit } from "@x/intermediate/internal";
import type { TranslationUnit } from "../syntax/index.js";
import { type Dialect, dialectOf } from "./dialect.js";
import type { ObjectInfo } from "./objects.js";
import type { HlslCheckOptions } from "./options.js";
import { createScope, type Scope, type StructInfo, type UserFunction } from "./symbols.js";

/** The function whose body is being checked. */
export interface FunctionState {
  readonly function: UserFunction;
  loopDepth: number;
  switchDepth: number;
  returnsValue: boolean;
}

/** The hidden buffer that counts a structured buffer's elements. Unused ones are dropped. */
export interface Counter {
  readonly variable: Variable;
  used: boolean;
}

export interface Context {
  readonly log: Log;
  readonly unit: Unit;
  readonly stage: Stage;
  readonly options: HlslCheckOptions;
  readonly dialect: Dialect;
  readonly globalScope: Scope;
  scope: Scope;
  current: FunctionState | null;
  readonly structs: Map<Type, StructInfo>;
  readonly objects: Map<Type, ObjectInfo>;
  readonly counters: Map<Variable, Counter>;
  /** The parameters that are geometry streams. */
  readonly streams: Set<Variable>;
  /** Aggregates that exist only as their members or elements, which may be flattened too. */
  readonly flattened: Map<Variable, Variable[]>;
}

export function createContext(
  tree: TranslationUnit,
  stage: Stage,
  options: HlslCheckOptions,
): Context {
  const { target, sources } = tree;
  const globalScope = createScope("namespace", null);
  return {
    log: new Log(sources),
    unit: createUnit({ language: "hlsl", stage, version: 500, profile: "none", target, sources }),
    stage,
    options,
    dialect: dialectOf(tree),
    globalScope,
    scope: globalScope,
    current: null,
    structs: new Map(),
    objects: new Map(),
    counters: new Map(),
    streams: new Set(),
    flattened: new Map(),
  };
}

/** Runs `action` with names looked up from, and declared in, another scope. */
export function inScope<Result>(context: Context, scope: Scope, action: () => Result): Result {
  const outer = context.scope;
  context.scope = scope;
  const result = action();
  context.scope = outer;
  return result;
}
