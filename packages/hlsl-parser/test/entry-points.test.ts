import { dump } from "@x/intermediate";
import { describe, expect, it } from "vitest";
import { DXC, errorsOf, globalOf, type Options, unitOf } from "./checked.js";

/** Each input and output as "name: built-in or location". */
function interfaceOf(source: string, options: Options = {}): string[] {
  return unitOf(source, options).globals.map(
    ({ name, qualifier }) => `${name}: ${qualifier.builtIn ?? qualifier.layout.location}`,
  );
}

const VERTEX: Options = { stage: "vertex" };

it("wraps the entry point", () => {
  expect(dump(unitOf("float main(int i : I) : SV_Target1 { return i; }"))).toMatchInlineSnapshot(`
    "Shader version: 500
    gl_FragCoord origin is upper left
    0:? Sequence
    0:1  Function Definition: @main(i1; ( temp float)
    0:1    Function Parameters: 
    0:1      'i' ( in int)
    0:?     Sequence
    0:1      Branch: Return with expression
    0:1        Convert int to float ( temp float)
    0:1          'i' ( in int)
    0:1  Function Definition: main( ( temp void)
    0:1    Function Parameters: 
    0:?     Sequence
    0:1      move second child to first child ( temp int)
    0:?         'i' ( temp int)
    0:?         'i' (layout( location=0) flat in int)
    0:1      move second child to first child ( temp float)
    0:?         '@entryPointOutput' (layout( location=1) out float)
    0:1        Function Call: @main(i1; ( temp float)
    0:?           'i' ( temp int)
    0:?   Linker Objects
    0:?     '@entryPointOutput' (layout( location=1) out float)
    0:?     'i' (layout( location=0) flat in int)
    "
  `);
});

describe("the interface", () => {
  const source = `struct V { float2 uv[2] : TEXCOORD0; float4 p : SV_Position; float2x2 m : M; float z : Z; };
    V main(uint id : SV_VertexID, float4 p : SV_Position) { return (V)0; }`;

  it("is split to its leaves in glslang's dialect", () => {
    expect(interfaceOf(source, VERTEX)).toEqual([
      "@entryPointOutput.p: Position",
      "@entryPointOutput.uv[0]: 0",
      "@entryPointOutput.uv[1]: 1",
      "@entryPointOutput.m: 2",
      "@entryPointOutput.z: 4",
      "id: VertexIndex",
      "p: 0",
    ]);
  });

  it("is named after its semantics in DXC's", () => {
    expect(interfaceOf(source, { ...VERTEX, ...DXC }).slice(1, 4)).toEqual([
      "out.var.TEXCOORD0: 0",
      "out.var.M: 2",
      "out.var.Z: 4",
    ]);
  });

  it("never gives one location twice", () => {
    expect(
      interfaceOf("void main(float a : A, [[vk::location(1)]] float b : B, float c : C) {}"),
    ).toEqual(["a: 0", "b: 1", "c: 2"]);
  });

  it("carries booleans as integers, and empty structures not at all", () => {
    const unit = unitOf("struct E {}; void main(bool2 b : B, E e) {}");
    expect(unit.globals).toMatchObject([{ name: "b", type: { scalar: "uint", rows: 2 } }]);
  });

  it("has the built-ins that glslang makes ordinary inputs", () => {
    expect(interfaceOf('void main([[vk::builtin("DrawIndex")]] int d : D) {}', VERTEX)).toEqual([
      "d: DrawIndex",
    ]);
    expect(
      interfaceOf('[domain("tri")] void main(uint p : SV_PrimitiveID) {}', {
        stage: "tessellation-evaluation",
      }),
    ).toEqual(["p: PrimitiveId"]);
  });

  it("knows Direct3D 9's semantics on results and members too", () => {
    expect(interfaceOf("float4 main() : POSITION { return 0; }", { ...VERTEX, dx9: true })).toEqual(
      ["@entryPointOutput: Position"],
    );
    const pixel =
      "struct I { float2 p : VPOS; float f : VFACE; }; float4 main(I i) : COLOR1 { return 0; }";
    expect(interfaceOf(pixel, { dx9: true })).toEqual([
      "@entryPointOutput: 1",
      "i.p: FragCoord",
      "i.f: FrontFacing",
    ]);
  });

  it("has no outputs in a compute shader", () => {
    const unit = unitOf("float main() : X { return 1; }", { stage: "compute" });
    expect(unit.globals.map(({ qualifier }) => qualifier.storage)).toEqual(["global"]);
  });

  it("reads SV_Coverage", () => {
    expect(dump(unitOf("void main(uint c : SV_Coverage) {}"))).toContain(
      "direct index ( flat in uint SampleMaskIn)",
    );
  });

  it.each([
    [{}, 6],
    [DXC, 5],
  ])("gathers clip distances: %j", (options, size) => {
    const unit = unitOf(
      "void main(out float3 a : SV_ClipDistance0, out float2 b : SV_ClipDistance1) {}",
      { ...VERTEX, ...options },
    );
    expect(globalOf(unit, "a").type).toMatchObject({ size });
  });

  it("takes each vertex's clip distances from that vertex", () => {
    const source =
      "[maxvertexcount(1)] void main(line float a[2] : SV_ClipDistance0, line float b[2] : SV_ClipDistance1) {}";
    const indexes = dump(unitOf(source, { stage: "geometry" })).matchAll(
      /ClipDistance\)\n.*Constant:\n\S+ +(\d).*\n.*Constant:\n\S+ +(\d)/g,
    );
    expect([...indexes].map(([, vertex, element]) => vertex + element)).toEqual([
      "00",
      "10",
      "01",
      "11",
    ]);
  });
});

it("gives a patch-constant function the control points that were written", () => {
  const source = `struct P { float x : X; };
    struct K { float e[3] : SV_TessFactor; float a : A; };
    K constants(OutputPatch<P, 3> points) { K k = (K)points[1].x; return k; }
    [domain("tri")] [partitioning("integer")] [outputtopology("triangle_cw")] [outputcontrolpoints(3)] [patchconstantfunc("constants")]
    P main(InputPatch<P, 3> points, uint i : SV_OutputControlPointID) { return points[i]; }`;
  const unit = unitOf(source, { stage: "tessellation-control" });
  expect(unit.modes).toMatchObject({
    vertices: 3,
    outputPrimitive: "triangles",
    vertexOrder: "cw",
  });
  const afterBarrier = dump(unit).split(/Barrier|Linker Objects/)[1];
  expect(afterBarrier.match(/'@entryPointOutput.x'/g)).toHaveLength(3);
  expect(afterBarrier).not.toContain("@main");
});

it.each<[Options["stage"], string, string]>([
  ["geometry", "void main(point float a[1] : A) {}", "missing-entry-attribute"],
  [
    "geometry",
    "[maxvertexcount(1)] void main(point float a[1] : A, line float b[2] : B) {}",
    "conflicting-primitives",
  ],
  ["tessellation-evaluation", '[domain("cube")] void main() {}', "bad-attribute"],
  [
    "tessellation-control",
    '[outputcontrolpoints(1)] [patchconstantfunc("f")] void main() {}',
    "not-declared",
  ],
  ["compute", "[numthreads(0, 1, 1)] void main() {}", "value-out-of-range"],
  ["fragment", "Texture2D main() : A { Texture2D t; return t; }", "bad-interface-type"],
  [
    "fragment",
    "float main(float a : A) : SV_Target { return GetAttributeAtVertex(a, 1); }",
    "bad-vertex-attribute",
  ],
  ["miss", "struct P { float x; }; void main(inout P a, inout P b) {}", "bad-entry-parameter"],
  ["mesh", '[outputtopology("line")] void main(out indices uint3 i[1]) {}', "bad-entry-parameter"],
  [
    "mesh",
    '[outputtopology("line")] void main(out indices uint2 i[1]) { i[0] += 1; }',
    "unsupported-feature",
  ],
])("refuses in a %s shader: %s", (stage, source, code) => {
  expect(errorsOf(source, { ...DXC, stage })).toEqual([code]);
});

it("counts empty structures toward the limit of an input's parts", () => {
  const source = `struct E {};
    [maxvertexcount(1)] void main(triangle E all[2147483647], inout PointStream<E> stream) {}`;
  expect(errorsOf(source, { stage: "geometry" })).toEqual(["limit-exceeded"]);
});

const VIEWS = `RasterizerOrderedTexture2D<float> ordered; RWTexture2D<float> plain;
  RasterizerOrderedByteAddressBuffer bytes; RasterizerOrderedStructuredBuffer<uint> lists[2];
  typedef RasterizerOrderedBuffer<half> Halves; struct Targets { Halves a; RWBuffer<half> b; } targets;
  template <typename T> void bump(T view) { view[uint2(0, 0)] += 1; }
  void clear() { bytes.Store(0, 0); }`;

it.each([
  ["", false],
  ["plain[uint2(0, 0)] = 1;", false],
  ["bump(plain);", false],
  ["targets.b[0] = 1;", false],
  ["ordered[uint2(0, 0)] = 1;", true],
  ["bump(ordered);", true],
  ["clear();", true],
  ["lists[1][0]++;", true],
  ["targets.a[0] = 1;", true],
  ["Halves view = ResourceDescriptorHeap[0]; view[0] = 1;", true],
])("interlocks only where a rasterizer-ordered view is used: %s", (body, isLocked) => {
  const { modes } = unitOf(`${VIEWS} void main() { ${body} }`, DXC);
  expect(modes.interlock).toBe(isLocked ? "pixel_interlock_ordered" : undefined);
});
