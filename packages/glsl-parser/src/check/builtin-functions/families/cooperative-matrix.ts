/** Cooperative matrices: KHR's, NVIDIA's first and second, and Qualcomm's conversions. */
import {
  buildAssignment,
  elementCount,
  evaluateDefault,
  type Expression,
  innermostElement,
  sameType,
  scalarBits,
  scalarKindOf,
  type Type,
  type TypeParameter,
  VOID,
} from "@x/intermediate/internal";
import { extension } from "../columns.js";
import {
  checkWideOffsets,
  parameterized,
  reportArgument,
  requireSharedMemory,
} from "../operands.js";
import { affixed, type CallSite, type Row, sharing } from "../row.js";
import { checkDecoders, checkPerElement, checkReduction } from "./callbacks.js";

const ROWS = 1;
const COLUMNS = 2;
const USE = 3;
const USES = ["gl_MatrixUseA", "gl_MatrixUseB", "gl_MatrixUseAccumulator"];

function checkBuffer(site: CallSite): void {
  requireSharedMemory(site, 1);
  checkWideOffsets(site);
}

/** False only where the sizes plainly differ: two numbers, or two specialization constants. */
function sameSize(a: TypeParameter, b: TypeParameter): boolean {
  if (!a.expression || !b.expression) return a.value === b.value || a.expression !== b.expression;
  return (
    a.expression.kind !== "symbol" ||
    b.expression.kind !== "symbol" ||
    a.expression.variable === b.expression.variable
  );
}

function checkMultiplication(site: CallSite): void {
  const [a, b, c] = site.args.slice(0, 3).map((argument) => parameterized(argument).parameters);
  const misused = [a, b, c].findIndex((matrix, i) => matrix[USE].value !== i);
  if (misused >= 0) {
    reportArgument(site, misused, `a matrix with the use ${USES[misused]}`);
  } else if (!sameSize(a[COLUMNS], b[ROWS])) {
    reportArgument(site, 1, "a matrix with as many rows as argument 1 has columns");
  } else if (!sameSize(a[ROWS], c[ROWS]) || !sameSize(b[COLUMNS], c[COLUMNS])) {
    reportArgument(site, 2, "a matrix with the rows of argument 1 and the columns of argument 2");
  }
}

function accumulatorType(args: readonly Expression[]): Type {
  return args[2].type;
}

function matrixRows(): Row[] {
  return [
    ...sharing(extension("GL_KHR_cooperative_matrix", 450), [
      {
        names: "coopMatLoad",
        sig: "void(out coopmatKHR, array, offset, uint, int)",
        check: checkBuffer,
      },
      {
        names: "coopMatStore",
        sig: "void(coopmatKHR, array, offset, uint, int)",
        check: checkBuffer,
      },
      {
        names: "coopMatMulAdd",
        sig: "coopmatKHR(coopmatKHR, coopmatKHR, coopmatKHR, literal int?)",
        check: checkMultiplication,
        result: accumulatorType,
      },
    ]),
    ...sharing(
      {
        ...extension("GL_NV_cooperative_matrix", 450),
        extensions: ["GL_NV_cooperative_matrix", "GL_NV_integer_cooperative_matrix"],
        stages: ["compute"],
      },
      [
        {
          names: "coopMatLoadNV",
          sig: "void(out coopmatNV, array, uint, uint, bool)",
          check: checkBuffer,
        },
        {
          names: "coopMatStoreNV",
          sig: "void(coopmatNV, array, uint, uint, bool)",
          check: checkBuffer,
        },
        {
          names: "coopMatMulAddNV",
          sig: "coopmatNV(coopmatNV, coopmatNV, coopmatNV)",
          result: accumulatorType,
        },
      ],
    ),
  ];
}

function elementRows(vendor: string): Row[] {
  return [
    {
      names: `coopMatReduce${vendor}`,
      sig: "void(out coopmatKHR, coopmatKHR, literal int, function)",
      check: checkReduction,
    },
    {
      names: `coopMatPerElement${vendor}`,
      sig: "void(out coopmatKHR, coopmatKHR, function, ...)",
      check: checkPerElement,
    },
    { names: `coopMatTranspose${vendor}`, sig: "void(out coopmatKHR, coopmatKHR)" },
  ];
}

/** The type whose parameters are the arguments of a call, or the defaults of those left out. */
function addressingType(
  family: "tensorLayoutNV" | "tensorViewNV",
  defaults: number[],
): Row["result"] {
  return (args) => {
    const parameters = defaults.map((value, i): TypeParameter => {
      if (i >= args.length) return { value, expression: null };
      const expression = args[i].kind === "constant" ? null : args[i];
      return { value: Number(evaluateDefault(args[i])?.values[0] ?? value), expression };
    });
    return { kind: "parameterized", family, scalar: null, parameters };
  };
}

function addressingRows(): Row[] {
  const perDimension = "uint, uint?, uint?, uint?, uint?";
  const setter = (names: string, type: string, parameters: string): Row => ({
    names,
    sig: `${type}(${type}, ${parameters})`,
    result: (args) => args[0].type,
  });
  const checkLoad = (site: CallSite): void => {
    checkBuffer(site);
    checkDecoders(site);
  };
  const place = "coopmatKHR, array, offset, tensorLayoutNV";
  return [
    {
      names: "createTensorLayoutNV",
      sig: "tensorLayoutNV(const integer, const integer?)",
      result: addressingType("tensorLayoutNV", [0, 0]),
    },
    {
      names: "createTensorViewNV",
      sig: `tensorViewNV(const integer, const bool?${", const integer?".repeat(5)})`,
      result: addressingType("tensorViewNV", [0, 0, 0, 1, 2, 3, 4]),
    },
    setter(
      affixed("setTensorLayout", "BlockSize Dimension Stride", "NV"),
      "tensorLayoutNV",
      perDimension,
    ),
    setter("setTensorLayoutClampValueNV", "tensorLayoutNV", "uint"),
    setter("sliceTensorLayoutNV", "tensorLayoutNV", perDimension.replace(/uint\??/g, "$&, uint")),
    setter("setTensorViewDimensionsNV setTensorViewStrideNV", "tensorViewNV", perDimension),
    setter("setTensorViewClipNV", "tensorViewNV", "uint, uint, uint, uint"),
    ...[place, `${place}, tensorViewNV`].flatMap((parameters) => [
      {
        names: "coopMatLoadTensorNV",
        sig: `void(inout ${parameters}, function?, function?)`,
        check: checkLoad,
      },
      {
        names: "coopMatStoreTensorNV",
        sig: `void(${parameters})`,
        check: checkBuffer,
      },
    ]),
  ];
}

function arrayBits({ type }: Expression): number {
  const kind = scalarKindOf(type);
  return kind ? elementCount(type) * scalarBits(kind) : 0;
}

function hasSpecializedSize({ type }: Expression): boolean {
  return type.kind === "array" && type.sizeExpression !== null;
}

function checkBitcast(site: CallSite): void {
  const [source, result] = site.args;
  if (arrayBits(source) === 0) reportArgument(site, 0, "an array of numbers");
  else if (arrayBits(source) !== arrayBits(result) && !site.args.some(hasSpecializedSize))
    reportArgument(site, 1, "an array of as many bits as argument 1");
}

function checkSubArray(site: CallSite): void {
  const [whole, , part] = site.args.map(({ type }) => type);
  if (sameType(innermostElement(whole), innermostElement(part))) return;
  reportArgument(site, 2, "an array of the same elements as argument 1");
}

/**
 * The operation's value is assigned to the last argument. An array whose size is computed from
 * specialization constants has a type that no value shares, so it stays an `out` argument.
 */
function assignToLast({ op, args, span, build }: CallSite): Expression {
  const target = args[args.length - 1];
  const size = target.type.kind === "array" ? target.type.sizeExpression : null;
  if (size && size.kind !== "symbol") return build(op, VOID, [...args]);
  const value = build(op, target.type, args.slice(0, -1));
  value.precision = target.precision;
  return buildAssignment("assign", target, value, span.at);
}

export function cooperativeMatrixRows(): Row[] {
  return [
    ...matrixRows(),
    ...sharing(extension("GL_NV_cooperative_matrix2", 450), [
      ...elementRows("NV"),
      ...addressingRows(),
    ]),
    ...sharing(extension("GL_EXT_cooperative_matrix_maintenance1", 450), [
      ...elementRows("EXT"),
      { names: "coopMatGetCoordinateEXT", sig: "uvec2(coopmatKHR, uint)" },
    ]),
    ...sharing(
      { ...extension("GL_QCOM_cooperative_matrix_conversion", 450), lower: assignToLast },
      [
        { names: "bitcastQCOM", sig: "void(array, out array)", check: checkBitcast },
        { names: "extractSubArrayQCOM", sig: "void(array, uint, out array)", check: checkSubArray },
        { names: "vectorToCoopmatQCOM", sig: "void(array, out coopmatKHR)" },
        { names: "coopmatToVectorQCOM", sig: "void(coopmatKHR, out array)" },
      ],
    ),
  ];
}
