/** GL_NV_cooperative_vector. Its component-wise functions are rows of `math.ts`. */
import { integerValue } from "@x/intermediate";
import { extension } from "../columns.js";
import { checkBuffer, checkWideOffsets, parameterized, reportArgument } from "../operands.js";
import { type CallSite, type Row, sharing } from "../row.js";

/** The interpretations under which a component of the input holds several values. */
const PACKED = [1000491000, 1000491001];

function checkBuffers(site: CallSite): void {
  checkWideOffsets(site);
  site.args.forEach(({ type }, i) => {
    if (type.kind === "array") checkBuffer(site, i);
  });
}

/** The argument gives the number of components of the vector that is argument `of`. */
function checkCount(site: CallSite, index: number, of: number): void {
  const [{ value, expression }] = parameterized(site.args[of]).parameters;
  if (!expression && (integerValue(site.args[index]) ?? value) !== value)
    reportArgument(site, index, `${value}, the length of argument ${of + 1}`);
}

function checkMultiplication(site: CallSite): void {
  const { args } = site;
  checkBuffers(site);
  if (!["float", "float16", "int", "uint"].includes(parameterized(args[0]).scalar!))
    reportArgument(site, 0, "a vector of float, float16_t, int or uint");
  checkCount(site, args.length - 5, 0);
  const interpretation = integerValue(args[2]);
  if (interpretation !== null && !PACKED.includes(interpretation))
    checkCount(site, args.length - 4, 1);
}

function checkOuterProduct(site: CallSite): void {
  checkBuffers(site);
  if (parameterized(site.args[0]).scalar === parameterized(site.args[1]).scalar) return;
  reportArgument(site, 1, "a vector of the same components as argument 1");
}

export function cooperativeVectorRows(): Row[] {
  // A buffer, where the data starts in it, and how to read its components.
  const data = "array, offset, const int";
  const input = "out coopvecNV, coopvecNV, const int";
  const shape = "const uint, const uint, const int, const bool, uint";
  const rows: Row[] = [
    { names: "coopVecLoadNV", sig: "void(out coopvecNV, array, offset)" },
    { names: "coopVecStoreNV coopVecReduceSumAccumulateNV", sig: "void(coopvecNV, array, offset)" },
    {
      names: "coopVecMatMulNV",
      sig: `void(${input}, ${data}, ${shape})`,
      check: checkMultiplication,
    },
    {
      names: "coopVecMatMulAddNV",
      sig: `void(${input}, ${data}, ${data}, ${shape})`,
      check: checkMultiplication,
    },
    {
      names: "coopVecOuterProductAccumulateNV",
      sig: "void(coopvecNV, coopvecNV, array, offset, uint, const int, const int)",
      check: checkOuterProduct,
    },
  ];
  const columns = { ...extension("GL_NV_cooperative_vector", 450), check: checkBuffers };
  return sharing(columns, rows);
}
