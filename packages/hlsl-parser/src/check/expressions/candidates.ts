/** Which overloads a plain name brings to a call, where namespaces spread them over several scopes. */
import type { Expression } from "@x/intermediate";
import type { Context } from "../context.js";
import type { Entity, FunctionsEntity, Scope, StructInfo } from "../symbols.js";
import { structOf } from "./access.js";

function encloses(outer: Scope, inner: Scope | null): boolean {
  return inner !== null && (inner === outer || encloses(outer, inner.parent));
}

/**
 * The scopes where the search for `name` ends; null if that is at anything but free functions.
 * As in C++, what `using namespace` brings counts as declared in the nearest namespace around both.
 */
function declaringScopes(innermost: Scope, name: string): Scope[] | null {
  const used = new Set<Scope>();
  for (let scope: Scope | null = innermost; scope; scope = scope.parent) {
    for (const imported of scope.imports) used.add(imported);
    for (const { imports } of used) for (const imported of imports) used.add(imported);
    const found: Scope[] = [];
    for (const other of [scope, ...used]) {
      const entity = other.entities.get(name);
      if (!entity) continue;
      if (entity.kind !== "functions" || other.kind === "struct") return null;
      if (encloses(scope, other)) found.push(other);
    }
    if (found.length > 0) return found;
  }
  return [];
}

function namespacesOf({ scope, bases }: StructInfo): Scope[] {
  let home = scope;
  while (home.kind !== "namespace" && home.parent) home = home.parent;
  return [home, ...bases.flatMap(namespacesOf)];
}

/** Widens `found` by the namespaces in use, and by those that declare the arguments' structures. */
export function withOtherNamespaces(
  context: Context,
  name: string,
  found: Entity | null,
  args: readonly Expression[],
): Entity | null {
  if (found && found.kind !== "functions") return found;
  const scopes = found ? declaringScopes(context.scope, name) : [];
  if (!scopes) return found;
  for (const argument of args) {
    const struct = structOf(context, argument);
    if (struct) scopes.push(...namespacesOf(struct));
  }
  const sets = [...new Set(scopes)]
    .map(({ entities }) => entities.get(name))
    .filter((entity): entity is FunctionsEntity => entity?.kind === "functions");
  if (sets.length < 2) return sets[0] ?? found;
  return {
    kind: "functions",
    overloads: [...new Set(sets.flatMap((set) => set.overloads))],
    templates: [...new Set(sets.flatMap((set) => set.templates))],
    indexes: new Map(),
  };
}
