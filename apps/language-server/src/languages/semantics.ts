/** Gathers names and declarations from a syntax tree of either language. */
import { fileAt, type Position, type SourceTable, type Span } from "@x/diagnostics";
import type { Binding, Scope, Scopes } from "@x/syntax";
import { condense } from "../text/tokens.js";
import type { Declaration, DeclarationKind, Name, Semantics } from "./language.js";

export type Named = Span & { readonly name: string };

export interface Description {
  /** The node that has the name. */
  readonly named: Named;
  readonly kind: DeclarationKind;
  readonly label: string;
  /** Its extent, if that is more than the node's. */
  readonly extent?: Span;
  /** For a function, what tells it from other overloads, and whether it has a body. */
  readonly overload?: { readonly parameters: string; readonly defined: boolean };
}

export interface Use extends Pick<Name, "type" | "object"> {
  readonly named: Named;
  readonly declaredBy: Named | null;
}

export interface Reader<Node> {
  readonly scopes: Scopes<Named, Node>;
  walk(enter: (node: Node, ancestors: readonly Node[]) => void): void;
  /** What a node declares. The nodes below it belong to the first. */
  describe(node: Node, ancestors: readonly Node[]): Description[];
  /** Null for a node without a name. */
  use(node: Node, ancestors: readonly Node[]): Use | null;
  /** Whether the names of a scope are also visible in the scope around it. */
  isTransparent?(node: Node): boolean;
}

const LONGEST_INITIALIZER = 60;

/** Gives the text of nodes, with spaces between them. */
export function speller(sources: SourceTable): (...spans: readonly (Span | null)[]) => string {
  const textOf = (span: Span | null): string => {
    const file = span && fileAt(sources, span.start);
    return file ? file.text.slice(span.start - file.base, span.end - file.base) : "";
  };
  return (...spans) => condense(spans.map(textOf).join(" "));
}

export function withValue(label: string, value: string): string {
  return value && value.length <= LONGEST_INITIALIZER ? `${label} = ${value}` : label;
}

/** Maps each declaring node to the declaration that stands for it and for its repetitions. */
function unify<Node>(
  { bindings }: Scopes<Named, Node>,
  declared: Map<Description, Declaration>,
): Map<Named, Declaration> {
  const ids = new Map<object, number>();
  const keyOf = ({ named, overload }: Description): string => {
    const owner = bindings.get(named) ?? named;
    if (!ids.has(owner)) ids.set(owner, ids.size);
    return `${ids.get(owner)} ${overload?.parameters}`;
  };
  const chosen = new Map<string, Declaration>();
  for (const [description, declaration] of declared) {
    const key = keyOf(description);
    if (description.overload?.defined || !chosen.has(key)) chosen.set(key, declaration);
  }
  return new Map(
    Array.from(declared, ([description, own]) => [
      description.named,
      chosen.get(keyOf(description)) ?? own,
    ]),
  );
}

/** The bindings in scope, or only the one of `wanted`. */
function visibleBindings<Node extends Span>(
  reader: Reader<Node>,
  position: Position,
  wanted: string | undefined,
): Binding<Named, Node>[] {
  const visible = new Map<string, Binding<Named, Node>>();
  let scope: Scope<Named, Node> | undefined = reader.scopes.global;
  while (scope) {
    const transparent = scope.children.filter(({ node }) => reader.isTransparent?.(node));
    for (const { bindings } of [...transparent, scope]) {
      for (const name of wanted === undefined ? bindings.keys() : [wanted]) {
        const binding = bindings.get(name);
        if (binding && (!scope.parent || binding.declarations[0].start <= position))
          visible.set(name, binding);
      }
    }
    scope = scope.children.find(({ node }) => node.start <= position && position < node.end);
  }
  return [...visible.values()];
}

export function gather<Node extends Span>(reader: Reader<Node>): Omit<Semantics, "builtins"> {
  const outline: Declaration[] = [];
  const declared = new Map<Description, Declaration>();
  const owners = new Map<Span, Declaration>();
  const uses: Use[] = [];
  reader.walk((node, ancestors) => {
    const use = reader.use(node, ancestors);
    if (use) uses.push(use);
    for (const description of reader.describe(node, ancestors)) {
      const { named, kind, label, extent = node } = description;
      const span = { start: extent.start, end: extent.end, at: named.at };
      const declaration = { name: named.name, kind, label, span, children: [] };
      const owner = ancestors.findLast((ancestor) => owners.has(ancestor));
      ((owner && owners.get(owner)?.children) ?? outline).push(declaration);
      if (!owners.has(extent)) owners.set(extent, declaration);
      declared.set(description, declaration);
    }
  });
  const unified = unify(reader.scopes, declared);
  return {
    outline,
    names: uses.map(({ named, declaredBy, type, object }) => ({
      name: named.name,
      span: named,
      declaration: unified.get(named) ?? (declaredBy && unified.get(declaredBy)) ?? null,
      declares: unified.has(named),
      type,
      object,
    })),
    visibleAt(position, name) {
      const nodes = visibleBindings(reader, position, name).flatMap(
        ({ declarations }) => declarations,
      );
      return [...new Set(nodes.flatMap((named) => unified.get(named) ?? []))];
    },
  };
}
