/** What is known while a checked syntax tree becomes the minifier's: scopes and default precisions. */
import type { Node } from "@x/glsl-parser";
import type { Type } from "@x/intermediate";
import { NO_PRECISION, PRECISIONS, type Entity, type Role } from "./nodes.js";

/** Thrown for syntax that the minifier's tree has no place for. */
export class Unsupported extends Error {}

/** What the checker found. */
export interface Findings {
  readonly types: ReadonlyMap<object, Type>;
  /** By call, for the shader's own functions. */
  readonly callees: ReadonlyMap<object, { readonly at: number }>;
}

/** The passes recurse, so longer chains of operators or of `else if` are not for them. */
const MAX_DEPTH = 300;

export class Builder {
  readonly entities: Entity[] = [];
  readonly findings: Findings;
  readonly es: boolean;
  /** By type. A block that sets one works on a copy. */
  defaults = new Map<string, number>();
  /** The names of functions that have prototypes. All overloads of each share an entity. */
  readonly prototyped = new Set<string>();
  /** The built-in functions that are called. */
  readonly called = new Set<string>();
  exact = false;
  private readonly scopes = [new Map<string, Entity>()];
  /** Functions, fields and built-in variables, which need no scope. */
  private readonly shared = new Map<string, Entity>();
  private depth = 0;

  constructor(findings: Findings, es: boolean) {
    this.findings = findings;
    this.es = es;
  }

  get isGlobal(): boolean {
    return this.scopes.length === 1;
  }

  typeOf(node: Node): Type | null {
    return this.findings.types.get(node) ?? null;
  }

  descend(): void {
    if (++this.depth > MAX_DEPTH) throw new Unsupported();
  }

  ascend(): void {
    this.depth--;
  }

  inScope<Result>(build: () => Result): Result {
    const { defaults } = this;
    this.scopes.push(new Map());
    const result = build();
    this.scopes.pop();
    this.defaults = defaults;
    return result;
  }

  create(name: string, role: Role): Entity {
    const fixed = name.startsWith("gl_");
    const entity: Entity = {
      name,
      role,
      fixed,
      pinned: fixed,
      storage: "",
      precision: NO_PRECISION,
      effects: role === "function",
      declarations: [],
      reads: 0,
      writes: 0,
    };
    this.entities.push(entity);
    return entity;
  }

  declare(name: string, role: Role): Entity {
    return this.add(this.create(name, role));
  }

  add(entity: Entity): Entity {
    const scope = this.scopes[this.scopes.length - 1];
    // An array may be declared again, with its size.
    if (scope.has(entity.name)) throw new Unsupported();
    scope.set(entity.name, entity);
    return entity;
  }

  find(name: string): Entity | undefined {
    for (let index = this.scopes.length - 1; index >= 0; index--) {
      const entity = this.scopes[index].get(name);
      if (entity) return entity;
    }
    return undefined;
  }

  private once(key: string, name: string, role: Role): Entity {
    let entity = this.shared.get(key);
    if (!entity) this.shared.set(key, (entity = this.create(name, role)));
    return entity;
  }

  /** Fields of one spelling share an entity. */
  field(name: string): Entity {
    return this.once(`.${name}`, name, "field");
  }

  overload(name: string, at: number): Entity {
    return this.once(`${name}(${this.prototyped.has(name) ? "" : at}`, name, "function");
  }

  builtIn(name: string): Entity {
    const entity = this.once(name, name, "shared");
    entity.fixed = true;
    entity.precision = name === "gl_FragCoord" && this.es ? PRECISIONS.mediump : this.lowest;
    return entity;
  }

  /** Without precisions, everything has the same one. */
  get lowest(): number {
    return this.es ? PRECISIONS.lowp : PRECISIONS.highp;
  }

  defaultPrecision(type: string): number {
    if (/^(?:bool|bvec.|void)$/.test(type)) return NO_PRECISION;
    const scalar = /^(?:vec|mat)/.test(type)
      ? "float"
      : /^(?:uint|[iu]vec.)$/.test(type)
        ? "int"
        : type;
    return this.es ? (this.defaults.get(scalar) ?? this.lowest) : this.lowest;
  }
}
