/** Gives short names. Every function starts again from `a`, which also compresses well. */
import {
  entitiesOf,
  type Entity,
  type Expression,
  type Module,
  type Statement,
} from "../tree/nodes.js";

const LOWER = "abcdefghijklmnopqrstuvwxyz";
const UPPER = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const LOCAL_LETTERS = LOWER + UPPER;
/** Globals leave the first letters to the locals. */
const GLOBAL_LETTERS = `${UPPER}zyxwvutsrqponm`;

/** No keyword or built-in name has only capitals after its first letter. */
function nameAt(index: number, letters: string): string {
  let name = letters[index % letters.length];
  for (let rest = Math.floor(index / letters.length); rest > 0; rest = Math.floor(rest / 26))
    name += UPPER[--rest % 26];
  return name;
}

/** Names the entities in order, with names that are not taken. */
function assign(entities: Iterable<Entity>, taken: ReadonlySet<string>, letters: string): void {
  let index = 0;
  for (const entity of entities) {
    if (entity.fixed) continue;
    do entity.name = nameAt(index++, letters);
    while (taken.has(entity.name));
  }
}

interface Scope {
  readonly declared: Entity[];
  /** All that is named in it, or in a scope inside it. */
  readonly used: Set<Entity>;
  readonly children: Scope[];
}

function collectUses(node: Expression, used: Set<Entity>): void {
  if (node.entity && node.entity.role !== "field") used.add(node.entity);
  for (const operand of node.operands) collectUses(operand, used);
}

/** A function's parameters, or a loop's header, share a scope with the body. */
function scopeOf(lists: readonly Statement[][], values: readonly Expression[]): Scope {
  const scope: Scope = { declared: [], used: new Set(), children: [] };
  for (const value of values) collectUses(value, scope.used);
  for (const list of lists) {
    for (const { kind, entity, values: own, bodies } of list) {
      if (entity && entity.role !== "field") scope.declared.push(entity);
      if (kind === "for") {
        scope.children.push(scopeOf(bodies, own));
        continue;
      }
      for (const value of own) collectUses(value, scope.used);
      for (const body of bodies) scope.children.push(scopeOf([body], []));
    }
  }
  for (const child of scope.children) for (const entity of child.used) scope.used.add(entity);
  return scope;
}

/** `named` holds what the scopes around it declare. */
function nameScope({ declared, used, children }: Scope, named: Set<Entity>): void {
  if (declared.length > 0) {
    const taken = new Set<string>();
    for (const entity of used)
      if (entity.fixed || named.has(entity) || entity.declarations.length > 0)
        taken.add(entity.name);
    assign(declared, taken, LOCAL_LETTERS);
    for (const entity of declared) named.add(entity);
  }
  for (const child of children) nameScope(child, named);
}

/** A field's entity may be in several structures, and must differ from its neighbours in each. */
function nameFields(items: readonly Statement[]): void {
  const neighbours = new Map<Entity, Entity[][]>();
  const visit = ({ kind, bodies }: Statement): void => {
    if (kind !== "struct") return bodies.forEach((body) => body.forEach(visit));
    const fields = entitiesOf(bodies[0]);
    for (const field of fields) neighbours.set(field, [...(neighbours.get(field) ?? []), fields]);
  };
  items.forEach(visit);
  for (const field of neighbours.keys()) if (!field.fixed) field.name = "";
  for (const [field, structs] of neighbours)
    assign([field], new Set(structs.flat().map(({ name }) => name)), LOCAL_LETTERS);
}

function fixedNames(modules: readonly Module[]): Set<string> {
  const names = new Set<string>();
  for (const { entities } of modules)
    for (const { fixed, name } of entities) if (fixed) names.add(name);
  return names;
}

/** Gives each group of entities, which stand in several modules, one name, and fixes it. */
export function nameTogether(modules: readonly Module[], groups: readonly Entity[][]): void {
  const taken = fixedNames(modules);
  const leaders = groups.map(([first]) => first);
  for (const leader of leaders) leader.fixed = false;
  assign(leaders, taken, GLOBAL_LETTERS);
  for (const group of groups)
    for (const entity of group) {
      entity.name = group[0].name;
      entity.fixed = true;
    }
}

export function rename(module: Module): void {
  const { items } = module;
  const globals = [...new Set(entitiesOf(items))];
  if (globals.length > GLOBAL_LETTERS.length)
    globals.sort((a, b) => b.reads + b.writes - a.reads - a.writes);
  assign(globals, fixedNames([module]), GLOBAL_LETTERS);
  nameFields(items);
  for (const { kind, bodies } of items)
    if (kind === "function") nameScope(scopeOf(bodies, []), new Set());
}
