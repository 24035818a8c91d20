/** GL_QCOM_cooperative_matrix_conversion: between arrays, and between arrays and matrices. */
import {
  scalarBits,
  scalarKindOf,
  VOID,
  type ArrayType,
  type Expression,
  type ScalarKind,
} from "@x/intermediate";
import { buildAssignment } from "@x/semantics";
import { extension } from "../columns.js";
import { parameterized, reportArgument } from "../operands.js";
import { type CallSite, type Row, sharing } from "../row.js";

const WORDS: readonly ScalarKind[] = ["float", "float16", "int", "uint"];
const FACTORS: readonly ScalarKind[] = ["float", "float16", "int8", "uint8"];
const SUBGROUP = 3;
const USE_B = 1;
const USE_ACCUMULATOR = 2;
/** Of what one invocation holds of a factor. */
const FACTOR_BITS = 256;

/** Reports an argument that is not a sized array of one of these kinds. */
function requireElements(site: CallSite, index: number, kinds: readonly ScalarKind[]): boolean {
  const { element, size } = site.args[index].type as ArrayType;
  const fits = size > 0 && element.kind === "scalar" && kinds.includes(element.scalar);
  if (!fits) reportArgument(site, index, `a sized array of ${kinds.join(" or ")}`);
  return fits;
}

/** 0 where a specialization constant decides. */
function arrayBits({ type }: Expression): number {
  const { size, sizeExpression } = type as ArrayType;
  return sizeExpression ? 0 : size * scalarBits(scalarKindOf(type)!);
}

function requireBits(site: CallSite, index: number, wanted: number): void {
  const bits = arrayBits(site.args[index]);
  if (bits && wanted && bits !== wanted) reportArgument(site, index, `an array of ${wanted} bits`);
}

function checkBitcast(site: CallSite): void {
  if (requireElements(site, 0, WORDS) && requireElements(site, 1, WORDS))
    requireBits(site, 1, arrayBits(site.args[0]));
}

function checkSubArray(site: CallSite): void {
  if (requireElements(site, 0, WORDS)) requireElements(site, 2, [scalarKindOf(site.args[0].type)!]);
}

/** The array holds a row of the matrix, or a column of a second factor, perhaps packed as `uint`. */
function checkLine(site: CallSite): void {
  const array = site.op === "vectorToCoopmatQCOM" ? 0 : 1;
  const matrix = parameterized(site.args[1 - array]);
  const scalar = matrix.scalar!;
  const [scope, rows, columns, use] = matrix.parameters;
  const length = use.value === USE_B ? rows : columns;
  const lineBits = length.expression ? 0 : length.value * scalarBits(scalar);
  const isFactor = use.value !== USE_ACCUMULATOR;
  const kinds = isFactor ? FACTORS : WORDS;
  if (scope.value !== SUBGROUP || use.expression || !kinds.includes(scalar)) {
    reportArgument(site, 1 - array, `a subgroup's matrix of ${kinds.join(" or ")}, of a fixed use`);
  } else if (isFactor && lineBits && lineBits !== FACTOR_BITS) {
    reportArgument(site, 1 - array, `a matrix of ${FACTOR_BITS} bits for each invocation`);
  } else if (requireElements(site, array, [scalar, "uint"])) {
    requireBits(site, array, isFactor ? FACTOR_BITS : lineBits);
  }
}

/**
 * The operation's value is assigned to the last argument. One whose size is computed from
 * specialization constants has a type that no value shares, so it stays an `out` argument.
 */
function assignToLast({ op, args, span, build }: CallSite): Expression {
  const target = args[args.length - 1];
  const sizes =
    target.type.kind === "array"
      ? [target.type.sizeExpression]
      : parameterized(target).parameters.map(({ expression }) => expression);
  if (sizes.some((size) => size && size.kind !== "symbol")) return build(op, VOID, [...args]);
  const value = build(op, target.type, args.slice(0, -1));
  value.precision = target.precision;
  return buildAssignment("assign", target, value, span.at);
}

export function conversionRows(): Row[] {
  const columns = extension("GL_QCOM_cooperative_matrix_conversion", 450);
  return sharing({ ...columns, lower: assignToLast, check: checkLine }, [
    { names: "bitcastQCOM", sig: "void(array, out array)", check: checkBitcast },
    { names: "extractSubArrayQCOM", sig: "void(array, uint, out array)", check: checkSubArray },
    { names: "vectorToCoopmatQCOM", sig: "void(array, out coopmatKHR)" },
    { names: "coopmatToVectorQCOM", sig: "void(coopmatKHR, out array)" },
  ]);
}
