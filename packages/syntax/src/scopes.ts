/** Scopes, and the names in them. A language says which nodes open, declare and refer. */
import type { BaseNode, BaseTree } from "./node.js";
import { Branches } from "./text/branches.js";

export type BindingKind = "variable" | "parameter" | "function" | "type" | "block" | "namespace";

/** The declarations of a function that have one list of parameters, and the calls that may choose it. */
export interface Overload<Named> {
  readonly declarations: Named[];
  readonly references: Named[];
}

/** One name in one scope. Overloads share a binding, as do the branches of an `#if`. */
export interface Binding<Named, Node> {
  readonly name: string;
  readonly kind: BindingKind;
  readonly scope: Scope<Named, Node>;
  /** The nodes whose `name` declares it, and those whose `name` uses it. */
  readonly declarations: Named[];
  readonly references: Named[];
  /** Empty but for a function. */
  readonly overloads: Overload<Named>[];
  /** The calls whose arguments plainly have the types of one of them. */
  readonly certain: Set<Named>;
}

export interface Scope<Named, Node> {
  readonly node: Node;
  readonly parent: Scope<Named, Node> | null;
  readonly children: Scope<Named, Node>[];
  readonly bindings: Map<string, Binding<Named, Node>>;
}

export interface Scopes<Named, Node> {
  readonly global: Scope<Named, Node>;
  /** The binding that a node declares or uses: the innermost, where that depends on the build. */
  readonly bindings: Map<Named, Binding<Named, Node>>;
  /** Uses of what the text does not declare: built-ins, macros and mistakes. */
  readonly unresolved: Named[];
}

export type NamedNode = BaseNode & { name: string };

export class ScopeBuilder<Named extends NamedNode, Node> {
  readonly branches: Branches;
  readonly result: Scopes<Named, Node>;
  current: Scope<Named, Node>;

  constructor(root: Node & BaseTree) {
    this.branches = new Branches(root.directives);
    this.current = { node: root, parent: null, children: [], bindings: new Map() };
    this.result = { global: this.current, bindings: new Map(), unresolved: [] };
  }

  open(node: Node): Scope<Named, Node> {
    const scope = { node, parent: this.current, children: [], bindings: new Map() };
    this.current.children.push(scope);
    this.current = scope;
    return scope;
  }

  close(): void {
    this.current = this.current.parent ?? this.current;
  }

  declare(node: Named, kind: BindingKind, scope = this.current): Binding<Named, Node> {
    const { name } = node;
    const binding = scope.bindings.get(name) ?? {
      name,
      kind,
      scope,
      declarations: [],
      references: [],
      overloads: [],
      certain: new Set<Named>(),
    };
    scope.bindings.set(name, binding);
    binding.declarations.push(node);
    this.result.bindings.set(node, binding);
    return binding;
  }

  /**
   * What a name at `position` stands for, innermost first. A declaration in another branch of an
   * `#if` hides nothing, and one that only some builds have does not hide all.
   */
  findAll(
    position: number,
    lookUp: (scope: Scope<Named, Node>) => Binding<Named, Node> | undefined,
    from = this.current,
  ): Binding<Named, Node>[] {
    const found: Binding<Named, Node>[] = [];
    for (let scope: Scope<Named, Node> | null = from; scope; scope = scope.parent) {
      const binding = lookUp(scope);
      if (!binding) continue;
      if (this.branches.all.length === 1) return [binding];
      const places = binding.declarations.map(({ start }) => start);
      if (places.every((place) => this.branches.exclude(place, position))) continue;
      found.push(binding);
      if (this.branches.cover(places, position)) break;
    }
    return found;
  }

  refer(node: Named, bindings: readonly Binding<Named, Node>[]): void {
    if (bindings.length === 0) return void this.result.unresolved.push(node);
    for (const binding of bindings) binding.references.push(node);
    this.result.bindings.set(node, bindings[0]);
  }
}
