// Each row is a body, and text that its module must contain. Every module must also be valid.
import { describe, expect, test } from "vitest";
import { emitter, shader } from "./support.js";

const { valid } = emitter(import.meta.url);

function emits(title, { globals = "", extensions = [], ...options }, rows) {
  describe(`${title}`, () => {
    test.each(rows)("%s", (body, ...parts) => {
      const source = shader(globals, body, extensions);
      const text = valid(source, { stage: "compute", target: "vulkan1.2", ...options });
      for (const part of parts) expect(text).toContain(part);
    });
  });
}

const SIZED = "EXT_shader_explicit_arithmetic_types";

emits(
  "operators and conversions",
  {
    globals: `float f; int i; uint u; bool b; vec3 v; ivec3 n; bvec3 k; mat2 m; mat3 w; dmat2 dm;
      int16_t s; uint64_t big; float16_t h; double d; struct S { int a; mat2 m; } p, q;`,
    extensions: [SIZED],
  },
  [
    ["m = -m; m++; m = m + m - f;", "OpFNegate %v2float", "OpFAdd %v2float"],
    ["i = ~i; b = !b; u = --u >> i;", "OpNot %int", "OpLogicalNot", "OpShiftRightLogical"],
    [
      "v = v * w; v = w * v; w *= w;",
      "OpVectorTimesMatrix",
      "OpMatrixTimesVector",
      "OpMatrixTimesMatrix",
    ],
    ["n = n % i; n = n << i; b = b ^^ k.x;", "OpSMod %v3int", "OpLogicalNotEqual"],
    ["b = p != q || m == m;", "OpAny %bool", "OpAll %bool"],
    ["b = b || k[0]; b = b && !k.y; b = b && any(k);", "OpLogicalOr", "OpLogicalAnd"],
    ["i = (f = 1, 2);", "OpStore %i %int_2"],
    [
      "k = bvec3(v); k = bvec3(n); v = vec3(k);",
      "OpFUnordNotEqual",
      "OpINotEqual",
      "OpSelect %v3float",
    ],
    [
      "u = uint(i); f = float(u); u = uint(f);",
      "OpBitcast %uint",
      "OpConvertUToF",
      "OpConvertFToU",
    ],
    ["big = uint64_t(s); s = int16_t(big);", "OpSConvert %long", "OpUConvert %ushort"],
    ["h = float16_t(d); dm = dmat2(m);", "OpFConvert %half", "OpFConvert %v2double"],
    ["w = mat3(m); m = mat2(w); m = mat2(f);", "OpCompositeConstruct %mat3v3float"],
    ["m = mat2(v, f); v = vec3(m); p = S(i, m);", "OpCompositeConstruct %S"],
    [
      "i = bitfieldExtract(i, 1, 2); u = bitfieldInsert(u, u, 1, 2);",
      "OpBitFieldSExtract",
      "OpBitFieldInsert",
    ],
    ["u = uaddCarry(u, u, u); umulExtended(u, u, u, u);", "OpIAddCarry", "OpUMulExtended"],
    ["i = findMSB(i) + findMSB(u) + bitCount(u);", "FindSMsb", "FindUMsb", "OpBitCount"],
    ["s = int16_t(bitCount(s)); i = int(bitCount(big) + findMSB(big));", "OpBitCount"],
    ["big = pack64(uvec2(u)); f = uintBitsToFloat(u);", "OpBitcast %ulong", "OpBitcast %float"],
  ],
);

emits(
  "specialization constants",
  {
    globals:
      "layout(constant_id = 0) const int N = 2; layout(constant_id = 1) const bool B = true; layout(local_size_x_id = 2) in; int i;",
  },
  [
    [
      "const ivec2 v = ivec2(N, 1) * 2; i = v.y;",
      "OpSpecConstantComposite",
      "OpSpecConstantOp %v2int IMul",
    ],
    ["const int m = B ? -N : int(B); i = m;", "OpSpecConstantOp %int Select", "SNegate"],
    ["float a[N + 1]; i = a.length() + int(gl_WorkGroupSize.x);", "BuiltIn WorkgroupSize"],
    ["if (B || N > i++) i = 0;", "OpPhi %bool"],
  ],
);

emits(
  "calls",
  {
    globals: `struct S { float a; bool on; }; layout(binding = 0) buffer B { S s; float f[]; };
      layout(binding = 1) uniform sampler2D image;
      void swap(inout float a, out float b) { b = a; a = 0; }
      float read(const in S copy, sampler2D from) { return textureLod(from, vec2(copy.a), 0).x; }`,
  },
  [
    ["swap(f[0], f[f.length() - 1]);", "OpArrayLength", "OpFunctionCall %void"],
    ["f[0] = read(s, image);", "OpFunctionParameter %S", "%image\n"],
  ],
);

emits(
  "images",
  {
    stage: "fragment",
    globals: `layout(binding = 0, rgba8) coherent uniform image2D a; layout(binding = 1, r32i) uniform iimage2DMS b;
      layout(binding = 2, input_attachment_index = 0) uniform subpassInputMS c;
      layout(binding = 3) uniform sampler2D s; layout(location = 0) in vec4 varying_; vec4 v;`,
    extensions: [
      "ARB_sparse_texture2",
      "AMD_shader_image_load_store_lod",
      "NV_shader_texture_footprint",
    ],
  },
  [
    [
      "imageStore(a, imageSize(a), imageLoad(a, ivec2(0)));",
      "OpImageWrite",
      "OpImageRead",
      "OpImageQuerySize",
    ],
    [
      "imageStore(b, ivec2(0), imageSamples(b), imageLoad(b, ivec2(0), 1));",
      "Sample|SignExtend %int_1",
    ],
    ["sparseImageLoadARB(a, ivec2(0), v);", "OpImageSparseRead"],
    ["imageStoreLodAMD(a, ivec2(0), 1, imageLoadLodAMD(a, ivec2(0), 2));", "Lod %int_2"],
    ["v = subpassLoad(c, 3);", "SubpassData", "Sample %int_3"],
    [
      "gl_TextureFootprint2DNV f; textureFootprintLodNV(s, v.xy, 1, 2, true, f);",
      "OpImageSampleFootprintNV",
    ],
    ["v = dFdxFine(v) + interpolateAtOffset(varying_, v.xy);", "OpDPdxFine", "InterpolateAtOffset"],
    [
      "v = textureGrad(s, v.xy, v.xy, v.zw) + textureQueryLevels(s);",
      "Grad % %",
      "OpImageQueryLevels",
    ],
  ],
);

emits(
  "image processing",
  {
    stage: "fragment",
    target: "vulkan1.3",
    globals: `layout(binding = 0) uniform sampler2D a; layout(binding = 1) uniform texture2D t;
      layout(binding = 2) uniform sampler s; layout(binding = 3) uniform sampler2DArray weights;
      layout(binding = 4) uniform sampler2DMS many; uvec2 p; vec4 v;`,
    extensions: ["QCOM_image_processing", "QCOM_image_processing2", "AMD_shader_fragment_mask"],
  },
  [
    ["v = textureWeightedQCOM(a, v.xy, weights);", "OpDecorate %weights WeightTextureQCOM"],
    [
      "v = textureBlockMatchSADQCOM(sampler2D(t, s), p, a, p, p);",
      "OpDecorate %t BlockMatchTextureQCOM",
    ],
    [
      "v = textureBlockMatchWindowSSDQCOM(sampler2D(t, s), p, a, p, p);",
      "OpDecorate %s BlockMatchSamplerQCOM",
    ],
    [
      "v = fragmentFetchAMD(many, ivec2(p), fragmentMaskFetchAMD(many, ivec2(p)));",
      "OpFragmentFetchAMD",
    ],
  ],
);

emits(
  "memory and utilities",
  {
    target: "vulkan1.3",
    globals: `#pragma use_vulkan_memory_model
      layout(binding = 0) buffer B { volatile uint a; nontemporal uint b; subgroupcoherent uint c; };
      uvec4 v; float f;`,
    extensions: [
      "KHR_memory_scope_semantics",
      "EXT_nontemporal_keyword",
      "EXT_shader_realtime_clock",
      "EXT_expect_assume",
      "EXT_integer_dot_product",
      "KHR_shader_subgroup_ballot",
      "AMD_gcn_shader",
      "EXT_abort",
    ],
  },
  [
    ["a = b; c = a;", "Volatile|MakePointerAvailable", "Nontemporal"],
    [
      "controlBarrier(2, 2, gl_StorageSemanticsShared, gl_SemanticsAcquireRelease);",
      "OpControlBarrier %uint_2 %uint_2 %uint_264",
    ],
    [
      "memoryBarrier(2, gl_StorageSemanticsBuffer, gl_SemanticsRelease); groupMemoryBarrier();",
      "OpMemoryBarrier",
    ],
    [
      "v.xy = clockRealtime2x32EXT(); assumeEXT(expectEXT(a, 1u) > 0);",
      "OpReadClockKHR",
      "OpExpectKHR",
    ],
    [
      "a = dotEXT(v, v) + dotPacked4x8EXT(a, b) + dotAccSatEXT(v, v, a);",
      "OpUDot %uint",
      "OpUDotAccSat",
    ],
    [
      "a = subgroupBallotBitCount(subgroupBallot(subgroupElect()));",
      "OpGroupNonUniformBallotBitCount",
    ],
    ["f = cubeFaceIndexAMD(vec3(f));", "CubeFaceIndexAMD"],
    ['abortEXT("at %f", f);', "OpAbortKHR"],
  ],
);

emits(
  "cooperative types",
  {
    target: "vulkan1.3",
    globals: `layout(binding = 0) buffer B { float data[]; }; layout(binding = 1) uniform tensorARM<int, 2> tensor;
      float twice(const in uint r, const in uint c, const in float x) { return 2 * x; }
      #define M coopmat<float, gl_ScopeSubgroup, 8, 8, gl_MatrixUseAccumulator>`,
    extensions: [
      "KHR_memory_scope_semantics",
      "KHR_cooperative_matrix",
      "NV_cooperative_matrix2",
      "NV_cooperative_vector",
      "ARM_tensors",
    ],
  },
  [
    [
      "M m = M(1) * 2.0; m[m.length() - 1] = 3; coopMatStore(m, data, 0, 8, 0);",
      "OpCooperativeMatrixLengthKHR",
      "OpCooperativeMatrixStoreKHR",
    ],
    ["M m; coopMatPerElementNV(m, m, twice);", "OpCooperativeMatrixPerElementOp"],
    [
      `M m; tensorLayoutNV<2> l = setTensorLayoutDimensionNV(createTensorLayoutNV(2), 8, 8);
       coopMatLoadTensorNV(m, data, 0, l, createTensorViewNV(2)); coopMatStoreTensorNV(m, data, 0, l);`,
      "OpCooperativeMatrixLoadTensorNV",
      "OpCooperativeMatrixStoreTensorNV",
    ],
    [
      `coopvecNV<float, 4> v; coopVecLoadNV(v, data, 0);
       coopVecMatMulNV(v, v, gl_ComponentTypeFloat32NV, data, 0, gl_ComponentTypeFloat32NV, 4, 4, 0, false, 16);
       coopVecStoreNV(max(v, v), data, 16);`,
      "OpCooperativeVectorMatrixMulNV",
      "OpCooperativeVectorStoreNV",
    ],
    [
      "int x; tensorReadARM(tensor, uint[](0, 1), x); tensorWriteARM(tensor, uint[](1, 0), x);",
      "OpTensorReadARM",
      "OpTensorWriteARM",
    ],
  ],
);

emits(
  "raw SPIR-V",
  {
    globals: `spirv_execution_mode(extensions = ["SPV_KHR_float_controls"], capabilities = [4464], 4459, 32);
      spirv_instruction(set = "GLSL.std.450", id = 35) float split(float x, spirv_by_reference float whole);
      spirv_instruction(id = 81) float part(vec2 v, spirv_literal int i);
      spirv_decorate(0) float relaxed; vec2 v;`,
    extensions: ["EXT_spirv_intrinsics"],
  },
  [
    [
      "float w; relaxed = split(part(v, 1), w);",
      "DenormPreserve 32",
      "Modf % %w",
      "OpCompositeExtract %float % 1",
    ],
  ],
);

emits(
  "descriptor heaps",
  {
    target: "vulkan1.3",
    globals: `struct Light { vec4 color; mat2 m; };
      layout(descriptor_heap) uniform texture2D textures[]; layout(descriptor_heap) uniform sampler samplers[];
      layout(descriptor_heap, r32ui) uniform uimage2D tallies[];
      layout(descriptor_heap) uniform U { Light lights[2]; } us[];
      resourceheap Heap { uint count; Light light; texture2D maps[4]; } heap; vec4 v;`,
    extensions: [
      "EXT_descriptor_heap",
      "EXT_structured_descriptor_heap",
      "EXT_nonuniform_qualifier",
    ],
  },
  [
    [
      "v = textureLod(sampler2D(textures[1], samplers[2]), v.xy, 0);",
      "BuiltIn SamplerHeapEXT",
      "OpConstantSizeOfEXT",
    ],
    ["imageAtomicAdd(tallies[1], ivec2(0), 1u);", "OpUntypedImageTexelPointerEXT"],
    ["v = us[3].lights[1].color;", "OpBufferPointerEXT"],
    [
      "v = heap.light.color + textureLod(sampler2D(heap.maps[heap.count], samplers[0]), v.xy, 0);",
      "OffsetIdEXT",
    ],
  ],
);
