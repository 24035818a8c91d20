/** Cooperative matrices and vectors, and tensors. */
import { collective, pure, reading, writing } from "./operation.js";
import { named } from "./spelling.js";

export function cooperativeActions() {
  return {
    // An array is followed by the element at which the access starts.
    ...reading("void(out number, array, int, int, value)", {
      coopMatLoad: "Load cooperative matrix KHR",
      coopMatLoadNV: "Load cooperative matrix NV",
    }),
    ...writing("void(number, out array, int, int, value)", {
      coopMatStore: "Store cooperative matrix KHR",
      coopMatStoreNV: "Store cooperative matrix NV",
    }),
    ...reading("void(inout number, array, int, tensorLayoutNV, ...)", {
      coopMatLoadTensorNV: "Load cooperative matrix tensor NV",
    }),
    ...writing("void(number, out array, int, tensorLayoutNV, tensorViewNV?)", {
      coopMatStoreTensorNV: "Store cooperative matrix tensor NV",
    }),
    ...collective("void(out number, number, int, function)", {
      coopMatReduceNV: "Reduce cooperative matrices",
      coopMatReduceEXT: "Reduce cooperative matrices",
    }),
    ...collective("void(out number, number)", {
      coopMatTransposeNV: "Transpose cooperative matrix",
      coopMatTransposeEXT: "Transpose cooperative matrix",
    }),
    ...writing("void(out number, number, function, ...)", {
      coopMatPerElementNV: "cooperative matrix per element op",
      coopMatPerElementEXT: "cooperative matrix per element op",
    }),
    ...reading("void(out number, array, int)", { coopVecLoadNV: "Load cooperative vector NV" }),
    ...writing("void(number, out array, int)", {
      coopVecStoreNV: "Store cooperative vector NV",
      coopVecReduceSumAccumulateNV: "Cooperative vector reduce sum accumulate NV",
    }),
    ...reading("void(out number, number, int, array, int, ...)", {
      coopVecMatMulNV: "Cooperative vector matrix multiply NV",
      coopVecMatMulAddNV: "Cooperative vector matrix multiply add NV",
    }),
    ...writing("void(number, number, inout array, int, int, int, int)", {
      coopVecOuterProductAccumulateNV: "Cooperative vector outer product accumulate NV",
    }),
    ...reading("void(tensorARM, array, out any, ...)", { tensorReadARM: "Read from tensor" }),
    ...writing("void(tensorARM, array, any, ...)", { tensorWriteARM: "Write to tensor" }),
    ...pure("any(array, out array?)", { bitcastQCOM: "Bitcast To Array QCOM" }),
    ...pure("any(array, int, out array?)", { extractSubArrayQCOM: "Extract Subarray QCOM" }),
  };
}

export function cooperativeOperations() {
  return {
    ...cooperativeActions(),
    ...collective("number(number, number, number, int?)", {
      coopMatMulAdd: "MulAdd cooperative matrices KHR",
      coopMatMulAddNV: "MulAdd cooperative matrices NV",
    }),
    ...pure("int(number, int)", named(["coopMatGetCoordinateEXT"])),
    ...pure("tensorLayoutNV(int, int?)", named(["createTensorLayoutNV"])),
    ...pure(
      "tensorLayoutNV(tensorLayoutNV, int, ...)",
      named([
        "setTensorLayoutBlockSizeNV",
        "setTensorLayoutDimensionNV",
        "setTensorLayoutStrideNV",
        "setTensorLayoutClampValueNV",
        "sliceTensorLayoutNV",
      ]),
    ),
    ...pure("tensorViewNV(int, bool?, ...)", named(["createTensorViewNV"])),
    ...pure("tensorViewNV(tensorViewNV, int, ...)", {
      setTensorViewDimensionsNV: "setTensorViewDimensions",
      setTensorViewStrideNV: "setTensorViewStride",
      setTensorViewClipNV: "clipTensorView",
    }),
    ...pure("int(tensorARM, int)", { tensorSizeARM: "Get tensor size" }),
    ...collective("array(number)", { coopmatToVectorQCOM: "Extract Cooperative Matrix QCOM" }),
    ...collective("number(array)", { vectorToCoopmatQCOM: "Construct cooperative matrix QCOM" }),
  };
}
