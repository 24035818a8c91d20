/** Cooperative matrices: KHR's, and NVIDIA's first and second. */
import { createType, type Expression, type Type, type TypeParameter } from "@x/intermediate";
import { evaluateDefault } from "@x/semantics";
import { extension } from "../columns.js";
import { checkBuffer, checkWideOffsets, requireSharedMemory } from "../operands.js";
import { affixed, type CallSite, type Row, sharing } from "../row.js";
import { checkDecoders, checkPerElement, checkReduction } from "./callbacks.js";
import { conversionRows } from "./matrix-conversion.js";
import {
  checkDimensionCount,
  checkMultiplication,
  checkReducedShape,
  checkTranspose,
  checkStride,
} from "./matrix-shapes.js";

function checkLoadOrStore(site: CallSite): void {
  // Through a tensor layout, the elements may be blocks that a function decodes.
  (site.op.endsWith("TensorNV") ? requireSharedMemory : checkBuffer)(site, 1);
  checkWideOffsets(site);
  if (site.op === "coopMatLoad" || site.op === "coopMatStore") checkStride(site);
}

function accumulatorType(args: readonly Expression[]): Type {
  return args[2].type;
}

function matrixRows(): Row[] {
  return [
    ...sharing(extension("GL_KHR_cooperative_matrix", 450), [
      {
        names: "coopMatLoad",
        sig: "void(out coopmatKHR, array, offset, uint, const int)",
        check: checkLoadOrStore,
      },
      {
        names: "coopMatStore",
        sig: "void(coopmatKHR, array, offset, uint, const int)",
        check: checkLoadOrStore,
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
          sig: "void(out coopmatNV, array, uint, uint, const bool)",
          check: checkLoadOrStore,
        },
        {
          names: "coopMatStoreNV",
          sig: "void(coopmatNV, array, uint, uint, const bool)",
          check: checkLoadOrStore,
        },
        {
          names: "coopMatMulAddNV",
          sig: "coopmatNV(coopmatNV, coopmatNV, coopmatNV)",
          check: checkMultiplication,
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
      check(site) {
        checkReducedShape(site);
        checkReduction(site);
      },
    },
    {
      names: `coopMatPerElement${vendor}`,
      sig: "void(out coopmatKHR, coopmatKHR, function, ...)",
      check: checkPerElement,
    },
    {
      names: `coopMatTranspose${vendor}`,
      sig: "void(out coopmatKHR, coopmatKHR)",
      check: checkTranspose,
    },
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
    return createType({ kind: "parameterized", family, scalar: null, parameters });
  };
}

function addressingRows(): Row[] {
  const perDimension = "uint, uint?, uint?, uint?, uint?";
  const setter = (names: string, type: string, parameters: string): Row => ({
    names,
    sig: `${type}(${type}, ${parameters})`,
    result: (args) => args[0].type,
    check: parameters.includes("?") ? checkDimensionCount : undefined,
  });
  const checkLoad = (site: CallSite): void => {
    checkLoadOrStore(site);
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
        check: checkLoadOrStore,
      },
    ]),
  ];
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
    ...conversionRows(),
  ];
}
