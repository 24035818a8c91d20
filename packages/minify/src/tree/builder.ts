/** What is known while a checked syntax tree becomes the minifier's: scopes and default precisions. */
import type { Node } from "@x/glsl-parser";
import type { Type } from "@x/intermediate";
import type { Findings } from "./findings.js";
import { keywordOf, type Keyword } from "./keywords.js";
import { NONE, Precision, type Entity, type Role } from "./nodes.js";

/** Thrown for syntax that the minifier's tree has no place for. */
export class Unsupported extends Error {}

/** The passes recurse, so longer chains of operators or of `else if` are not for them. */
const MAX_DEPTH = 300;
/** As many as a small integer has. */
const BITS = 30;

interface Binding {
  readonly entity: Entity;
  readonly scope: Scope | null;
  readonly hidden: Binding | undefined;
}

interface DefaultPrecision {
  readonly type: string;
  readonly precision: number;
  readonly earlier: DefaultPrecision | null;
}

interface Scope {
  readonly outer: Scope | null;
  /** How many locals the scopes around it have. */
  readonly start: number;
  defaults: DefaultPrecision | null;
}

interface Overload {
  /** Where it is declared. */
  readonly at: number;
  readonly entity: Entity;
  readonly other: Overload | undefined;
}

export class Builder {
  readonly entities: Entity[] = [];
  readonly findings: Findings;
  readonly es: boolean;
  /** The built-in functions that are called. */
  readonly called: string[] = [];
  /** The names of functions that have prototypes. All overloads of each share an entity. */
  prototyped: Set<string> | null = null;
  exact = false;
  private readonly bindings = new Map<string, Binding | undefined>();
  private readonly locals: Binding[] = [];
  private scope: Scope = { outer: null, start: 0, defaults: null };
  private readonly overloads = new Map<string, Overload>();
  private fields: Map<string, Entity> | null = null;
  private depth = 0;

  constructor(findings: Findings, es: boolean) {
    this.findings = findings;
    this.es = es;
  }

  get isGlobal(): boolean {
    return this.scope.outer === null;
  }

  typeOf(node: Node): Type | null {
    return this.findings.types.get(node);
  }

  keyword(text: string): Keyword {
    const keyword = keywordOf(text);
    if (keyword.exact) this.exact = true;
    return keyword;
  }

  descend(): void {
    if (++this.depth > MAX_DEPTH) throw new Unsupported();
  }

  ascend(): void {
    this.depth--;
  }

  openScope(): void {
    this.scope = { outer: this.scope, start: this.locals.length, defaults: this.scope.defaults };
  }

  closeScope(): void {
    const { locals, scope } = this;
    while (locals.length > scope.start) {
      const { entity, hidden } = locals.pop() as Binding;
      this.bindings.set(entity.name, hidden);
    }
    this.scope = scope.outer ?? scope;
  }

  create(name: string, role: Role): Entity {
    const fixed = name.length > 3 && name[2] === "_" && name.startsWith("gl");
    const entity: Entity = {
      name,
      role,
      bit: 1 << (this.entities.length % BITS),
      fixed,
      pinned: fixed,
      storage: "",
      precision: Precision.none,
      effects: role === "function",
      declarations: NONE,
      reads: 0,
      writes: 0,
      value: null,
    };
    this.entities.push(entity);
    return entity;
  }

  declare(name: string, role: Role): Entity {
    return this.add(this.create(name, role));
  }

  add(entity: Entity): Entity {
    const { scope } = this;
    const hidden = this.bindings.get(entity.name);
    // An array may be declared again, with its size.
    if (hidden?.scope === scope) throw new Unsupported();
    const binding = { entity, scope, hidden };
    this.bindings.set(entity.name, binding);
    if (scope.outer) this.locals.push(binding);
    return entity;
  }

  find(name: string): Entity | undefined {
    return this.bindings.get(name)?.entity;
  }

  /** For a name that `find` does not know. */
  builtIn(name: string): Entity {
    const entity = this.create(name, "shared");
    entity.fixed = true;
    entity.precision = this.es && name === "gl_FragCoord" ? Precision.mediump : this.lowest;
    this.bindings.set(name, { entity, scope: null, hidden: undefined });
    return entity;
  }

  /** Fields of one spelling share an entity. */
  field(name: string): Entity {
    this.fields ??= new Map();
    let entity = this.fields.get(name);
    if (!entity) this.fields.set(name, (entity = this.create(name, "field")));
    return entity;
  }

  overload(name: string, at: number): Entity {
    const other = this.overloads.get(name);
    for (let known = other; known; known = known.other)
      if (known.at === at || this.prototyped?.has(name)) return known.entity;
    const entity = this.create(name, "function");
    this.overloads.set(name, { at, entity, other });
    return entity;
  }

  /** Without precisions, everything has the same one. */
  get lowest(): number {
    return this.es ? Precision.lowp : Precision.highp;
  }

  setDefaultPrecision(type: string, precision: number): void {
    this.scope.defaults = { type, precision, earlier: this.scope.defaults };
  }

  defaultPrecision({ scalar }: Keyword): number {
    if (scalar === null) return Precision.none;
    for (let set = this.es ? this.scope.defaults : null; set; set = set.earlier)
      if (set.type === scalar) return set.precision;
    return this.lowest;
  }
}
