/** Gives short names. Every function starts again from `a`, which also compresses well. */
import type { Expression } from "../tree/expression.js";
import { someStatement, type Entity, type Module, type Statement } from "../tree/nodes.js";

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

/** Notes a name, unless `nameAt` could never give it. Few are left, so a list serves. */
function take(taken: string[], name: string): void {
  const mayBeGiven = name.length === 1 || (name.length > 1 && name[1] <= "Z");
  if (mayBeGiven && !taken.includes(name)) taken.push(name);
}

/** Names the entities in order, with names that are not taken. */
function assign(entities: readonly Entity[], taken: readonly string[], letters: string): void {
  let next = 0;
  for (let index = 0; index < entities.length; index++) {
    const entity = entities[index];
    if (entity.fixed) continue;
    do entity.name = nameAt(next++, letters);
    while (taken.includes(entity.name));
  }
}

interface Scope {
  readonly declared: Entity[];
  /** The range of `uses` that is in it, or in a scope inside it. */
  readonly start: number;
  end: number;
}

/** Lists the scopes of functions, outer ones first, and all that they name. */
class Scopes {
  private readonly scopes: Scope[] = [];
  private readonly uses: Entity[] = [];

  /** A function's parameters, or a loop's header, share a scope with the body. */
  addShared({ kind, values, bodies }: Statement): void {
    const scope = this.open();
    if (kind === "for") this.addUses(values);
    for (let index = 0; index < bodies.length; index++) this.addList(bodies[index], scope);
    scope.end = this.uses.length;
  }

  private open(): Scope {
    const scope: Scope = { declared: [], start: this.uses.length, end: 0 };
    this.scopes.push(scope);
    return scope;
  }

  private addUses(list: readonly Expression[]): void {
    for (let index = 0; index < list.length; index++) {
      const { entity, names, operands } = list[index];
      if (entity && entity.role !== "field") this.uses.push(entity);
      if (names !== 0 && operands.length > 0) this.addUses(operands);
    }
  }

  /** What the list declares is left without a name. */
  private addList(list: readonly Statement[], scope: Scope): void {
    for (let index = 0; index < list.length; index++) {
      const { kind, entity, values, bodies } = list[index];
      if (entity && !entity.fixed && entity.role !== "field") {
        scope.declared.push(entity);
        entity.name = "";
      }
      if (kind === "for") {
        this.addShared(list[index]);
        continue;
      }
      this.addUses(values);
      for (let body = 0; body < bodies.length; body++) {
        const inner = this.open();
        this.addList(bodies[body], inner);
        inner.end = this.uses.length;
      }
    }
  }

  /** A local may hide whatever its scope does not name. */
  nameLocals(reserved: readonly string[]): void {
    const { scopes, uses } = this;
    for (let index = 0; index < scopes.length; index++) {
      const { declared, start, end } = scopes[index];
      if (declared.length === 0) continue;
      const taken = reserved.slice();
      for (let at = start; at < end; at++) take(taken, uses[at].name);
      assign(declared, taken, LOCAL_LETTERS);
    }
  }
}

/** A field's entity may be in several structures, and must differ from its neighbours in each. */
function nameFields({ items, reserved }: Module): void {
  const neighbours = new Map<Entity, Entity[]>();
  someStatement(items, ({ kind, bodies }) => {
    const fields = kind === "struct" ? bodies[0].flatMap(({ entity }) => entity ?? []) : [];
    for (const field of fields) neighbours.set(field, fields.concat(neighbours.get(field) ?? []));
    return false;
  });
  for (const field of neighbours.keys()) if (!field.fixed) field.name = "";
  for (const [field, others] of neighbours)
    assign([field], others.map(({ name }) => name).concat(reserved), LOCAL_LETTERS);
}

function takeFixedNames(taken: string[], { entities, reserved }: Module): void {
  for (const name of reserved) take(taken, name);
  for (let index = 0; index < entities.length; index++)
    if (entities[index].fixed) take(taken, entities[index].name);
}

/** Gives each group of entities, which stand in several modules, one name, and fixes it. */
export function nameTogether(modules: readonly Module[], groups: readonly Entity[][]): void {
  const taken: string[] = [];
  for (const module of modules) takeFixedNames(taken, module);
  const leaders = groups.map((group) => group[0]);
  for (const leader of leaders) leader.fixed = false;
  assign(leaders, taken, GLOBAL_LETTERS);
  for (const group of groups)
    for (const entity of group) {
      entity.name = group[0].name;
      entity.fixed = true;
    }
}

const isField = ({ role }: Entity): boolean => role === "field";

export function rename(module: Module): void {
  const { items } = module;
  const globals: Entity[] = [];
  const scopes = new Scopes();
  for (let index = 0; index < items.length; index++) {
    const item = items[index];
    const { entity } = item;
    if (item.kind === "function") scopes.addShared(item);
    if (entity && !entity.fixed && (item.kind !== "function" || entity.declarations[0] === item))
      globals.push(entity);
  }
  if (globals.length > GLOBAL_LETTERS.length)
    globals.sort((a, b) => b.reads + b.writes - a.reads - a.writes);
  const taken: string[] = [];
  takeFixedNames(taken, module);
  assign(globals, taken, GLOBAL_LETTERS);
  if (module.entities.some(isField)) nameFields(module);
  scopes.nameLocals(module.reserved);
}
