/** Cooperative matrices and vectors, and tensors. */
import { collective, pure, reading, writing } from "./operation.js";

export function cooperativeActions() {
  return {
    // An array is followed by the element at which the access starts.
    ...reading("void(out number, array, int, int, value)", ["coopMatLoad", "coopMatLoadNV"]),
    ...writing("void(number, out array, int, int, value)", ["coopMatStore", "coopMatStoreNV"]),
    ...reading("void(inout number, array, int, tensorLayoutNV, ...)", ["coopMatLoadTensorNV"]),
    ...writing("void(number, out array, int, tensorLayoutNV, tensorViewNV?)", [
      "coopMatStoreTensorNV",
    ]),
    ...collective("void(out number, number, int, function)", [
      "coopMatReduceNV",
      "coopMatReduceEXT",
    ]),
    ...collective("void(out number, number)", ["coopMatTransposeNV", "coopMatTransposeEXT"]),
    ...writing("void(out number, number, function, ...)", [
      "coopMatPerElementNV",
      "coopMatPerElementEXT",
    ]),
    ...reading("void(out number, array, int)", ["coopVecLoadNV"]),
    ...writing("void(number, out array, int)", ["coopVecStoreNV", "coopVecReduceSumAccumulateNV"]),
    ...reading("void(out number, number, int, array, int, ...)", [
      "coopVecMatMulNV",
      "coopVecMatMulAddNV",
    ]),
    ...writing("void(number, number, inout array, int, int, int, int)", [
      "coopVecOuterProductAccumulateNV",
    ]),
    ...reading("void(tensorARM, array, out any, ...)", ["tensorReadARM"]),
    ...writing("void(tensorARM, array, any, ...)", ["tensorWriteARM"]),
    ...pure("any(array, out array?)", ["bitcastQCOM"]),
    ...pure("any(array, int, out array?)", ["extractSubArrayQCOM"]),
  };
}

export function cooperativeOperations() {
  return {
    ...cooperativeActions(),
    ...collective("number(number, number, number, int?)", ["coopMatMulAdd", "coopMatMulAddNV"]),
    ...pure("int(number, int)", ["coopMatGetCoordinateEXT"]),
    ...pure("tensorLayoutNV(int, int?)", ["createTensorLayoutNV"]),
    ...pure("tensorLayoutNV(tensorLayoutNV, int, ...)", [
      "setTensorLayoutBlockSizeNV",
      "setTensorLayoutDimensionNV",
      "setTensorLayoutStrideNV",
      "setTensorLayoutClampValueNV",
      "sliceTensorLayoutNV",
    ]),
    ...pure("tensorViewNV(int, bool?, ...)", ["createTensorViewNV"]),
    ...pure("tensorViewNV(tensorViewNV, int, ...)", [
      "setTensorViewDimensionsNV",
      "setTensorViewStrideNV",
      "setTensorViewClipNV",
    ]),
    ...pure("int(tensorARM, int)", ["tensorSizeARM"]),
    ...collective("array(number)", ["coopmatToVectorQCOM"]),
    ...collective("number(array)", ["vectorToCoopmatQCOM"]),
  };
}
