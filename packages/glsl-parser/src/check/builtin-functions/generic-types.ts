/** Parameters that take a whole family of types. A call fills in the types of its arguments. */
import {
  arrayType,
  createType,
  FLOAT,
  INT,
  scalarType,
  simpleType,
  TYPE_FAMILIES,
  UINT,
  VOID,
  type ParameterizedType,
  type ScalarKind,
  type Type,
  type TypeFamily,
} from "@x/intermediate";

interface GenericType {
  /** Stands for the family in a message about an argument that is not of it. */
  readonly placeholder: Type;
  readonly covers: (type: Type) => boolean;
}

export function longVectorOf(scalar: ScalarKind, size: number): ParameterizedType {
  const parameters = [{ value: size, expression: null }];
  return createType({ kind: "parameterized", family: "longVector", scalar, parameters });
}

function familyType(family: TypeFamily): GenericType {
  return {
    placeholder: createType({ kind: "parameterized", family, scalar: null, parameters: [] }),
    covers: (type) => type.kind === "parameterized" && type.family === family,
  };
}

export const isWideOffset = (type: Type): boolean =>
  type === scalarType("uint64") || type === scalarType("int64");

let genericTypes: Map<string, GenericType> | undefined;

export function genericType(name: string): GenericType | undefined {
  genericTypes ??= new Map<string, GenericType>([
    ...TYPE_FAMILIES.map((family) => [family, familyType(family)] as const),
    ["integer", { placeholder: UINT, covers: (type) => type === INT }],
    ["offset", { placeholder: UINT, covers: isWideOffset }],
    ["any", { placeholder: FLOAT, covers: (type) => type !== VOID }],
    ["array", { placeholder: arrayType(FLOAT, 0), covers: (type) => type.kind === "array" }],
    [
      "function",
      { placeholder: simpleType("function"), covers: ({ kind }) => kind === "function" },
    ],
    ["string", { placeholder: simpleType("string"), covers: ({ kind }) => kind === "string" }],
  ]);
  return genericTypes.get(name);
}
