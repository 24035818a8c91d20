/** What a name can stand for, and the scopes that hold names. */
import type {
  Expression,
  NumericType,
  Precision,
  Qualifier,
  Signature,
  StructType,
  Type,
  Variable,
} from "@x/intermediate";
import type * as syntax from "../syntax/index.js";
import type { Traits } from "./declarations/traits.js";
import type { Flavor } from "./types/flavors.js";

export type Entity =
  | VariableEntity
  | BlockMemberEntity
  | FieldEntity
  | FunctionsEntity
  | TypeEntity
  | TypeTemplateEntity
  | NamespaceEntity;

/** With `const` storage and `values`, and no `specConstant` flag, a use folds to the values. */
export interface VariableEntity {
  readonly kind: "variable";
  readonly variable: Variable;
}

/** A member of a `cbuffer`, a `tbuffer` or `$Global`. */
export interface BlockMemberEntity {
  readonly kind: "blockMember";
  readonly block: Variable;
  readonly index: number;
}

/** A field of a structure. Found by plain lookup inside a method, it means `this.name`. */
export interface FieldEntity {
  readonly kind: "field";
  readonly owner: StructInfo;
  /** The member of `owner.type` that holds it. */
  readonly index: number;
  readonly bits: BitField | null;
}

export interface BitField {
  readonly type: NumericType;
  readonly offset: number;
  readonly width: number;
}

/** The overloads that one scope declares under one name. */
export interface FunctionsEntity {
  readonly kind: "functions";
  readonly overloads: UserFunction[];
  /** Where in `overloads` each is, by the key of its parameter types. */
  readonly indexes: Map<string, number>;
  readonly templates: FunctionTemplate[];
}

export interface UserFunction {
  /** Its parameters are `self`, if any, then `parameters`, each followed by its counter, if any. */
  readonly signature: Signature;
  /** As declared. Storage is "in", "out", "inout" or "readOnly"; a buffer keeps its own. */
  parameters: Variable[];
  /** One for each of `parameters`. It gives the default argument, converted, for one call. */
  readonly defaults: ((() => Expression) | null)[];
  /** The `@this` parameter of a method that is not static. */
  readonly self: Variable | null;
  /** What the source says of each of `parameters`, and of the result. */
  traits: Traits[];
  resultTraits: Traits;
  readonly resultFlavor: Flavor | undefined;
  defined: boolean;
}

export interface FunctionTemplate {
  readonly parameters: syntax.TemplateParameter[];
  declaration: syntax.FunctionDeclaration;
  readonly scope: Scope;
  /** By the keys of their template arguments. */
  readonly instances: Map<string, UserFunction>;
}

/** A type with what its spelling implies: `row_major`, `min16float`, a buffer's layout. */
export interface QualifiedType {
  readonly type: Type;
  readonly qualifier: Qualifier;
  readonly precision: Precision;
  readonly flavor?: Flavor | undefined;
}

/** A template's argument: a type, a constant, or another template. */
export type TemplateValue = TypeEntity | VariableEntity | TypeTemplateEntity;

/** A typedef, structure, template parameter or enumeration, which is its underlying type. */
export interface TypeEntity extends QualifiedType {
  readonly kind: "type";
  /** What `Name::` looks into. */
  readonly scope: Scope | null;
}

/** A template of a structure, an alias or a variable. */
export interface TypeTemplateEntity {
  readonly kind: "typeTemplate";
  readonly name: string;
  template: syntax.Template;
  /** The partial ones. */
  readonly specializations: syntax.Template[];
  /** By the key of their arguments. */
  readonly fullSpecializations: Map<string, syntax.Template>;
  readonly scope: Scope;
  /** The definitions of its members that stand outside it. */
  readonly outOfLine: syntax.Template[];
  /** For the key of each list of arguments, the scope that declares that instance. */
  readonly instances: Map<string, Scope>;
}

export interface NamespaceEntity {
  readonly kind: "namespace";
  readonly scope: Scope;
}

export interface StructInfo {
  readonly type: StructType;
  /** Fields, methods, static members and nested types. */
  readonly scope: Scope;
  /** The first members of `type` hold these, in order. */
  readonly bases: StructInfo[];
  /** What the source says of each member, which counts only in a buffer or an interface. */
  readonly traits: Traits[];
  /** For each member that holds named bit-fields, those, from its lowest bits up. */
  readonly bitFields: Map<number, BitField[]>;
  /** The type as a buffer holds it: `type` itself, unless a member has a layout of its own. */
  storedType: StructType;
  readonly origin: Instance | null;
}

export interface Instance {
  readonly template: TypeTemplateEntity | FunctionTemplate;
  readonly values: TemplateValue[];
  /** `<float, 3>` */
  readonly spelling: string;
}

export interface Scope {
  readonly kind: "namespace" | "struct" | "template" | "block";
  readonly parent: Scope | null;
  /** What qualifies the names declared here: "" or `A::B::`. */
  readonly prefix: string;
  /** Most blocks declare nothing, and share an empty table. Only `setEntity` adds to it. */
  entities: ReadonlyMap<string, Entity>;
  /** Whether any of them is a type or a template of one. */
  hasTypes: boolean;
  /** Scopes whose names are visible here too: base classes and `using namespace`. */
  imports: readonly Scope[];
  /** Set where the scope holds the arguments of a template. */
  instance: Instance | null;
  /** Set where it holds the members of a structure. */
  owner: StructInfo | null;
}

const NO_ENTITIES: ReadonlyMap<string, Entity> = /* @__PURE__ */ new Map();
const NO_IMPORTS: readonly Scope[] = [];

export function createScope(kind: Scope["kind"], parent: Scope | null, name = ""): Scope {
  const outer = parent ? parent.prefix : "";
  return {
    kind,
    parent,
    prefix: name ? `${outer}${name}::` : outer,
    entities: NO_ENTITIES,
    hasTypes: false,
    imports: NO_IMPORTS,
    instance: null,
    owner: null,
  };
}

export function createTypeTemplate(
  name: string,
  template: syntax.Template,
  scope: Scope,
): TypeTemplateEntity {
  return {
    kind: "typeTemplate",
    name,
    template,
    specializations: [],
    fullSpecializations: new Map(),
    scope,
    outOfLine: [],
    instances: new Map(),
  };
}

export function setEntity(scope: Scope, name: string, entity: Entity): void {
  if (scope.entities === NO_ENTITIES) scope.entities = new Map();
  (scope.entities as Map<string, Entity>).set(name, entity);
  scope.hasTypes ||= isTypeLike(entity);
}

export const isTypeLike = ({ kind }: Entity): boolean => kind === "type" || kind === "typeTemplate";

export function importScope(scope: Scope, imported: Scope): void {
  scope.imports = [...scope.imports, imported];
}

/** Looks in a scope and in what it imports, but not in the scopes around it. */
export function findIn(scope: Scope, name: string): Entity | null {
  const own = scope.entities === NO_ENTITIES ? undefined : scope.entities.get(name);
  return own ?? (scope.imports === NO_IMPORTS ? null : findImported(scope, name));
}

function findImported({ imports }: Scope, name: string): Entity | null {
  const seen = new Set(imports);
  for (const imported of seen) {
    const entity = imported.entities.get(name);
    if (entity) return entity;
    for (const next of imported.imports) seen.add(next);
  }
  return null;
}

export function findFrom(innermost: Scope, name: string): Entity | null {
  for (let scope: Scope | null = innermost; scope; scope = scope.parent) {
    const { entities, imports } = scope;
    const entity =
      (entities !== NO_ENTITIES && entities.get(name)) ||
      (imports !== NO_IMPORTS && findImported(scope, name));
    if (entity) return entity;
  }
  return null;
}

/** The nearest type, or template of one. Other things of that name do not hide it. */
export function findTypeFrom(innermost: Scope, name: string): Entity | null {
  for (let scope: Scope | null = innermost; scope; scope = scope.parent) {
    const entity = scope.hasTypes || scope.imports !== NO_IMPORTS ? findIn(scope, name) : null;
    if (entity && isTypeLike(entity)) return entity;
  }
  return null;
}

/** The members that lead from a structure down to one of its bases; null if it is none. */
export function pathToBase(derived: StructInfo, base: StructInfo): number[] | null {
  if (derived === base) return [];
  for (const [index, direct] of derived.bases.entries()) {
    const path = pathToBase(direct, base);
    if (path) return [index, ...path];
  }
  return null;
}
