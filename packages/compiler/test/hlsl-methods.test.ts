import { hasValidator, spirvVal } from "@x/fixtures/spirv-val";
import { disassemble } from "@x/spirv";
import { describe, expect, it } from "vitest";
import { compile } from "../src/index.js";

const RESOURCES = `
  SamplerState s; SamplerComparisonState c;
  Texture2D t; Texture2D<float2> pair; Texture2D<int> counts; TextureCubeArray cubes; Texture2DMS<float4> ms; Texture2D many[];
  Buffer<float> line_; RWTexture2D<float4> image; RWBuffer<uint> words; RWStructuredBuffer<uint> list;
  RaytracingAccelerationStructure scene; uint64_t address;`;

const CASES = [
  [
    "t.Sample(s, uv, int2(1, 0), 2, status) * CheckAccessFullyMapped(status)",
    "OpImageSparseSampleImplicitLod OpImageSparseTexelsResident",
  ],
  ["pair.SampleGrad(s, uv, 1, 1).xyxy", "OpImageSampleExplicitLod"],
  ["cubes.SampleCmpLevel(c, uv.xyxy, 0.5, 1)", "OpImageSampleDrefExplicitLod"],
  ["counts.SampleCmp(c, uv, 0.5)", "OpImageSampleDrefImplicitLod"],
  ["t.GatherGreen(s, uv, at, at + 1, at + 2, at + 3)", "OpImageGather"],
  ["t.GatherCmp(c, uv, 0.5)", "OpImageDrefGather"],
  ["t.CalculateLevelOfDetail(s, uv)", "OpImageQueryLod"],
  ["pair.mips[1][at].xyxy + line_[at.x] + ms.sample[2][at]", "OpImageFetch"],
  ["ms.GetSamplePosition(at.x).xyxy", "OpImageQuerySamples"],
  [
    "(cubes.GetDimensions(1, status, at.x, at.y, uv.x), uv.x + status)",
    "OpImageQuerySizeLod OpImageQueryLevels",
  ],
  ["image[at].y += 1", "OpImageRead OpImageWrite"],
  ["(InterlockedMax(words[at.x], 3, status), status)", "OpImageTexelPointer OpAtomicUMax"],
  ["list[list.IncrementCounter()]++", "OpAtomicIAdd"],
  ["many[NonUniformResourceIndex(at.x)].Sample(s, uv)", "NonUniform"],
  [
    "((Texture2D)ResourceDescriptorHeap[at.x]).Sample((SamplerState)SamplerDescriptorHeap[0], uv)",
    "OpTypeRuntimeArray",
  ],
  ["EvaluateAttributeAtSample(uv.yx, 1).xyxy", "InterpolateAtSample"],
  [
    "WaveGetLaneIndex() + QuadAny(uv.x > 0) + IsHelperLane()",
    "SubgroupLocalInvocationId OpGroupNonUniformQuadSwap",
  ],
  ["vk::RawBufferLoad<float4>(address, 16)", "PhysicalStorageBuffer"],
  [
    "(query.TraceRayInline(scene, 0, 255, (RayDesc)1), query.Proceed() ? query.CommittedObjectToWorld3x4()[0] : 0)",
    "OpRayQueryProceedKHR",
  ],
  ['(printf("%f", uv.x), 0)', "OpString"],
];

describe.each([
  ["glslang", {}],
  ["DXC", { hlslVersion: "2021" }],
])("in %s's dialect", (_name, options) => {
  describe.each(CASES)("%s", (expression, words) => {
    const build = () => {
      const source = `${RESOURCES}
        float4 main(float2 uv : UV, int2 at : AT) : SV_Target {
          uint status; RayQuery<RAY_FLAG_FORCE_OPAQUE> query;
          return ${expression};
        }`;
      const settings = {
        language: "hlsl",
        stage: "fragment",
        target: "vulkan1.2",
        autoMapBindings: true,
        ...options,
      };
      const { spirv, diagnostics } = compile(source, settings);
      expect(diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
      return spirv;
    };

    it(`uses ${words}`, () => {
      expect(disassemble(build()).split(/\s+/)).toEqual(expect.arrayContaining(words.split(" ")));
    });

    it.skipIf(!hasValidator)("is valid", () => {
      expect(spirvVal(build(), "vulkan1.2")).toBe("");
    });
  });
});
