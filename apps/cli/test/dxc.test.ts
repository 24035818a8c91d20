import { reflect } from "@x/compiler";
import { describe, expect, test } from "vitest";
import { parseDxcArguments } from "../src/dxc/arguments.js";
import { sandbox } from "./sandbox.js";

const RESOURCES = `struct S { float4 v; }; float4 loose;
  Texture2D t : register(t1); SamplerState s : register(s1, space2); [[vk::binding(9)]] ConstantBuffer<S> c : register(b0);
  Texture2D free[2]; AppendStructuredBuffer<int> a : register(u3);
  float4 main() : SV_Target { a.Append(1); return t.Sample(s, 0) + c.v + loose + free[1][uint2(0, 0)]; }`;
const PLAIN = "float4 main(float4 p : P, float4 unused : A) : SV_Target { return p; }";
const WARNED = "float2 main(float3 p : P) : SV_Target { return p; }";

function project(files) {
  const box = sandbox(files);
  const dxc = (line) => box.xshade("dxc", ...line.split(" "));
  return { ...box, dxc, pixel: (flags = "-O3") => dxc(`-spirv -T ps_6_6 a.hlsl ${flags}`) };
}

test("flags have DXC's spellings, and give compile options", () => {
  const { options, files, includeFolders } = parseDxcArguments(
    "/Tcs_6_2 -E go -D A -DB=2 /D C= -Ix /I y --spirv -HV 2018 /Od -fspv-entrypoint-name=main /tmp/a.hlsl".split(
      " ",
    ),
  );
  expect(options).toMatchObject({
    stage: "compute",
    shaderModel: "6.2",
    sourceEntryPoint: "go",
    entryPoint: "main",
    defines: { A: "1", B: "2", C: "" },
    hlslVersion: "2018",
    optimize: "legalize",
  });
  expect([files, includeFolders]).toEqual([["/tmp/a.hlsl"], ["x", "y"]]);
});

test.each([
  ["-O3", "$Globals 0.0, t 0.1, free 0.2, a 0.3, counter.var.a 0.4, c 0.9, s 2.1"],
  [
    "-fvk-t-shift 100 all -fvk-s-shift 7 0 -fvk-s-shift 20 2 -fvk-b-shift 50 0",
    "$Globals 0.0, free 0.1, counter.var.a 0.2, a 0.3, c 0.9, t 0.101, s 2.21",
  ],
  [
    "-fvk-t-shift 100 0 -fvk-b-shift 50 0 -fvk-auto-shift-bindings",
    "counter.var.a 0.0, a 0.3, c 0.9, $Globals 0.50, free 0.100, t 0.101, s 2.1",
  ],
  [
    "-auto-binding-space 5 -fvk-bind-globals 4 1",
    "$Globals 1.4, s 2.1, free 5.0, t 5.1, counter.var.a 5.2, a 5.3, c 5.9",
  ],
  [
    "-fspv-flatten-resource-arrays",
    "$Globals 0.0, t 0.1, counter.var.a 0.2, a 0.3, free[1] 0.5, c 0.9, s 2.1",
  ],
])("bindings with %s", async (flags, expected) => {
  const { pixel, bytes } = project({ "a.hlsl": RESOURCES });
  expect(await pixel(`${flags} -Fo a.spv`)).toEqual({ status: 0, stdout: "", stderr: "" });
  const { resources } = reflect(new Uint32Array(Uint8Array.from(bytes("a.spv")).buffer))!;
  expect(resources.map(({ name, set, binding }) => `${name} ${set}.${binding}`).join(", ")).toBe(
    expected,
  );
});

const VERTEX =
  "float4 main(uint v : SV_VertexID, uint i : SV_InstanceID) : SV_Position { return v + i; }";
const BOUND =
  "Texture2D t : register(t2, space1); float4 main() : SV_Target { return t[uint2(0, 0)]; }";
const PASTED = "#define N 4\n#define V(n) float##n\nV(N) main() : SV_Target { return 1; }";

test.each([
  ["-fvk-bind-register t2 1 6 3", BOUND, "%t Binding 6"],
  ["-fspv-reflect", BOUND, '"texture2d:<float4>"'],
  ["-fspv-preserve-bindings", `Texture2D idle; ${PLAIN}`, "%idle Binding"],
  ["-fspv-preserve-interface", PLAIN, "%in_var_A Location"],
  ["-fvk-stage-io-order=alpha", PLAIN, "%in_var_P Location 1"],
  ["-Zi", PLAIN, "OpLine"],
  ["-fspv-debug=vulkan", PLAIN, "NonSemantic.Shader.DebugInfo.100"],
  ["-fcgl", PLAIN, "OpFunctionCall"],
  ["-fspv-target-env=vulkan1.1spirv1.4", PLAIN, "Version: 1.4"],
  ["-fspv-use-vulkan-memory-model -fspv-target-env=vulkan1.2", PLAIN, "VulkanMemoryModel"],
  ["-fspv-enable-maximal-reconvergence", PLAIN, "MaximallyReconverges"],
  ["-flegacy-macro-expansion", PASTED, "OpEntryPoint"],
  ["-fspv-extension=SPV_EXT_demote_to_helper_invocation", "void main() { discard; }", "OpDemote"],
  ["-fvk-support-nonzero-base-vertex", VERTEX, "BaseVertex", "vs"],
  ["-fvk-support-nonzero-base-instance", VERTEX, "BaseInstance", "vs"],
])("%s shows in the module", async (flags, source, sign, stage = "ps") => {
  const { pixel } = project({ "a.hlsl": source });
  expect((await pixel(`-T ${stage}_6_0 ${flags}`)).stdout).toContain(sign);
  expect((await pixel(`-T ${stage}_6_0`)).stdout).not.toContain(sign);
});

test.each([
  ["-T ps_6_0 a.hlsl", "makes no DXIL"],
  ["-spirv a.hlsl", "no profile"],
  ["-spirv -T ms_6_0 a.hlsl", "is not a profile"],
  ["-spirv -T ps_6_0 -enable-16bit-types a.hlsl", "6.2"],
  ["-spirv -T ps_6_0 -Oconfig=-O a.hlsl", "not supported"],
  ["-spirv -T ps_6_0 -fvk-use-dx-layout -fvk-use-gl-layout a.hlsl", "contradicts"],
  ["-spirv -T ps_6_0 -fvk-t-shfit 1 0 a.hlsl", "did you mean '-fvk-t-shift'"],
  ["-spirv -T ps_6_0 -fvk-bind-register t0 0 0 0 a.hlsl", "'t' is not"],
  ["-spirv -T ps_6_0 -fvk-t-shift -5 1 a.hlsl", "the binding of 't'"],
  ["-spirv -T ps_6_0 -Fh a.h -Vn a;b a.hlsl", "name of a C array"],
  ["-spirv -T ps_6_0 -E other a.hlsl", "other"],
  ["-spirv -T ps_6_1 -fspv-extension=KHR stencil.hlsl", "SPV_EXT_shader_stencil_export"],
])("%s is refused", async (line, message) => {
  const { dxc, list } = project({
    "a.hlsl": BOUND,
    "stencil.hlsl": "uint main() : SV_StencilRef { return 1; }",
  });
  expect(await dxc(`${line} -Fo a.spv`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(message),
  });
  expect(list()).toEqual(["a.hlsl", "stencil.hlsl"]);
});

test.each([
  ["-O3", 0, /^a.hlsl:1:\d+: warning: .* \[-Wtruncated-value]\n$/],
  ["-WX", 1, /error/],
  ["-Werror=conversion", 1, /error/],
  ["-WX -Wno-conversion", 0, /^$/],
  ["-Werror -Wno-error=truncated-value", 0, /warning/],
  ["-Wno-conversion -Wconversion", 0, /warning/],
  ["-WX -no-warnings", 0, /^$/],
])("warnings with %s", async (flags, status, stderr) => {
  expect(await project({ "a.hlsl": WARNED }).pixel(flags)).toMatchObject({
    status,
    stderr: expect.stringMatching(stderr),
  });
});

describe("outputs", () => {
  const FILES = {
    "a.hlsl": `#include <b.h>\n${PLAIN}`,
    "inc/b.h": "static int fromHeader;",
    "flags.txt": '# shared\n-I "inc"',
  };

  test("a header, a listing and a depfile", async () => {
    const { pixel, text, bytes } = project(FILES);
    await pixel("@flags.txt -Fo a.spv -Fh a.h -Vn code -Fc a.txt -MD");
    const array = /const unsigned char code\[] = {([^}]*)}/.exec(text("a.h"))![1];
    expect(array.split(",").map(Number)).toEqual([...bytes("a.spv")]);
    expect(text("a.txt")).toContain("OpEntryPoint Fragment");
    expect(text("a.d")).toBe("a.spv: a.hlsl inc/b.h\n");
  });

  test("-M and -P compile nothing", async () => {
    const { dxc, text } = project(FILES);
    expect((await dxc("-M -Iinc a.hlsl")).stdout).toBe("a.hlsl: a.hlsl inc/b.h\n");
    for (const flags of ["-P", "-P -Fi new.txt", "-P old.txt"]) await dxc(`-Iinc ${flags} a.hlsl`);
    for (const name of ["a.i", "new.txt", "old.txt"]) expect(text(name)).toContain("fromHeader");
  });

  test("no output replaces an input", async () => {
    const { pixel, text } = project(FILES);
    for (const flags of ["-Fo ./a.hlsl", "-Fh inc/b.h", "-Fo x -Fc x"])
      expect((await pixel(`-Iinc ${flags}`)).status).toBe(1);
    expect([text("a.hlsl"), text("inc/b.h")]).toEqual([FILES["a.hlsl"], FILES["inc/b.h"]]);
  });
});
