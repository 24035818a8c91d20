/** The types of generated programs, and the names that every program declares for each. */

export interface Kind {
  readonly scalar: string;
  readonly vector: string;
  readonly family: "float" | "integer" | "bool";
  readonly literals: readonly string[];
  /** The kinds that convert to it implicitly, in desktop GLSL. */
  readonly from: readonly string[];
  readonly desktopOnly?: true;
}

export const FLOAT: Kind = {
  scalar: "float",
  vector: "vec",
  family: "float",
  literals: ["0.5", "2.0", "1.25", "0.1", "3e2"],
  from: ["int", "uint"],
};
export const INT: Kind = {
  scalar: "int",
  vector: "ivec",
  family: "integer",
  literals: ["1", "2", "3", "7", "0x10"],
  from: [],
};
export const BOOL: Kind = {
  scalar: "bool",
  vector: "bvec",
  family: "bool",
  literals: ["true", "false"],
  from: [],
};

export const KINDS: readonly Kind[] = [
  FLOAT,
  INT,
  BOOL,
  { scalar: "uint", vector: "uvec", family: "integer", literals: ["1u", "5u"], from: ["int"] },
  {
    scalar: "double",
    vector: "dvec",
    family: "float",
    literals: ["0.3lf", "4.0lf"],
    from: ["float", "int"],
    desktopOnly: true,
  },
];

export interface ValueType {
  readonly kind: Kind;
  /** 1 for a scalar. */
  readonly size: number;
}

export function spell({ kind, size }: ValueType): string {
  return size === 1 ? kind.scalar : `${kind.vector}${size}`;
}

/**
 * What a program declares for each type that it uses. A struct has the member `value`, and the
 * function `pass` takes one value and updates another.
 */
export type Role =
  | "global"
  | "local"
  | "array"
  | "constant"
  | "Struct"
  | "struct"
  | "uniform"
  | "buffer"
  | "pass";

export function nameOf(role: Role, type: ValueType): string {
  return `${role}_${spell(type)}`;
}
