import { walkTree } from "@x/intermediate";
import { expect, it } from "vitest";
import { DXC, errorsOf, unitOf } from "../checked.js";

/** The mangled name of the `f` that the call chooses. */
function chosen(parameterLists, call, options = {}) {
  const functions = parameterLists.map((parameters) => `void f(${parameters}) {}`).join("\n");
  const unit = unitOf(
    `${functions} void main(int i : I, uint u : U, float3 v : V) { ${call}; }`,
    options,
  );
  const names = [];
  for (const item of unit.items) {
    walkTree(item, (node) => {
      if (node.kind === "call" && node.callee.name === "f") names.push(node.callee.mangledName);
    });
  }
  return names.join();
}

it.each([
  [["int x", "float x"], "f(i)", "f(i1;"],
  [["uint x", "float x"], "f(i)", "f(u1;"],
  [["int x", "double x"], "f(v.x)", "f(d1;"],
  [["int x", "float3 x"], "f(v.x)", "f(i1;"],
  [["int x", "float x"], "f(u)", "f(i1;"],
  [["int x", "float1 x"], "f(v.x)", "f(vf1;"],
  [["float x", "float2 x"], "f(v)", "f(vf2;"],
  [["float x", "int3 x"], "f(v)", "f(vi3;"],
  [["float3 x", "float x"], "f(u)", "f(f1;"],
  [["int x, int y = 2", "float x"], "f(i)", "f(i1;i1;"],
])("among (%s), %s calls %s", (parameterLists, call, name) => {
  expect(chosen(parameterLists, call)).toBe(name);
  expect(chosen(parameterLists, call, DXC)).toBe(name);
});

it("makes an integer a boolean before a float only in glslang's dialect", () => {
  expect(chosen(["bool x", "float x"], "f(i)")).toBe("f(b1;");
  expect(chosen(["bool x", "float x"], "f(i)", DXC)).toBe("f(f1;");
});

it("keeps an intrinsic beside a declared function of its name", () => {
  const source = `struct S { float x; };
    S max(S a, S b) { return a; }
    float3 main(float3 v : V) : SV_Target { S s = { 1 }; return max(v, max(s, s).x); }`;
  expect(errorsOf(source)).toEqual([]);
});

it("checks a sum of ten thousand terms", () => {
  const sum = Array.from({ length: 10000 }, () => "x").join(" + ");
  expect(errorsOf(`float main(float x : X) : SV_Target { return ${sum}; }`)).toEqual([]);
});
