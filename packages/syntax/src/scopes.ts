/** Scopes, and the names in them. A language says which nodes open, declare and refer. */

export type BindingKind = "variable" | "parameter" | "function" | "type" | "block" | "namespace";

/** One name in one scope. Overloads share a binding, as do the branches of an `#if`. */
export interface Binding<Named, Node> {
  readonly name: string;
  readonly kind: BindingKind;
  readonly scope: Scope<Named, Node>;
  /** The nodes whose `name` declares it, and those whose `name` uses it. */
  readonly declarations: Named[];
  readonly references: Named[];
}

export interface Scope<Named, Node> {
  readonly node: Node;
  readonly parent: Scope<Named, Node> | null;
  readonly children: Scope<Named, Node>[];
  readonly bindings: Map<string, Binding<Named, Node>>;
}

export interface Scopes<Named, Node> {
  readonly global: Scope<Named, Node>;
  /** The binding that a node declares or uses. */
  readonly bindings: Map<Named, Binding<Named, Node>>;
  /** Uses of what the text does not declare: built-ins, macros and mistakes. */
  readonly unresolved: Named[];
}

export class ScopeBuilder<Named extends { readonly name: string }, Node> {
  readonly result: Scopes<Named, Node>;
  current: Scope<Named, Node>;

  constructor(root: Node) {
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
    };
    scope.bindings.set(name, binding);
    binding.declarations.push(node);
    this.result.bindings.set(node, binding);
    return binding;
  }

  find(name: string): Binding<Named, Node> | undefined {
    let scope = this.current;
    while (scope.parent && !scope.bindings.has(name)) scope = scope.parent;
    return scope.bindings.get(name);
  }

  refer(node: Named, binding: Binding<Named, Node> | undefined): void {
    if (!binding) return void this.result.unresolved.push(node);
    binding.references.push(node);
    this.result.bindings.set(node, binding);
  }
}
