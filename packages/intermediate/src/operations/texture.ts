/** Functions that sample, fetch from, write to or ask about textures and images. */
import { collective, pure, reading, writing } from "./operation.js";
import { product } from "./product.js";

export function textureActions() {
  return {
    ...writing("void(image, int, number, number?)", ["imageStore", "imageStoreLodAMD"]),
    // Where a sparse texel is written depends on the image, so it may be any operand after the coordinates.
    ...collective("int(image, float, out ...)", [
      "sparseTextureARB",
      "sparseTextureOffsetARB",
      "sparseTextureClampARB",
      "sparseTextureOffsetClampARB",
    ]),
    ...pure("int(image, float, out ...)", [
      "sparseTextureLodARB",
      "sparseTextureLodOffsetARB",
      "sparseTextureGradARB",
      "sparseTextureGradOffsetARB",
      "sparseTextureGradClampARB",
      "sparseTextureGradOffsetClampARB",
      "sparseTextureGatherARB",
      "sparseTextureGatherOffsetARB",
      "sparseTextureGatherOffsetsARB",
      "sparseTextureGatherLodAMD",
      "sparseTextureGatherLodOffsetAMD",
      "sparseTextureGatherLodOffsetsAMD",
    ]),
    ...pure("int(image, int, out ...)", ["sparseTexelFetchARB", "sparseTexelFetchOffsetARB"]),
    ...reading("int(image, int, out ...)", ["sparseImageLoadARB", "sparseImageLoadLodAMD"]),
    ...collective("bool(image, float, int, bool, out struct, float?)", ["textureFootprintNV"]),
    ...collective("bool(image, float, float, int, bool, out struct, float?)", [
      "textureFootprintClampNV",
    ]),
    ...pure("bool(image, float, float, int, bool, out struct)", ["textureFootprintLodNV"]),
    ...pure("bool(image, float, float, float, int, bool, out struct)", ["textureFootprintGradNV"]),
    ...pure("bool(image, float, float, float, float, int, bool, out struct)", [
      "textureFootprintGradClampNV",
    ]),
  };
}

export function textureOperations() {
  return {
    ...textureActions(),
    ...pure("int(image)", ["textureQueryLevels", "textureSamples", "imageSize", "imageSamples"]),
    ...pure("int(image, int?)", ["textureSize", "fragmentMaskFetchAMD"]),
    ...collective("float(image, float)", ["textureQueryLod"]),
    // A depth to compare with comes after the coordinates, where it does not fit in them.
    ...collective("number(image, float, float?, float?)", ["texture", "textureProj"]),
    ...collective("number(image, float, number, number?, float?)", [
      "textureOffset",
      "textureProjOffset",
    ]),
    ...collective("number(image, float, float, float?, float?)", ["textureClampARB"]),
    ...collective("number(image, float, number, number, float?, float?)", [
      "textureOffsetClampARB",
    ]),
    ...pure("number(image, float, float, float?)", ["textureLod", "textureProjLod"]),
    ...pure("number(image, float, float, number, int?)", [
      "textureLodOffset",
      "textureProjLodOffset",
    ]),
    ...pure("number(image, float, float, float, float?)", ["textureGrad", "textureProjGrad"]),
    ...pure("number(image, float, float, float, number, int?)", [
      "textureGradOffset",
      "textureProjGradOffset",
    ]),
    ...pure("number(image, float, float, float, float, float?)", ["textureGradClampARB"]),
    ...pure("number(image, float, float, float, number, number, float?)", [
      "textureGradOffsetClampARB",
    ]),
    ...pure("number(image, float, number?, float?)", ["textureGather"]),
    ...pure("number(image, float, number, int?, float?)", ["textureGatherOffset"]),
    ...pure("number(image, float, any, any?, float?)", ["textureGatherOffsets"]),
    ...pure("number(image, float, float, int?)", ["textureGatherLodAMD"]),
    ...pure("number(image, float, float, int, int?)", ["textureGatherLodOffsetAMD"]),
    ...pure("number(image, float, float, array, int?)", ["textureGatherLodOffsetsAMD"]),
    ...pure(
      "number(image, float, int?, int?)",
      product("textureGather", ["4x1", "V2", "H2", "D"], ["QCOM", "OffsetQCOM"]),
    ),
    ...pure("number(image, int, int?)", ["fragmentFetchAMD", "texelFetch"]),
    ...pure("number(image, int, int, int?)", ["texelFetchOffset"]),
    ...reading("number(image, int, int?)", ["imageLoad", "imageLoadLodAMD"]),
    ...reading("number(image, int?)", ["subpassLoad", "subpassLoadMS", "colorAttachmentReadEXT"]),
    ...reading("number(int?)", ["depthAttachmentReadEXT", "stencilAttachmentReadEXT"]),
    ...collective("float(image, float, image)", ["textureWeightedQCOM"]),
    ...collective("float(image, float, float)", ["textureBoxFilterQCOM"]),
    ...pure(
      "float(image, int, image, int, int)",
      product("textureBlockMatch", ["", "Window", "Gather"], ["SADQCOM", "SSDQCOM"]),
    ),
    ...pure("bool(int)", ["sparseTexelsResidentARB"]),
  };
}
