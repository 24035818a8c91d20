/** The state of emitting one stage, and the ways to add to its module. */
import type { Log, Position } from "@x/diagnostics";
import type { Node, StructType, Type, Unit, Variable } from "@x/intermediate";
import { Unsupported } from "@x/lower";
import type { Usage } from "./analysis/usage.js";
import type { BuiltInVariable } from "./entry-point/built-ins.js";
import type { Varyings } from "./entry-point/varyings.js";
import type { BindingPlan } from "./globals/descriptors.js";
import { DEFAULT_LIMITS, type DeviceLimit, type DeviceLimits } from "./limits.js";
import type { Place } from "./memory/place.js";
import type { Stored } from "./memory/stored.js";
import { overDeviceLimit } from "./messages.js";
import type { WgslBinding, WgslOverride } from "./module.js";
import type { Names } from "./names.js";
import { identifier, isCheap, type Expr } from "./syntax/expression.js";
import type { BareStmt, Item, Stmt } from "./syntax/statement.js";

/** What the stages of a program must agree on. */
export interface Shared {
  readonly bindings: BindingPlan;
  readonly deviceLimits: DeviceLimits;
  /** The ids of the specialization constants that keep their defaults. */
  readonly fixedIds: ReadonlySet<number>;
  /** Set by the fragment stage, which goes first. */
  varyings: Varyings | null;
  readonly isPair: boolean;
  /** The varyings' locations that clip distances may take. */
  readonly clipRows: number;
}

/** The state of emitting one function. */
export interface Scope {
  /** The statements of the innermost block. An expression may add `let`s that it needs. */
  block: Stmt[];
  /** What stands at the top of the function. */
  readonly hoisted: Stmt[];
  /** Null if it returns nothing. */
  readonly result: Type | null;
  readonly places: Map<Variable | string, Place>;
}

export interface Context {
  readonly unit: Unit;
  readonly usage: Usage;
  readonly shared: Shared;
  readonly log: Log;
  readonly names: Names;
  /** The conditions around barriers that are uniform, although WGSL cannot prove it. */
  readonly unproven: ReadonlySet<Node>;

  readonly items: Item[];
  readonly bindings: WgslBinding[];
  readonly overrides: WgslOverride[];
  readonly extensions: Set<Extension>;
  readonly features: Set<string>;
  readonly languageFeatures: Set<string>;
  readonly limits: DeviceLimits;
  workgroupBytes: number;

  /** By mangled name. */
  readonly functionNames: Map<string, string>;
  /** The names of module-scope things that are made once, by a key that says what they are. */
  readonly made: Map<string, string>;
  readonly structureNames: Map<string, { type: StructType; name: string }[]>;
  readonly storedTypes: Map<object, Map<string, Stored>>;
  /** Of globals. */
  readonly places: Map<Variable | string, Place>;
  /** By the values of a constant. */
  readonly tables: Map<object, Expr>;
  readonly builtIns: Map<string, BuiltInVariable>;

  /** Null for an expression at module scope. */
  scope: Scope | null;
  /** The node being emitted. */
  at: Position;
}

/** What `enable` can name, and the feature of the device that each needs. */
const EXTENSIONS = {
  f16: "shader-f16",
  subgroups: "subgroups",
  clip_distances: "clip-distances",
  dual_source_blending: "dual-source-blending",
  primitive_index: "primitive-index",
};
export type Extension = keyof typeof EXTENSIONS;

export function enable(context: Context, extension: Extension): void {
  context.extensions.add(extension);
  context.features.add(EXTENSIONS[extension]);
}

/** `what` completes "WebGPU has no". */
export function lacking(context: Context, what: string, at = context.at): never {
  throw new Unsupported(what, at < 0 ? context.at : at);
}

export function allowed({ shared }: Context, name: DeviceLimit): number {
  return Math.max(shared.deviceLimits[name] ?? 0, DEFAULT_LIMITS[name]);
}

export function needLimit(
  context: Context,
  name: DeviceLimit,
  needed: number,
  at = context.at,
): void {
  const before = context.limits[name] ?? DEFAULT_LIMITS[name];
  if (needed <= before) return;
  context.limits[name] = needed;
  const most = allowed(context, name);
  if (needed > most && before <= most)
    context.log.report(overDeviceLimit, at < 0 ? context.at : at, name, needed, most);
}

export function scopeOf(context: Context): Scope {
  return context.scope ?? lacking(context, "array sizes that take statements to compute");
}

export function add(context: Context, stmt: BareStmt): void {
  scopeOf(context).block.push({ ...stmt, at: context.at });
}

/** Runs `emit` in a block of its own, and returns that block beside its result. */
export function nested<T>(context: Context, emit: () => T): [block: Stmt[], result: T] {
  const scope = scopeOf(context);
  const outer = scope.block;
  const block: Stmt[] = (scope.block = []);
  const result = emit();
  scope.block = outer;
  return [block, result];
}

export function temporary(context: Context, value: Expr, wanted = "tmp"): Expr {
  const name = context.names.local(wanted);
  add(context, { kind: "let", name, value });
  return identifier(name);
}

/** A value that can be written several times without repeating work. */
export function reusable(context: Context, value: Expr): Expr {
  return isCheap(value) ? value : temporary(context, value);
}

/** WGSL refuses a constant expression whose result is undefined. The source only leaves it so. */
export function atRunTime(context: Context, value: Expr): Expr {
  return value.isConstant && context.scope ? temporary(context, value) : value;
}

/** Declares something at module scope the first time that `key` is asked for. */
export function once(
  context: Context,
  key: string,
  wanted: string,
  declare: (name: string) => Item,
): string {
  let name = context.made.get(key);
  if (name === undefined) {
    context.made.set(key, (name = context.names.global(wanted)));
    context.items.push(declare(name));
  }
  return name;
}

/** A function of the module. In `body`, the parameters are `a`, `b` and so on. */
export function helper(
  context: Context,
  wanted: string,
  types: readonly string[],
  result: string,
  body: string,
): string {
  return once(context, `${wanted}(${types.join()}) ${result} ${body}`, wanted, (name) => {
    const parameters = types.map((type, i) => ({ name: "abcdef"[i], type }));
    return { kind: "function", name, parameters, result, body, at: -1 };
  });
}
