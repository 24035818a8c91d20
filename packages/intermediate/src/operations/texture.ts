/** Functions that sample, fetch from, write to or ask about textures and images. */
import { collective, pure, reading, writing } from "./operation.js";
import { named, product } from "./spelling.js";

export function textureActions() {
  return {
    ...writing("void(image, int, number, number?)", named(["imageStore"])),
    ...writing("void(image, int, number, number?)", { imageStoreLodAMD: "imageStoreLod" }),
    // Where a sparse texel is written depends on the image, so it may be any operand after the coordinates.
    ...collective("int(image, float, out ...)", {
      sparseTextureARB: "sparseTexture",
      sparseTextureOffsetARB: "sparseTextureOffset",
      sparseTextureClampARB: "sparseTextureClamp",
      sparseTextureOffsetClampARB: "sparseTextureOffsetClamp",
    }),
    ...pure("int(image, float, out ...)", {
      sparseTextureLodARB: "sparseTextureLod",
      sparseTextureLodOffsetARB: "sparseTextureLodOffset",
      sparseTextureGradARB: "sparseTextureGrad",
      sparseTextureGradOffsetARB: "sparseTextureGradOffset",
      sparseTextureGradClampARB: "sparseTextureGradClamp",
      sparseTextureGradOffsetClampARB: "sparseTextureGradOffsetClam",
      sparseTextureGatherARB: "sparseTextureGather",
      sparseTextureGatherOffsetARB: "sparseTextureGatherOffset",
      sparseTextureGatherOffsetsARB: "sparseTextureGatherOffsets",
      sparseTextureGatherLodAMD: "sparseTextureGatherLod",
      sparseTextureGatherLodOffsetAMD: "sparseTextureGatherLodOffset",
      sparseTextureGatherLodOffsetsAMD: "sparseTextureGatherLodOffsets",
    }),
    ...pure("int(image, int, out ...)", {
      sparseTexelFetchARB: "sparseTexelFetch",
      sparseTexelFetchOffsetARB: "sparseTexelFetchOffset",
    }),
    ...reading("int(image, int, out ...)", {
      sparseImageLoadARB: "sparseImageLoad",
      sparseImageLoadLodAMD: "sparseImageLoadLod",
    }),
    ...collective("bool(image, float, int, bool, out struct, float?)", {
      textureFootprintNV: "imageSampleFootprintNV",
    }),
    ...collective("bool(image, float, float, int, bool, out struct, float?)", {
      textureFootprintClampNV: "imageSampleFootprintClampNV",
    }),
    ...pure("bool(image, float, float, int, bool, out struct)", {
      textureFootprintLodNV: "imageSampleFootprintLodNV",
    }),
    ...pure("bool(image, float, float, float, int, bool, out struct)", {
      textureFootprintGradNV: "imageSampleFootprintGradNV",
    }),
    ...pure("bool(image, float, float, float, float, int, bool, out struct)", {
      textureFootprintGradClampNV: "mageSampleFootprintGradClampNV",
    }),
  };
}

export function textureOperations() {
  return {
    ...textureActions(),
    ...pure("int(image)", named(["textureQueryLevels", "textureSamples"])),
    ...pure("int(image)", { imageSize: "imageQuerySize", imageSamples: "imageQuerySamples" }),
    ...pure("int(image, int?)", named(["textureSize", "fragmentMaskFetchAMD"])),
    ...collective("float(image, float)", named(["textureQueryLod"])),
    // A depth to compare with comes after the coordinates, where it does not fit in them.
    ...collective("number(image, float, float?, float?)", named(["texture", "textureProj"])),
    ...collective(
      "number(image, float, number, number?, float?)",
      named(["textureOffset", "textureProjOffset"]),
    ),
    ...collective("number(image, float, float, float?, float?)", {
      textureClampARB: "textureClamp",
    }),
    ...collective("number(image, float, number, number, float?, float?)", {
      textureOffsetClampARB: "textureOffsetClamp",
    }),
    ...pure("number(image, float, float, float?)", named(["textureLod", "textureProjLod"])),
    ...pure(
      "number(image, float, float, number, int?)",
      named(["textureLodOffset", "textureProjLodOffset"]),
    ),
    ...pure(
      "number(image, float, float, float, float?)",
      named(["textureGrad", "textureProjGrad"]),
    ),
    ...pure(
      "number(image, float, float, float, number, int?)",
      named(["textureGradOffset", "textureProjGradOffset"]),
    ),
    ...pure("number(image, float, float, float, float, float?)", {
      textureGradClampARB: "textureGradClamp",
    }),
    ...pure("number(image, float, float, float, number, number, float?)", {
      textureGradOffsetClampARB: "textureGradOffsetClamp",
    }),
    ...pure("number(image, float, number?, float?)", named(["textureGather"])),
    ...pure("number(image, float, number, int?, float?)", named(["textureGatherOffset"])),
    ...pure("number(image, float, any, any?, float?)", named(["textureGatherOffsets"])),
    ...pure("number(image, float, float, int?)", { textureGatherLodAMD: "textureGatherLod" }),
    ...pure("number(image, float, float, int, int?)", {
      textureGatherLodOffsetAMD: "textureGatherLodOffset",
    }),
    ...pure("number(image, float, float, array, int?)", {
      textureGatherLodOffsetsAMD: "textureGatherLodOffsets",
    }),
    ...pure(
      "number(image, float, int?, int?)",
      named(product("textureGather", ["4x1", "V2", "H2", "D"], ["QCOM", "OffsetQCOM"])),
    ),
    ...pure("number(image, int, int?)", named(["fragmentFetchAMD"])),
    ...pure("number(image, int, int?)", { texelFetch: "textureFetch" }),
    ...pure("number(image, int, int, int?)", { texelFetchOffset: "textureFetchOffset" }),
    ...reading("number(image, int, int?)", named(["imageLoad"])),
    ...reading("number(image, int, int?)", { imageLoadLodAMD: "imageLoadLod" }),
    ...reading(
      "number(image, int?)",
      named(["subpassLoad", "subpassLoadMS", "colorAttachmentReadEXT"]),
    ),
    ...reading("number(int?)", named(["depthAttachmentReadEXT", "stencilAttachmentReadEXT"])),
    ...collective("float(image, float, image)", named(["textureWeightedQCOM"])),
    ...collective("float(image, float, float)", named(["textureBoxFilterQCOM"])),
    ...pure(
      "float(image, int, image, int, int)",
      named(product("textureBlockMatch", ["", "Window", "Gather"], ["SADQCOM", "SSDQCOM"])),
    ),
    ...pure("bool(int)", { sparseTexelsResidentARB: "sparseTexelsResident" }),
  };
}
