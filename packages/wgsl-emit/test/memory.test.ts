import { fixtures } from "@x/fixtures";
import { describe, expect, test } from "vitest";
import { emitting, extensions } from "./support.js";

const { codeOf, moduleOf, refusalOf, resultOf } = emitting(fixtures(import.meta.url).program);

const HEAD = `${extensions("EXT_scalar_block_layout", "EXT_shader_atomic_float")} int i; vec3 v;`;

test.each([
  [
    "buffer B { bool on; bvec2 two; }; void main() { two[i] = on; }",
    "b.two[i] = u32(b.on != u32());",
  ],
  [
    "layout(row_major) buffer B { mat3 m; }; void main() { v = m[i]; m = m; }",
    "v = vec3f(b.m[0][i], b.m[1][i], b.m[2][i]); b.m = transpose(transpose(b.m));",
  ],
  [
    "layout(scalar) buffer B { float a; vec3 w; }; void main() { v = w; }",
    "v = vec3f(b.w_x, b.w_y, b.w_z);",
  ],
  [
    "layout(scalar) buffer B { float a; vec3 list[]; }; void main() { i = list.length(); }",
    "list: array<array<f32, 3>>,",
  ],
  [
    "buffer B { layout(offset = 8) float a; layout(offset = 32) float c; }; void main() { a = c; }",
    "@size(8) padding: u32, @size(24) a: f32, c: f32,",
  ],
  [
    "layout(std140) buffer B { float list[6]; }; void main() { float own[6] = list; list = own; }",
    "copy[i] = b.list[i].value;",
  ],
  [
    "struct T { uint n; float k; }; shared T t; void main() { atomicAdd(t.n, 1u); T own = t; t = own; }",
    "let own = T(atomicLoad(&t.n), t.k);",
  ],
  [
    "shared int n; void main() { i = atomicCompSwap(n, 1, 2); }",
    "break if attempt.exchanged || old != tmp;",
  ],
  [
    "buffer B { float sum; }; void main() { atomicAdd(sum, v.x); }",
    "atomicCompareExchangeWeak(&b.sum, old, bitcast<u32>(bitcast<f32>(old) + tmp))",
  ],
])("%s", (source, expected) => {
  expect(codeOf("compute", HEAD + source)).toContain(expected);
});

test("push constants are a uniform buffer with their own offsets", () => {
  const { bindings, languageFeatures } = moduleOf(
    "compute",
    "layout(push_constant) uniform P { float list[2]; }; float x; void main() { x = list[1]; }",
  );
  expect(bindings).toMatchObject([
    { kind: "uniform", emulates: ["push-constants"], layout: { buffer: { minBindingSize: 8 } } },
  ]);
  expect(languageFeatures).toEqual(["uniform_buffer_standard_layout"]);
});

describe("specialization constants", () => {
  const N = "layout(constant_id = 3) const int N = 2; int i;";

  test("are listed even if unused, and are run-time values in code", () => {
    expect(moduleOf("compute", `${N} void main() {}`).overrides).toEqual([
      { name: "N", key: "3", type: "i32", default: 2 },
    ]);
    expect(codeOf("compute", `${N} const int M = N - 2; void main() { i = 1 / M; }`)).toContain(
      "let N_value = N; let M = N_value - 2i; i = 1i / M;",
    );
  });

  test("size a workgroup and its memory", () => {
    const code = codeOf(
      "compute",
      `${N} layout(local_size_x_id = 3) in; shared int s[N]; void main() { s[0] = int(gl_WorkGroupSize.x); }`,
    );
    expect(code).toContain("var<workgroup> s: array<i32, (N)>;");
    expect(code).toContain("@workgroup_size(u32(N), 1u, 1u)");
  });

  test("keep their default where they size another array", () => {
    const { modules, diagnostics } = resultOf({
      compute: `${N} void main() { int own[N]; own[0] = N; }`,
    });
    expect(diagnostics).toMatchObject([{ code: "fixed-specialization-constant" }]);
    expect(modules[0].overrides).toEqual([]);
  });
});

describe("barriers", () => {
  const shader = (body) => `uniform U { int count; }; buffer B { int n; }; shared int s; int g;
    void sync() { barrier(); } int first() { return int(gl_WorkGroupID.x); } void note() { g = 1; }
    void main() { uint id = gl_LocalInvocationIndex; s = n = 1; ${body} }`;

  test.each([
    ["for (int i = 0; i < count; i++) barrier();", 0],
    ["if (id > 0u) n = 2; barrier(); if (id > 1u) return; n = 3;", 0],
    ["if (first() > 0) return; sync();", 1],
    ["while (s > 0) { if (n > 0) break; barrier(); }", 2],
    ["switch (n) { case 1: memoryBarrierShared(); }", 1],
  ])("%s has %d conditions to prove", (body, count) => {
    expect(codeOf("compute", shader(body)).match(/\(uniformly\(/g) ?? []).toHaveLength(count);
  });

  test.each([
    "if (id > 0u) barrier();",
    "if (id > 0u) return; sync();",
    "if (id > 0u) sync();",
    "if (id > 0u) note(); if (g > 0) barrier();",
    "for (int i = 0; i < 4; i++) { barrier(); if (atomicAdd(n, 1) > 0) break; }",
    "if (id > 0u) memoryBarrierBuffer();",
  ])("refuses %s", (body) => {
    expect(refusalOf("compute", shader(body))).toMatch(/barriers that only some invocations/);
  });

  test("a memory barrier beside a barrier adds nothing", () => {
    expect(codeOf("compute", shader("memoryBarrierShared(); barrier();"))).toContain(
      "; workgroupBarrier(); storageBarrier(); }",
    );
  });

  test("coherent memory is honoured within a workgroup only", () => {
    const source = (middle) =>
      `coherent buffer B { int a, flag; }; void main() { a = 1; ${middle} flag = a; }`;
    expect(refusalOf("compute", source("barrier();"))).toBeUndefined();
    expect(refusalOf("compute", source("memoryBarrierBuffer();"))).toMatch(
      /coherent beyond a workgroup/,
    );
  });
});

test.each([
  ["i = subgroupAdd(i) + subgroupExclusiveMul(i);", "subgroupAdd(i)"],
  ["i = subgroupInclusiveMin(i);", "scanInclusiveMin(i, lane, 1, laneCount, i32(2147483647i))"],
  ["c = subgroupBroadcast(c, 1u);", "bool(subgroupShuffle(u32(c), tmp))"],
  ["c = subgroupAllEqual(i);", "subgroupAll(all(i == subgroupBroadcastFirst(i)))"],
  [
    "i = int(subgroupBallotExclusiveBitCount(subgroupBallot(c) & gl_SubgroupGeMask));",
    "u32(i < a) << (i % 32)",
  ],
  ["c = subgroupInverseBallot(uvec4(gl_SubgroupID));", "requires subgroup_id;"],
  [
    "i = subgroupQuadBroadcast(i, 1u) + subgroupRotate(i, 1u);",
    "subgroupShuffle(i, (lane & 0xfffffffcu) + tmp)",
  ],
])("%s", (body, expected) => {
  const names = ["arithmetic", "ballot", "vote", "quad", "rotate"].map(
    (name) => `KHR_shader_subgroup_${name}`,
  );
  const { code, features } = moduleOf(
    "compute",
    `${extensions(...names)} int i; bool c; void main() { ${body} }`,
  );
  expect(code).toContain(expected);
  expect(features).toEqual(["subgroups"]);
});
