/** The scopes, sizes and uses that the functions of cooperative matrices ask of their arguments. */
import { integerValue, type TypeParameter } from "@x/intermediate";
import { parameterized, reportArgument } from "../operands.js";
import type { CallSite } from "../row.js";

const SCOPE = 0;
const ROWS = 1;
const COLUMNS = 2;
const USE = 3;

/** The bits for signed components, and gl_MatrixOperandsSaturatingAccumulation. */
const MATRIX_OPERANDS = 0x1f;
const USES = ["gl_MatrixUseA", "gl_MatrixUseB", "gl_MatrixUseAccumulator"];
const [USE_B, ACCUMULATOR] = [1, 2];
const [BY_ROW, BY_COLUMN, BY_2X2] = [1, 2, 4];

/** False only where the sizes plainly differ: two numbers, or two specialization constants. */
function sameSize(a: TypeParameter, b: TypeParameter): boolean {
  if (!a.expression || !b.expression) return a.value === b.value || a.expression !== b.expression;
  return (
    a.expression.kind !== "symbol" ||
    b.expression.kind !== "symbol" ||
    a.expression.variable === b.expression.variable
  );
}

export function checkMultiplication(site: CallSite): void {
  const isKhronos = site.op === "coopMatMulAdd";
  // NVIDIA's matrices have a number of bits first, and no use.
  const matrices = site.args
    .slice(0, 3)
    .map((argument) => parameterized(argument).parameters.slice(isKhronos ? 0 : 1));
  const [a, b, c] = matrices;
  const misused = matrices.findIndex((matrix, i) => isKhronos && matrix[USE].value !== i);
  const stray = matrices.findIndex((matrix) => !sameSize(matrix[SCOPE], a[SCOPE]));
  if (misused >= 0) {
    reportArgument(site, misused, `a matrix with the use ${USES[misused]}`);
  } else if (stray >= 0) {
    reportArgument(site, stray, "a matrix with the scope of argument 1");
  } else if (!sameSize(a[COLUMNS], b[ROWS])) {
    reportArgument(site, 1, "a matrix with as many rows as argument 1 has columns");
  } else if (!sameSize(a[ROWS], c[ROWS]) || !sameSize(b[COLUMNS], c[COLUMNS])) {
    reportArgument(site, 2, "a matrix with the rows of argument 1 and the columns of argument 2");
  } else if (site.args[3] && integerValue(site.args[3])! & ~MATRIX_OPERANDS) {
    reportArgument(site, 3, "made of gl_MatrixOperands constants");
  }
}

/** Whether it is broken, the argument, and what that must be. */
type Rule = readonly [broken: boolean, index: number, wanted: string];

function enforce(site: CallSite, rules: readonly Rule[]): void {
  const rule = rules.find(([broken]) => broken);
  if (rule) reportArgument(site, rule[1], rule[2]);
}

const mayBe = ({ value, expression }: TypeParameter, ...values: number[]): boolean =>
  !!expression || values.includes(value);

/** The result is argument 1, and is made from an accumulator of the same scope. */
function fromAccumulator({
  args,
}: CallSite): [result: readonly TypeParameter[], matrix: readonly TypeParameter[], ...Rule[]] {
  const [result, matrix] = args.slice(0, 2).map((argument) => parameterized(argument).parameters);
  return [
    result,
    matrix,
    [!mayBe(matrix[USE], ACCUMULATOR), 1, `a matrix with the use ${USES[ACCUMULATOR]}`],
    [!sameSize(result[SCOPE], matrix[SCOPE]), 0, "a matrix with the scope of argument 2"],
  ];
}

export function checkTranspose(site: CallSite): void {
  const [result, matrix, ...rules] = fromAccumulator(site);
  const uses = site.op === "coopMatTransposeNV" ? [USE_B] : [0, USE_B];
  const isSwapped =
    sameSize(result[ROWS], matrix[COLUMNS]) && sameSize(result[COLUMNS], matrix[ROWS]);
  enforce(site, [
    ...rules,
    [
      !mayBe(result[USE], ...uses),
      0,
      `a matrix with the use ${uses.map((use) => USES[use]).join(" or ")}`,
    ],
    [
      !isSwapped,
      0,
      "a matrix whose rows are the columns of argument 2, and whose columns are its rows",
    ],
  ]);
}

export function checkReducedShape(site: CallSite): void {
  const [result, matrix, ...rules] = fromAccumulator(site);
  const mask = integerValue(site.args[2]) ?? BY_ROW | BY_COLUMN;
  const isHalved = (i: number): boolean =>
    !!matrix[i].expression || mayBe(result[i], matrix[i].value / 2);
  enforce(site, [
    ...rules,
    [!mayBe(result[USE], ACCUMULATOR), 0, `a matrix with the use ${USES[ACCUMULATOR]}`],
    [
      parameterized(site.args[0]).scalar !== parameterized(site.args[1]).scalar,
      0,
      "a matrix with the components of argument 2",
    ],
    [mask < BY_ROW || mask > BY_2X2, 2, "one of the gl_CooperativeMatrixReduce constants"],
    [
      mask === BY_ROW && !sameSize(result[ROWS], matrix[ROWS]),
      0,
      "a matrix with the rows of argument 2",
    ],
    [
      mask === BY_COLUMN && !sameSize(result[COLUMNS], matrix[COLUMNS]),
      0,
      "a matrix with the columns of argument 2",
    ],
    [
      mask === BY_2X2 && !(isHalved(ROWS) && isHalved(COLUMNS)),
      0,
      "a matrix with half the rows and columns of argument 2",
    ],
  ]);
}

/** A layout or a view takes some values for each of its dimensions. */
export function checkDimensionCount(site: CallSite): void {
  const [dimensions] = parameterized(site.args[0]).parameters;
  const count = (site.args.length - 1) / (site.op === "sliceTensorLayoutNV" ? 2 : 1);
  enforce(site, [
    [!mayBe(dimensions, count), 0, `of ${count} dimensions, like the other arguments`],
  ]);
}

/** gl_CooperativeMatrixLayoutRowBlockedInterleavedARM and its twin for columns. */
const INTERLEAVED_LAYOUTS = [4202, 4203];

/** With an interleaved layout, the stride is the number of elements that are interleaved. */
export function checkStride(site: CallSite): void {
  const [stride, layout] = site.args.slice(3).map(integerValue);
  if (INTERLEAVED_LAYOUTS.includes(layout ?? 0) && ![1, 2, 4].includes(stride ?? 1))
    reportArgument(site, 3, "1, 2 or 4 with this layout");
}
