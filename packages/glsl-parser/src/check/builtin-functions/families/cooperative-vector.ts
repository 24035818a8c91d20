/** GL_NV_cooperative_vector. Its component-wise functions are rows of `math.ts`. */
import { extension } from "../columns.js";
import {
  checkWideOffsets,
  parameterized,
  reportArgument,
  requireSharedMemory,
} from "../operands.js";
import { type CallSite, type Row, sharing } from "../row.js";

function checkBuffers(site: CallSite): void {
  checkWideOffsets(site);
  site.args.forEach(({ type }, i) => {
    if (type.kind === "array") requireSharedMemory(site, i);
  });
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
    { names: "coopVecMatMulNV", sig: `void(${input}, ${data}, ${shape})` },
    { names: "coopVecMatMulAddNV", sig: `void(${input}, ${data}, ${data}, ${shape})` },
    {
      names: "coopVecOuterProductAccumulateNV",
      sig: "void(coopvecNV, coopvecNV, array, offset, uint, const int, const int)",
      check: checkOuterProduct,
    },
  ];
  const columns = { ...extension("GL_NV_cooperative_vector", 450), check: checkBuffers };
  return sharing(columns, rows);
}
