import {
  constantNode,
  createVariable,
  matrixType,
  scalarOrVectorType,
  SPEC_CONSTANT,
  symbolNode,
  TEMPORARY,
  type Precision,
  type Scalar,
  type ScalarKind,
  type Type,
} from "@x/intermediate";

export function constant(kind: ScalarKind, ...values: Scalar[]) {
  return constantNode(scalarOrVectorType(kind, values.length), values, 0);
}

export function matrix(...columns: number[][]) {
  return constantNode(matrixType("float", columns.length, columns[0].length), columns.flat(), 0);
}

export function variable(type: Type, precision: Precision = "none", qualifier = TEMPORARY) {
  return symbolNode(createVariable("v", type, qualifier, precision, 0), 0);
}

export function specConstant(kind: ScalarKind, value: Scalar) {
  const node = variable(scalarOrVectorType(kind, 1), "none", SPEC_CONSTANT);
  node.variable.values = [value];
  return node;
}

export function valuesOf(node) {
  return node?.kind === "constant" ? node.values : null;
}
