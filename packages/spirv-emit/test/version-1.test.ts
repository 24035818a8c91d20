// The fixture was made, in format version 1, by `xshade -V -gV --target-env vulkan1.3 --emit-ir NAME.xir NAME`.
import { readFileSync } from "node:fs";
import { deserialize, resolveTarget } from "@x/intermediate";
import { disassemble } from "@x/spirv";
import { expect, test } from "vitest";
import { emitSpirv } from "../src/index.js";

function lighting() {
  const text = readFileSync(new URL("fixtures/v1/lighting.frag.xir", import.meta.url), "utf8");
  return deserialize(text).units[0];
}

function emitted(options = {}, unit = lighting()) {
  const { spirv, diagnostics } = emitSpirv(unit, options);
  expect(diagnostics).toEqual([]);
  return disassemble(spirv).replace(/ +/g, " ");
}

test("writes the unit's version, and tool 0 as the generator", () => {
  const [magic, version, generator] = emitSpirv(lighting()).spirv;
  expect([magic, version, generator >>> 16]).toEqual([0x07230203, 0x10600, 0]);
});

test("leaves the unit as it was, so a second call gives the same words", () => {
  const unit = lighting();
  expect(emitSpirv(unit).spirv).toEqual(emitSpirv(unit).spirv);
});

test("lays a structure out in a block, and keeps a plain one for the function", () => {
  const text = emitted();
  expect(text).toContain("%Light = OpTypeStruct %v3float %bool");
  expect(text).toContain("%Light_0 = OpTypeStruct %v3float %uint");
  expect(text).toContain("OpMemberDecorate %Light_0 1 Offset 12");
});

test.each([
  [{}, "OpDemoteToHelperInvocation", "OpLine"],
  [{ discardIsTerminate: true }, "OpTerminateInvocation", "OpDemoteToHelperInvocation"],
  [{ stripNames: true }, "OpEntryPoint", "OpName"],
  [{ nanClamp: true }, " NMax ", " FMax "],
  [{ noStorageFormat: true }, "StorageImageWriteWithoutFormat", "Rgba8"],
  [{ noLink: true }, 'LinkageAttributes "shade" Export', "OpEntryPoint"],
  [
    { debug: "lines", processes: ["client vulkan100"] },
    'OpModuleProcessed "client vulkan100"',
    "DebugLine",
  ],
  [{ nonSemantic: "info" }, "DebugLexicalBlock", "float shade("],
  [{ nonSemantic: "source" }, "float shade(", "OpLine"],
])("%j writes %s and no %s", (options, present, absent) => {
  const text = emitted(options);
  expect(text).toContain(present);
  expect(text).not.toContain(absent);
});

test("gives each statement its line", () => {
  expect(emitted({ debug: "lines" })).toMatch(/OpLine %1 22 0\n %\d+ = OpLoad %float %sum\n/);
});

test("describes each parameter and local variable once", () => {
  const text = emitted({ nonSemantic: "info" });
  const declared = [...text.matchAll(/DebugDeclare %\d+ %(\w+)/g)].map(([, name]) => name);
  expect(declared).toEqual(["sum", "i", "light"]);
});

test("refuses a unit that was not checked for SPIR-V", () => {
  const { spirv, diagnostics } = emitSpirv({ ...lighting(), target: resolveTarget("none") });
  expect(spirv).toHaveLength(0);
  expect(diagnostics.map(({ code }) => code)).toEqual(["no-spirv-target"]);
});

test("reports a call to a function without a body at the call", () => {
  const unit = lighting();
  unit.items = unit.items.filter((item) => item.signature?.name !== "shade");
  expect(emitSpirv(unit).diagnostics).toMatchObject([
    { code: "undefined-function", start: { line: 19 } },
  ]);
});
