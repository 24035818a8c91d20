/** The state of one check, which plain functions pass around. */
import { Log } from "@x/diagnostics";
import {
  createUnit,
  type Feature,
  type Node,
  type Signature,
  type Stage,
  type Statement,
  type Type,
  type Unit,
  type Variable,
} from "@x/intermediate";
import type { Recorder } from "@x/semantics";
import type * as syntax from "../syntax/index.js";
import type { TranslationUnit } from "../syntax/index.js";
import { dialectOf, type Dialect } from "./dialect.js";
import { createEntryState, type EntryState } from "./entry/state.js";
import { createExpressionState, type ExpressionState } from "./expressions/state.js";
import type { ObjectInfo } from "./objects.js";
import type { HlslCheckOptions } from "./options.js";
import {
  createScope,
  type BlockMemberEntity,
  type QualifiedType,
  type Scope,
  type StructInfo,
  type UserFunction,
  type VariableEntity,
} from "./symbols.js";
import type { Flavor, Flavored } from "./types/flavors.js";

/** The function whose body is being checked. */
export interface FunctionState {
  readonly function: UserFunction;
  loopDepth: number;
  switchDepth: number;
  returnsValue: boolean;
  /** The local numbers that are declared without a value. */
  readonly uninitialized: Variable[];
  /** The switches on an enumeration, which need no `default` to cover every value. */
  enumSwitches: Set<Statement> | null;
}

/** The hidden buffer that counts a structured buffer's elements. Unused ones are dropped. */
export interface Counter {
  readonly variable: Variable;
  used: boolean;
}

export interface Uniforms {
  /** `$Global`, once something is in it. */
  globalBlock: Variable | null;
  anonymousCount: number;
  /** Under `backwardCompatible`, the names that are assigned anywhere. */
  assigned: ReadonlySet<string> | null;
  /** What `#pragma pack_matrix` chose, in SPIR-V's terms: HLSL's rows are its columns. */
  matrixOrder: "column_major" | "row_major" | null;
}

export interface Context {
  readonly log: Log;
  readonly unit: Unit;
  readonly stage: Stage;
  readonly options: HlslCheckOptions;
  readonly dialect: Dialect;
  /** Set when a tool wants to know what each node turned out to be. */
  readonly recorder: Recorder | null;
  readonly globalScope: Scope;
  scope: Scope;
  current: FunctionState | null;
  /** Inside a structure, what checks its methods and those of the structures in it. */
  methodBodies: (() => void)[] | null;
  readonly structs: Map<Type, StructInfo>;
  /** Structures that are declared, but whose closing brace has not been reached. */
  readonly openStructs: Set<Type>;
  readonly objects: Map<Type, ObjectInfo>;
  readonly counters: Map<Variable, Counter>;
  /** The parameters that are geometry streams. */
  readonly streams: Set<Variable>;
  /** Aggregates that exist only as their members or elements, which may be flattened too. */
  readonly flattened: Map<Variable, (VariableEntity | BlockMemberEntity)[]>;
  /** Object types by their keys, so that each is made once. */
  readonly objectTypes: Map<string, QualifiedType>;
  readonly typeKeys: Map<Type, string>;
  readonly flavors: Map<Flavored, Flavor>;
  readonly mangledNames: Set<string>;
  /** Checks the body of a template's function. It runs only if the function is called. */
  readonly deferredBodies: Map<Signature, () => void>;
  /** The functions that called one without a whole body. Only they can ask for a deferred one. */
  readonly earlyCallers: Set<Signature>;
  /** How many instantiations are under way, how many there have been, and how many had errors. */
  readonly instantiations: { depth: number; count: number; failed: number };
  /** How many expressions had a buffer, an array or a structure as their value. */
  aggregateCount: number;
  /** The functions without any, which a search for resources can pass over. */
  readonly numericFunctions: Set<Node>;
  readonly warningPragmas: Set<syntax.Pragma>;
  /** Whether anything is declared `precise`. */
  hasPrecise: boolean;
  hasNamespaces: boolean;
  /** Whether any `vk::ext_type` is named. */
  hasNumberedTypes: boolean;
  readonly uniforms: Uniforms;
  readonly entry: EntryState;
  readonly expressions: ExpressionState;
}

const FEATURES: readonly Feature[] = [
  "resourceValues",
  "sharedPadding",
  "stageBindings",
  "memberInterpolation",
  "discardDemotes",
  "rayQuery",
  "meshShaderEXT",
];

export function createContext(
  tree: TranslationUnit,
  stage: Stage,
  options: HlslCheckOptions,
  recorder: Recorder | null,
): Context {
  const { target, sources } = tree;
  const unit = createUnit({
    language: "hlsl",
    stage,
    version: 500,
    profile: "none",
    target,
    sources,
  });
  unit.features = FEATURES.slice();
  const globalScope = createScope("namespace", null);
  return {
    log: new Log(sources),
    unit,
    stage,
    options,
    dialect: dialectOf(tree),
    recorder,
    globalScope,
    scope: globalScope,
    current: null,
    structs: new Map(),
    openStructs: new Set(),
    objects: new Map(),
    counters: new Map(),
    streams: new Set(),
    flattened: new Map(),
    objectTypes: new Map(),
    typeKeys: new Map(),
    flavors: new Map(),
    mangledNames: new Set(),
    deferredBodies: new Map(),
    earlyCallers: new Set(),
    instantiations: { depth: 0, count: 0, failed: 0 },
    aggregateCount: 0,
    numericFunctions: new Set(),
    warningPragmas: new Set(),
    hasPrecise: false,
    hasNamespaces: false,
    hasNumberedTypes: false,
    methodBodies: null,
    uniforms: {
      globalBlock: null,
      anonymousCount: 0,
      assigned: null,
      matrixOrder: options.matrixPacking === "row" ? "column_major" : null,
    },
    entry: createEntryState(),
    expressions: createExpressionState(),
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
