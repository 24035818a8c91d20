/** What a name can stand for, and the scopes that hold names. */
import { NO_POSITION, type Position } from "@x/diagnostics";
import type { FunctionDefinition, Precision, Signature, Type, Variable } from "@x/intermediate";

export type Entry = VariableEntry | MemberEntry | TypeEntry | BlockNameEntry | FunctionsEntry;

export interface VariableEntry {
  readonly kind: "variable";
  readonly variable: Variable;
}

/** A member of a block that has no instance name; `variable` is the block. */
export interface MemberEntry {
  readonly kind: "member";
  readonly variable: Variable;
  readonly index: number;
}

export interface TypeEntry {
  readonly kind: "type";
  readonly type: Type;
  readonly at: Position;
}

/** A block's name is taken, but stands for nothing. Each interface may use it once. */
export interface BlockNameEntry {
  readonly kind: "blockName";
  readonly interfaces: string[];
  readonly at: Position;
}

export interface UserFunction {
  signature: Signature;
  prototyped: boolean;
  defined: boolean;
  control: FunctionDefinition["control"];
}

export interface FunctionsEntry {
  readonly kind: "functions";
  readonly overloads: UserFunction[];
  /** Only where there are too many to compare in turn: generated code can have thousands. */
  byMangledName: Map<string, UserFunction> | null;
}

export function declaredAt(entry: Entry): Position {
  switch (entry.kind) {
    case "variable":
    case "member":
      return entry.variable.at;
    case "functions":
      return entry.overloads[0]?.signature.at ?? NO_POSITION;
    default:
      return entry.at;
  }
}

interface Binding {
  readonly entry: Entry;
  readonly depth: number;
  readonly shadowed: Binding | null;
}

/** It stays when its scopes end, since deleting from a map and adding again is slow. */
interface Name {
  innermost: Binding | null;
}

/** One map holds the innermost binding of each name, so a lookup costs the same at any depth. */
export class SymbolTable {
  private readonly bindings = new Map<string, Name>();
  /** The names of all open local scopes, and where each scope starts among them. */
  private readonly locals: Name[] = [];
  private readonly scopeStarts: number[] = [];
  /** Precision statements have scope too: a local one records what it replaced. */
  private readonly precisions = new Map<Type, Precision | undefined>();
  private readonly replaced: { type: Type; precision: Precision | undefined; depth: number }[] = [];

  /** 0 at global scope. */
  get depth(): number {
    return this.scopeStarts.length;
  }

  push(): void {
    this.scopeStarts.push(this.locals.length);
  }

  pop(): void {
    const start = this.scopeStarts.pop() ?? 0;
    while (this.locals.length > start) {
      const name = this.locals.pop() as Name;
      name.innermost = name.innermost?.shadowed ?? null;
    }
    const { replaced } = this;
    while (replaced.length > 0 && replaced[replaced.length - 1].depth > this.depth) {
      const { type, precision } = replaced[replaced.length - 1];
      this.precisions.set(type, precision);
      replaced.pop();
    }
  }

  find(name: string): Entry | null {
    return this.bindings.get(name)?.innermost?.entry ?? null;
  }

  findInScope(name: string): Entry | null {
    const binding = this.bindings.get(name)?.innermost;
    return binding?.depth === this.depth ? binding.entry : null;
  }

  innermost(name: string): Binding | null {
    return this.bindings.get(name)?.innermost ?? null;
  }

  /** Every entry with this name, innermost first, hidden ones included. */
  findAll(name: string): Entry[] {
    const entries: Entry[] = [];
    for (let binding = this.innermost(name); binding; binding = binding.shadowed) {
      entries.push(binding.entry);
    }
    return entries;
  }

  add(text: string, entry: Entry): void {
    const { depth } = this;
    let name = this.bindings.get(text);
    if (!name) this.bindings.set(text, (name = { innermost: null }));
    name.innermost = { entry, depth, shadowed: name.innermost };
    if (depth > 0) this.locals.push(name);
  }

  findPrecision(type: Type): Precision | undefined {
    return this.precisions.size > 0 ? this.precisions.get(type) : undefined;
  }

  setPrecision(type: Type, precision: Precision): void {
    const { depth, precisions } = this;
    if (depth > 0) this.replaced.push({ type, precision: precisions.get(type), depth });
    precisions.set(type, precision);
  }

  names(): Iterable<string> {
    return [...this.bindings.keys()].filter((name) => this.find(name));
  }
}
